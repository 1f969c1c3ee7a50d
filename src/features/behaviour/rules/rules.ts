// Runs rules: as listeners for those that `do`, and as a guard for those that `refuse`.

import {
  ACTIONS,
  type Attempt,
  commanded,
  type Entity,
  type Guard,
  INTERCEPTORS,
  type Interception,
  type Interceptor,
  isInvisible,
  loggedIn,
  type ModuleApi,
  markAnswered,
  performed,
  type TurnContext,
} from "../../../sdk.js";
import { isActive } from "./authority.js";
import { catalogueOf } from "./catalogue.js";
import { forbidden } from "./checks.js";
import { conditionHolds, noDice } from "./conditions.js";
import { RULE_EVENTS } from "./extending.js";
import { fillText } from "./filling.js";
import { type HeardEvent, isFor, isOnPart, ownersNear } from "./matching.js";
import type { Rule } from "./model.js";
import type { Scene } from "./scene.js";
import { runSteps } from "./steps.js";

/** Runs a rule if its conditions hold, and says whether they did. */
export function tryRule(ctx: TurnContext, rule: Rule, scene: Scene): boolean {
  if (!isActive(scene) || (rule.if && !conditionHolds(rule.if, scene, () => ctx.random()))) return false;
  runSteps(ctx, rule.actions, scene);
  return true;
}

/** Runs the first of an owner's rules that fits, and says whether one did. */
export function runFirstRule(
  ctx: TurnContext,
  owner: Entity,
  rules: readonly Rule[],
  heard: HeardEvent,
): boolean {
  let ran = false;
  for (const rule of rules) {
    if (rule.refuse !== undefined || !isFor(rule, owner, heard)) continue;
    if (!tryRule(ctx, rule, { ...heard, owner })) continue;
    ran = true;
    if (!rule.continue) break;
  }
  return ran;
}

/** Runs the rules that are for what has happened, and says whether any ran. */
export function runRules(ctx: TurnContext, heard: HeardEvent): boolean {
  if (!catalogueOf(ctx.world).owners.has(heard.event)) return false;
  const { player, thing } = heard;
  // A greeting would give away staff who come and go unseen.
  if (player && isInvisible(player) && /^(?:enter|leave|login)$/.test(heard.event)) return false;
  let answered = false;
  for (const owner of ownersNear(heard)) {
    if (owner.destroyed && owner !== thing) continue;
    const ran = runFirstRule(ctx, owner, owner.blueprint.rules ?? [], heard);
    if (ran && player && heard.event !== "command") markAnswered(player);
    answered ||= ran;
  }
  return answered;
}

/** Puts an action in the terms of rules. */
function heardOf(event: string, { actor, thing, other, details, exit, verb, words }: Attempt): HeardEvent {
  const room = event === "enter" || event === "leave" ? thing : actor.outermost;
  // Looking along an exit finds its door, but the exit is the room's.
  const subject = event === "look" && exit ? room : thing;
  return { event, room, player: actor, thing: subject, other, details, exit, verb, words };
}

/** The refusal of the first rule that forbids this, if one does. */
function ruleRefusal(heard: HeardEvent): ReturnType<Guard["test"]> {
  for (const owner of ownersNear(heard)) {
    for (const rule of owner.blueprint.rules ?? []) {
      if (rule.refuse === undefined || !isFor(rule, owner, heard)) continue;
      const scene = { ...heard, owner };
      if (isActive(scene) && (!rule.if || conditionHolds(rule.if, scene, noDice)))
        return forbidden(fillText(rule.refuse, scene), owner);
    }
  }
  return undefined;
}

const ruleGuard: Guard = {
  name: "rules",
  isNeeded: (world) => catalogueOf(world).owners.size > 0,
  acts: ["*"],
  test(attempt, act) {
    const { world } = attempt.actor;
    if (!catalogueOf(world).owners.has(act) || world.registry(ACTIONS).get(act)?.isPrivate) return undefined;
    return ruleRefusal(heardOf(act, attempt));
  },
};

const heardOfTry = (actor: Entity, { words = "", thing = actor, other, details }: Interception): HeardEvent =>
  heardOf(words, { actor, thing, other, details });

function hasRuleOnDetail(heard: HeardEvent): boolean {
  const { event, thing, other, details } = heard;
  const holder = event === "put" ? other : thing;
  if (!details?.length)
    return holder?.blueprint.rules?.some((rule) => rule.on.includes("receive") && !rule.details) ?? false;
  const isForAction = ({ on }: Rule): boolean =>
    on.includes(event) || (event === "put" && on.includes("receive"));
  return ownersNear(heard).some(({ blueprint }) =>
    blueprint.rules?.some((rule) => isForAction(rule) && isOnPart(rule, heard)),
  );
}

/** Answers `get portrait` where the portrait is only a detail, and `put coin in fountain` where that is no container. */
const detailRules: Interceptor = {
  name: "rules-on-details",
  acts: ["try"],
  concerns: (actor, tried) => hasRuleOnDetail(heardOfTry(actor, tried)),
  allows(turn, tried) {
    const heard = heardOfTry(turn.actor, tried);
    return turn.attempt(() => ruleRefusal(heard)) && !runRules(turn, heard);
  },
};

export function addRules(api: ModuleApi): void {
  const hasRules = (event: string): boolean => catalogueOf(api.world).owners.has(event);
  const ambient = (ctx: TurnContext, event: string, player: Entity, more: Partial<HeardEvent>): void =>
    void runRules(ctx, { event, room: player.outermost, player, ...more });
  api.guard(ruleGuard);
  api.add(INTERCEPTORS, detailRules);
  api.on(performed, (ctx, act) => {
    if (hasRules(act.act)) runRules(ctx, heardOf(act.act, act));
  });
  api.add(RULE_EVENTS, {
    name: "receive",
    summary: "Something is put in the owner, or given to it. That is the thing, and the owner is the other.",
    has: ["thing", "other"],
    refusable: true,
    onDetails: true,
  });
  // Last in the lists that `check` prints.
  api.add(
    RULE_EVENTS,
    {
      name: "command",
      summary: "A player has typed a command. `verb` picks one by its main name.",
      has: ["words"],
      isAmbient: true,
    },
    -1,
  );
  api.add(RULE_EVENTS, { name: "login", summary: "A player logs in.", isAmbient: true });
  api.add(RULE_EVENTS, { name: "timer", summary: "The time that the rule gives as `every` has passed." });
  api.on(commanded, (ctx, { actor, verb, line, isInRoom }) => {
    // What `again` repeats has been heard already.
    if (hasRules("command") && verb !== "again")
      ambient(ctx, "command", actor, { verb, words: line, isPrivate: !isInRoom });
  });
  api.on(loggedIn, (ctx, { actor }) => {
    // In a turn of its own, since logging in must work while the world is read-only.
    if (hasRules("login")) ctx.as(actor).next((turn) => ambient(turn, "login", actor, {}));
  });
}
