// Runs rules: as listeners for those that `do`, and as a guard for those that `refuse`.
import { forbidden } from "../../validation/behaviour.js";
import type { Attempt, Guard } from "../../validation/check.js";
import { DEEDS, type Rule } from "../../world/conduct.js";
import type { Entity } from "../../world/entity.js";
import { DETAIL_ANSWERS, type DetailAnswer } from "../choosing/details.js";
import { LAST_COMMAND } from "../dispatch.js";
import { commanded, loggedIn } from "../events.js";
import { type GameEnd, gameEnded, gameStarted } from "../games/events.js";
import { listenersOf, type ModuleApi } from "../module.js";
import type { Moment } from "../turn.js";
import { markAnswered } from "../unanswered.js";
import { said } from "../verbs/say.js";
import { perform } from "./actions.js";
import { catalogueOf } from "./catalogue.js";
import { holds } from "./conditions.js";
import { fillText } from "./filling.js";
import { type Happening, isFor, isOnPart, ownersNear } from "./matching.js";
import type { Scene } from "./scene.js";

/** The keys that the events of all deeds draw on. */
interface DeedData extends Partial<Pick<Attempt, "thing" | "details" | "exit" | "verb">> {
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
export function tryRule(moment: Moment, rule: Rule, scene: Scene): boolean {
  if (rule.if && !holds(rule.if, scene, () => moment.random())) return false;
  perform(moment, rule.actions, scene);
  return true;
}

/** Runs the first of an owner's rules that fits, and says whether one did. */
export function runFirst(
  moment: Moment,
  owner: Entity,
  rules: readonly Rule[],
  happening: Happening,
): boolean {
  let ran = false;
  for (const rule of rules) {
    if (rule.refuse !== undefined || !isFor(rule, owner, happening)) continue;
    if (!tryRule(moment, rule, { ...happening, owner })) continue;
    ran = true;
    if (!rule.continue) break;
  }
  return ran;
}

/** Says whether any rule ran. */
function react(moment: Moment, happening: Happening): boolean {
  const { player, thing } = happening;
  let answered = false;
  for (const owner of ownersNear(happening)) {
    if (owner.destroyed && owner !== thing) continue;
    const ran = runFirst(moment, owner, owner.blueprint.rules ?? [], happening);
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

function attemptsOf(event: string, data: DeedData): Attempt[] {
  const { actor, details, exit, verb, from, to } = data;
  if (event === "enter" && to) return [{ actor, thing: to, other: from, exit }];
  if (event === "leave" && from) return [{ actor, thing: from, other: to, exit }];
  const other = data.container ?? data.key ?? data.target;
  return (data.things ?? (data.thing ? [data.thing] : [])).map((thing) => ({
    actor,
    thing,
    other,
    details,
    exit,
    verb,
  }));
}

const noDice = (): number => 1;

export function refusalOf(happening: Happening): ReturnType<Guard["test"]> {
  for (const owner of ownersNear(happening)) {
    for (const rule of owner.blueprint.rules ?? []) {
      if (rule.refuse === undefined || !isFor(rule, owner, happening)) continue;
      const scene = { ...happening, owner };
      if (!rule.if || holds(rule.if, scene, noDice)) return forbidden(fillText(rule.refuse, scene), owner);
    }
  }
  return undefined;
}

const ruleGuard: Guard = {
  name: "rules",
  acts: [...DEEDS, "play"],
  test: (attempt, act) =>
    catalogueOf(attempt.actor.world).owners.has(act) ? refusalOf(happeningOf(act, attempt)) : undefined,
};

const detailRules: DetailAnswer = {
  name: "rules",
  concerns(deed, attempt) {
    const happening = happeningOf(deed, attempt);
    const isForDeed = ({ on }: Rule): boolean =>
      on.includes(deed) || (deed === "put" && on.includes("receive"));
    return ownersNear(happening).some(({ blueprint }) =>
      blueprint.rules?.some((rule) => isForDeed(rule) && isOnPart(rule, happening)),
    );
  },
  answer(turn, deed, attempt) {
    const happening = happeningOf(deed, attempt);
    return refusalOf(happening) ?? (react(turn, happening) ? undefined : "ignored");
  },
};

function resultFor(player: Entity, { contested, draw, winner }: GameEnd): string | undefined {
  if (!contested) return undefined;
  return draw ? "draw" : winner === player ? "player-won" : "player-lost";
}

export function addRules(api: ModuleApi): void {
  const hasRules = (event: string): boolean => catalogueOf(api.world).owners.has(event);
  const ambient = (moment: Moment, event: string, player: Entity, more: Partial<Happening>): void =>
    void react(moment, { event, room: player.outermost, player, ...more });
  const atBoard = (
    moment: Moment,
    event: string,
    board: Entity,
    players: readonly Entity[],
    end?: GameEnd,
  ): void => {
    for (const player of hasRules(event) ? players : []) {
      const other = players.find((each) => each !== player);
      react(moment, {
        event,
        room: board.outermost,
        player,
        thing: board,
        other,
        result: end && resultFor(player, end),
      });
    }
  };

  api.guard(ruleGuard);
  api.add(DETAIL_ANSWERS, detailRules);
  for (const event of DEEDS) {
    api.add(listenersOf(event), {
      name: "rules",
      react(moment, data) {
        if (!hasRules(event)) return;
        const deed = data as DeedData;
        for (const attempt of attemptsOf(event, deed)) react(moment, happeningOf(event, attempt, deed.topic));
      },
    });
  }
  api.on(said, (moment, { actor, words }) => {
    if (hasRules("say")) ambient(moment, "say", actor, { words });
  });
  api.on(commanded, (moment, { actor, verb }) => {
    // What `again` repeats has been heard already.
    if (hasRules("command") && verb !== "again")
      ambient(moment, "command", actor, { verb, words: actor.get(LAST_COMMAND) });
  });
  api.on(loggedIn, (moment, { actor }) => {
    // In a turn of its own, since logging in must work while the world is read-only.
    if (hasRules("login")) moment.as(actor).next((turn) => ambient(turn, "login", actor, {}));
  });
  api.on(gameStarted, (moment, { board, players }) => atBoard(moment, "game-start", board, players));
  api.on(gameEnded, (moment, end) => atBoard(moment, "game-end", end.board, end.players, end));
}
