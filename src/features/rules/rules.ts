// Runs rules: as listeners for those that `do`, and as a guard for those that `refuse`.

import {
  type Attempt,
  commanded,
  DETAIL_ANSWERS,
  type DetailAnswer,
  type Entity,
  type Guard,
  isInvisible,
  LAST_COMMAND,
  listenersOf,
  loggedIn,
  type ModuleApi,
  markAnswered,
  said,
  type TurnContext,
} from "../../sdk.js";
import { performActions } from "./actions.js";
import { isActive } from "./authority.js";
import { catalogueOf } from "./catalogue.js";
import { forbidden } from "./checks.js";
import { conditionHolds, noDice } from "./conditions.js";
import { RULE_EVENTS, type RuleEvent } from "./extending.js";
import { fillText } from "./filling.js";
import { type Happening, isFor, isOnPart, ownersNear } from "./matching.js";
import type { Rule } from "./model.js";
import type { Scene } from "./scene.js";

/** The keys that `addDeed` looks for in the data of an event. */
interface ActorEventData extends Partial<Pick<Attempt, "thing" | "other" | "details" | "exit" | "verb">> {
  readonly actor: Entity;
  readonly things?: readonly Entity[];
  readonly target?: Entity;
  readonly container?: Entity;
  readonly key?: Entity;
  readonly from?: Entity;
  readonly to?: Entity;
  readonly topic?: string;
}

/** Runs a rule if its conditions hold, and says whether they did. */
export function tryRule(ctx: TurnContext, rule: Rule, scene: Scene): boolean {
  if (!isActive(scene) || (rule.if && !conditionHolds(rule.if, scene, () => ctx.random()))) return false;
  performActions(ctx, rule.actions, scene);
  return true;
}

/** Runs the first of an owner's rules that fits, and says whether one did. */
export function runFirstRule(
  ctx: TurnContext,
  owner: Entity,
  rules: readonly Rule[],
  happening: Happening,
): boolean {
  let ran = false;
  for (const rule of rules) {
    if (rule.refuse !== undefined || !isFor(rule, owner, happening)) continue;
    if (!tryRule(ctx, rule, { ...happening, owner })) continue;
    ran = true;
    if (!rule.continue) break;
  }
  return ran;
}

/** Runs the rules that are for what has happened, and says whether any ran. */
export function runRules(ctx: TurnContext, happening: Happening): boolean {
  if (!catalogueOf(ctx.world).owners.has(happening.event)) return false;
  const { player, thing } = happening;
  // A greeting would give away staff who come and go unseen.
  if (player && isInvisible(player) && /^(?:enter|leave|login)$/.test(happening.event)) return false;
  let answered = false;
  for (const owner of ownersNear(happening)) {
    if (owner.destroyed && owner !== thing) continue;
    const ran = runFirstRule(ctx, owner, owner.blueprint.rules ?? [], happening);
    if (ran && player && happening.event !== "command") markAnswered(player);
    answered ||= ran;
  }
  return answered;
}

function happeningOf(
  event: string,
  { actor, thing, other, details, exit, verb }: Attempt,
  words?: string,
): Happening {
  const room = event === "enter" || event === "leave" ? thing : actor.outermost;
  // Looking along an exit finds its door, but the exit is the room's.
  const subject = event === "look" && exit ? room : thing;
  return { event, room, player: actor, thing: subject, other, details, exit, verb, words };
}

function attemptsOf(event: string, data: ActorEventData): Attempt[] {
  const { actor, details, exit, verb, from, to } = data;
  if (event === "enter" && to) return [{ actor, thing: to, other: from, exit }];
  if (event === "leave" && from) return [{ actor, thing: from, other: to, exit }];
  const other = data.other ?? data.container ?? data.key ?? data.target;
  return (data.things ?? (data.thing ? [data.thing] : [])).map((thing) => ({
    actor,
    thing,
    other,
    details,
    exit,
    verb,
  }));
}

export function ruleRefusal(happening: Happening): ReturnType<Guard["test"]> {
  for (const owner of ownersNear(happening)) {
    for (const rule of owner.blueprint.rules ?? []) {
      if (rule.refuse === undefined || !isFor(rule, owner, happening)) continue;
      const scene = { ...happening, owner };
      if (!rule.if || conditionHolds(rule.if, scene, noDice))
        return forbidden(fillText(rule.refuse, scene), owner);
    }
  }
  return undefined;
}

const ruleGuard: Guard = {
  name: "rules",
  isNeeded: (world) => catalogueOf(world).owners.size > 0,
  acts: ["*"],
  test: (attempt, act) =>
    catalogueOf(attempt.actor.world).owners.has(act) ? ruleRefusal(happeningOf(act, attempt)) : undefined,
};

const detailRules: DetailAnswer = {
  name: "rules",
  concerns(deed, attempt) {
    const happening = happeningOf(deed, attempt);
    if (!attempt.details?.length)
      return (
        attempt.thing.blueprint.rules?.some((rule) => rule.on.includes("receive") && !rule.details) ?? false
      );
    const isForDeed = ({ on }: Rule): boolean =>
      on.includes(deed) || (deed === "put" && on.includes("receive"));
    return ownersNear(happening).some(({ blueprint }) =>
      blueprint.rules?.some((rule) => isForDeed(rule) && isOnPart(rule, happening)),
    );
  },
  answer(turn, deed, attempt) {
    const happening = happeningOf(deed, attempt);
    return ruleRefusal(happening) ?? (runRules(turn, happening) ? undefined : "ignored");
  },
};

/**
 * Lets rules answer and refuse a deed. Its event has this type, and its verb checks `permitted` with this act.
 * The event's data has `actor`, and `thing` or `things`; the other end is its `target`, `container` or `key`.
 */
export function addDeed(
  api: ModuleApi,
  name: string,
  has: RuleEvent["has"] = ["thing"],
  isAmbient = false,
): void {
  api.add(RULE_EVENTS, { name, has, refusable: true, isAmbient });
  api.add(listenersOf(name), {
    name: "rules",
    react(ctx, data) {
      if (!catalogueOf(ctx.world).owners.has(name)) return;
      const deed = data as ActorEventData;
      for (const attempt of attemptsOf(name, deed)) runRules(ctx, happeningOf(name, attempt, deed.topic));
    },
  });
}

export function addRules(api: ModuleApi): void {
  const hasRules = (event: string): boolean => catalogueOf(api.world).owners.has(event);
  const ambient = (ctx: TurnContext, event: string, player: Entity, more: Partial<Happening>): void =>
    void runRules(ctx, { event, room: player.outermost, player, ...more });
  api.guard(ruleGuard);
  api.add(DETAIL_ANSWERS, detailRules);
  for (const deed of ["enter", "leave"]) addDeed(api, deed, ["thing", "other"], true);
  for (const deed of ["look", "read", "search", "take", "drop", "open", "close"]) addDeed(api, deed);
  for (const deed of ["use", "put", "give", "lock", "unlock"]) addDeed(api, deed, ["thing", "other"]);
  api.add(RULE_EVENTS, { name: "receive", has: ["thing", "other"], refusable: true });
  api.add(RULE_EVENTS, { name: "say", has: ["words"], isAmbient: true });
  // Last in the lists that `check` prints.
  api.add(RULE_EVENTS, { name: "command", has: ["words"], isAmbient: true }, -1);
  api.add(RULE_EVENTS, { name: "login", isAmbient: true });
  api.add(RULE_EVENTS, { name: "timer" });
  api.on(said, (ctx, { actor, words }) => {
    if (hasRules("say")) ambient(ctx, "say", actor, { words });
  });
  api.on(commanded, (ctx, { actor, verb }) => {
    // What `again` repeats has been heard already.
    if (hasRules("command") && verb !== "again")
      ambient(ctx, "command", actor, { verb, words: actor.get(LAST_COMMAND) });
  });
  api.on(loggedIn, (ctx, { actor }) => {
    // In a turn of its own, since logging in must work while the world is read-only.
    if (hasRules("login")) ctx.as(actor).next((turn) => ambient(turn, "login", actor, {}));
  });
}
