import {
  type ActorEvent,
  type Command,
  canAddress,
  defineCheck,
  defineCommand,
  type Entity,
  type EventKind,
  entered,
  loggedOut,
  MORE_MENU,
  type ModuleApi,
  NAME_NOTES,
  narrated,
  type Outcome,
  one,
  optional,
  permitted,
  refusal,
  SIGHT_RULES,
  TheIs,
  type Turn,
  type TurnContext,
  transientField,
  validate,
} from "../../../sdk.js";
import { canSitOn, postureOf, setPosture, sit, stood } from "../../basics/posture/index.js";
import { vitalsSettings, worldHasVitals } from "./components.js";
import { paceOf, setPace } from "./recovery.js";

const ASLEEP = transientField<boolean>("asleep", { clearedOnMove: true });

const rested = narrated<ActorEvent>("rest", "{actor} {settle|settles} down to rest.");
const fellAsleep = narrated<ActorEvent>("sleep", "{actor} {go|goes} to sleep.");
const woke = narrated<ActorEvent>("wake", "{actor} {wake|wakes} up.");
const roused = narrated<ActorEvent>("wake", "{actor} {wake|wakes} {target}.");

export const isAsleep = (who: Entity): boolean => who.get(ASLEEP) === true;

export type Position = "standing" | "sitting" | "resting" | "sleeping";

export const positionOf = (who: Entity): Position =>
  isAsleep(who) ? "sleeping" : !postureOf(who) ? "standing" : paceOf(who) > 1 ? "resting" : "sitting";

/** Tells no one. */
export function setPosition(who: Entity, position: Position): void {
  const { resting = 4, sleeping = 8 } = vitalsSettings.of(who.world) ?? {};
  who.world.set(who, ASLEEP, position === "sleeping" || undefined);
  if (position === "standing") setPosture(who, undefined);
  else if (!postureOf(who)) setPosture(who, who.outermost);
  setPace(who, position === "sleeping" ? sleeping : position === "resting" ? resting : 1);
}

const BODY = { group: "You", local: true, isOffered: worldHasVitals };

function lieDown(turn: Turn, position: "resting" | "sleeping", seat: Entity | undefined): Outcome {
  const { actor } = turn;
  if (positionOf(actor) === position) return refusal("already-resting", `You are already ${position}.`);
  const refused = validate(permitted("rest"), { actor, thing: seat ?? actor.outermost });
  if (refused) return refused;
  turn.emit(position === "resting" ? rested : fellAsleep, { actor });
  if (seat) setPosture(actor, seat);
  return setPosition(actor, position);
}

const restVerb = (verb: "rest" | "sleep", summary: string): Command =>
  defineCommand({
    verb,
    summary,
    ...BODY,
    menu: { under: MORE_MENU },
    args: { seat: optional(one(canSitOn, { action: sit })) },
    natural: [`${verb} on|in|at {seat}`, ...(verb === "sleep" ? ["go to sleep"] : [])],
    perform: (turn, { seat }) => lieDown(turn, `${verb}ing`, seat),
  });

const sleeping = defineCheck("sleeping", ({ thing }) =>
  isAsleep(thing) ? undefined : refusal("awake", `${TheIs(thing)} awake.`, thing),
);

const wake = defineCommand({
  verb: "wake",
  summary: "Wake up and get to your feet, or wake someone else.",
  ...BODY,
  args: { sleeper: optional(one([canAddress, sleeping, permitted("wake")])) },
  natural: ["wake up", "wake up {sleeper}", "wake {sleeper} up"],
  perform(turn, { sleeper }) {
    const { actor } = turn;
    if (!sleeper && !isAsleep(actor)) return refusal("awake", "You are awake.");
    const refused = sleeper ? undefined : validate(permitted("wake"), { actor, thing: actor });
    if (refused) return refused;
    setPosition(sleeper ?? actor, "standing");
    return turn.emit(sleeper ? roused : woke, { actor, target: sleeper });
  },
});

/** The commands that work while asleep, besides those that need a role. */
const IN_SLEEP = {
  verbs: ["wake", "stand", "inventory", "equipment", "who", "time", "coins", "why"],
  groups: ["You", "Scripting"],
};

export function addResting(api: ModuleApi): void {
  api.verb(
    restVerb("rest", "Sit and rest, to recover faster."),
    restVerb("sleep", "Sleep, to recover fastest. You notice little."),
    wake,
  );
  api.add(SIGHT_RULES, {
    name: "sleep",
    isNeeded: worldHasVitals,
    blinds: (eyes) => (isAsleep(eyes) ? "You are asleep." : undefined),
  });
  api.guard({
    acts: ["command"],
    name: "awake",
    isNeeded: worldHasVitals,
    test({ actor, command }) {
      if (!command || !isAsleep(actor)) return undefined;
      const { verb, group = "", role } = command;
      if (verb === "stand") return validate(permitted("wake"), { actor, thing: actor });
      const isAllowed =
        role || IN_SLEEP.verbs.includes(verb) || (IN_SLEEP.groups.includes(group) && verb !== "rest");
      return isAllowed ? undefined : refusal("asleep", 'You are asleep. Type "wake" first.');
    },
  });
  api.add(NAME_NOTES, {
    name: "asleep",
    isNeeded: worldHasVitals,
    note: (who) => (isAsleep(who) ? "asleep" : undefined),
  });
  const getUp = (_: TurnContext, { actor }: { actor: Entity }): void => {
    if (isAsleep(actor) || paceOf(actor) > 1) setPosition(actor, "standing");
  };
  for (const kind of [stood, entered, loggedOut] as EventKind<{ actor: Entity }>[]) api.on(kind, getUp);
}
