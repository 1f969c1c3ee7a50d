import {
  type Action,
  type ActorEvent,
  type Command,
  canAddress,
  defineAction,
  defineCheck,
  defineCommand,
  defineComponent,
  type Entity,
  type EventKind,
  entered,
  loggedOut,
  MORE_MENU,
  type ModuleApi,
  NAME_NOTES,
  narrated,
  one,
  optional,
  permitted,
  SIGHT_RULES,
  savedField,
  type TurnContext,
  transientField,
  validate,
  warnUnlessLiving,
} from "../../../sdk.js";
import { canSitOn, postureOf, setPosture, sit, stood } from "../../basics/posture/index.js";
import { vitalsSettings, worldHasVitals } from "./components.js";
import { refuse, says } from "./messages.js";
import { paceOf, setPace } from "./recovery.js";

const ASLEEP = transientField<boolean>("asleep", { clearedOnMove: true, safe: "visitors" });

export const asleepKey = defineComponent({
  key: "asleep",
  on: ["thing"],
  safe: true,
  schema: ({ flag }) =>
    flag.describe("The character is placed asleep, and stays so until something wakes it."),
  check: (context) => warnUnlessLiving("asleep", context),
});

const WOKEN = savedField<boolean>("woken", { safe: true });

const rested = narrated<ActorEvent>("rest", says.rested);
const fellAsleep = narrated<ActorEvent>("sleep", says.fellAsleep);
const woke = narrated<ActorEvent>("wake", says.woke);
const roused = narrated<ActorEvent>("wake", says.roused);

export const isAsleep = (who: Entity): boolean =>
  who.get(ASLEEP) === true || (asleepKey.of(who) === true && !who.get(WOKEN));

export type Position = "standing" | "sitting" | "resting" | "sleeping";

export const positionOf = (who: Entity): Position =>
  isAsleep(who) ? "sleeping" : !postureOf(who) ? "standing" : paceOf(who) > 1 ? "resting" : "sitting";

/** Tells no one. */
export function setPosition(who: Entity, position: Position): void {
  const { resting = 4, sleeping = 8 } = vitalsSettings.of(who.world) ?? {};
  who.world.set(who, ASLEEP, position === "sleeping" || undefined);
  if (asleepKey.of(who)) who.world.set(who, WOKEN, true);
  if (position === "standing") setPosture(who, undefined);
  else if (!postureOf(who)) setPosture(who, who.outermost);
  setPace(who, position === "sleeping" ? sleeping : position === "resting" ? resting : 1);
}

const BODY = { group: "You", local: true, isOffered: worldHasVitals };

type LyingDown = Action<{ thing?: Entity }>;

const lyingDown = (name: "rest" | "sleep", report: EventKind<ActorEvent & { thing?: Entity }>): LyingDown =>
  defineAction<{ thing?: Entity }>({
    name,
    safe: true,
    roles: { thing: canSitOn },
    // Whatever forbids resting forbids sleeping too.
    check: (actor, { thing = actor.outermost }) =>
      positionOf(actor) === `${name}ing`
        ? refuse.alreadyResting({ isAsleep: name === "sleep" })
        : validate(permitted("rest"), { actor, thing }),
    involves: ({ actor, thing = actor.outermost }) => ({ thing }),
    perform(turn, { actor, thing }) {
      turn.emit(report, { actor, thing });
      if (thing) setPosture(actor, thing);
      setPosition(actor, `${name}ing`);
    },
    report: null,
  });

/** Sits and rests, on `thing` or else on the ground. */
export const rest = lyingDown("rest", rested);
/** Goes to sleep, on `thing` or else on the ground. */
export const sleep = lyingDown("sleep", fellAsleep);

const restVerb = (action: LyingDown, summary: string): Command =>
  defineCommand({
    verb: action.name,
    summary,
    ...BODY,
    menu: { under: MORE_MENU },
    args: { seat: optional(one(canSitOn, { action: sit })) },
    natural: [`${action.name} on|in|at {seat}`, ...(action === sleep ? ["go to sleep"] : [])],
    perform: (turn, { seat }) => turn.perform(action, { thing: seat }),
  });

const sleeping = defineCheck("sleeping", ({ thing }) =>
  isAsleep(thing) ? undefined : refuse.awake({ thing }),
);

/** Wakes `target`, or else the actor, and gets them to their feet. */
export const wake = defineAction<{ target?: Entity }>({
  name: "wake",
  safe: true,
  roles: { target: [canAddress, sleeping] },
  check: (actor, { target }) => (target || isAsleep(actor) ? undefined : refuse.awake({ thing: undefined })),
  perform(turn, { actor, target }) {
    setPosition(target ?? actor, "standing");
    turn.emit(target ? roused : woke, { actor, target });
  },
  report: null,
});

const wakeVerb = defineCommand({
  verb: "wake",
  summary: "Wake up and get to your feet, or wake someone else.",
  ...BODY,
  args: { sleeper: optional(one(wake.roles.target)) },
  natural: ["wake up", "wake up {sleeper}", "wake {sleeper} up"],
  perform: (turn, { sleeper }) => turn.perform(wake, { target: sleeper }),
});

/** The commands that work while asleep, besides those that need a role. */
const IN_SLEEP = {
  verbs:
    "wake stand inventory equipment who time coins why tell reply gtell gossip gemote auction grats".split(
      " ",
    ),
  groups: ["You", "Scripting"],
};

export const restingVerbs = [
  restVerb(rest, "Sit and rest, to recover faster."),
  restVerb(sleep, "Sleep, to recover fastest. You notice little."),
  wakeVerb,
];

export function addResting(api: ModuleApi): void {
  api.add(SIGHT_RULES, {
    name: "sleep",
    isNeeded: worldHasVitals,
    blinds: (eyes) => (isAsleep(eyes) ? says.sleeping() : undefined),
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
      return isAllowed ? undefined : refuse.asleep();
    },
  });
  api.add(NAME_NOTES, {
    name: "asleep",
    isNeeded: worldHasVitals,
    note: (who) => (isAsleep(who) ? says.asleepNote({ thing: who }) : undefined),
  });
  const getUp = (_: TurnContext, { actor }: { actor: Entity }): void => {
    if (isAsleep(actor) || paceOf(actor) > 1) setPosition(actor, "standing");
  };
  for (const kind of [stood, entered, loggedOut] as EventKind<{ actor: Entity }>[]) api.on(kind, getUp);
}
