// `use`, and the more particular words for it that rules can tell apart.

import {
  type Check,
  type Command,
  canPutInto,
  canReachInto,
  contentsSeen,
  defineAction,
  defineCheck,
  defineCommand,
  type Entity,
  eyesOf,
  type Match,
  MORE_MENU,
  type ModuleApi,
  nothingThere,
  type Outcome,
  offer,
  optional,
  part,
  reachable,
  shown,
  type Turn,
  take,
  validate,
  whenUnanswered,
} from "../../../sdk.js";
import { canUse } from "./checks.js";
import { says } from "./messages.js";
import type { Probing } from "./search.js";

/** Plain ways to `use` a thing, which set off a rule that names no verb. */
export const WORKING_WORDS: readonly string[] = [
  ...["push", "pull", "press", "turn", "touch", "ring", "wind", "rub", "move", "lift", "shake", "light"],
  ...["pet", "stroke", "kick", "tap", "knock", "poke", "prod", "tug"],
];

/** Words for `use` that every world has, and that set off only the rules that name them. */
export const PARTICULAR_WORDS: readonly string[] = ["smell", "listen", "empty"];

interface Use extends Omit<Probing, "actor"> {
  readonly verb?: string;
  /** What it is used with or on. */
  readonly other?: Entity;
  /** What to try next if no rule answers this. */
  readonly failing?: Use;
}

/** The actor has tried to use `thing`. A listener that makes something of it calls `markAnswered`. */
export const used = shown<Use & Probing>("use", () => undefined);

/** Works `thing`, or a detail of it. It has no effect of its own: rules and listeners decide what happens. */
export const use = defineAction<Use>({
  name: "use",
  safe: true,
  roles: { thing: canUse, other: reachable },
  check: (actor, { failing }) => failing && validate(canUse, { ...failing, actor }),
  perform: (turn, values) => offer(turn, used, values),
  report: null,
  onDetails: true,
});

/** `on` and `in` may say which thing is meant, as in `push button on wall`. Where they do not, they are read as these. */
const WITH = "with|using|at|to|against|into|onto";
const secondObject = optional(part(reachable));

/** A rule cannot name a detail as the other end, so if no rule answers, that detail is used as the thing instead. */
function work(
  turn: Turn,
  first: Pick<Match, "target" | "details">,
  second: Match | undefined,
  verb?: string,
): Outcome {
  const values = {
    thing: first.target,
    details: first.details,
    verb,
    other: second?.details.length ? undefined : second?.target,
  };
  const onDetail = second?.details.length
    ? {
        thing: second.target,
        details: second.details,
        verb,
        other: first.details.length ? undefined : first.target,
      }
    : undefined;
  return turn.perform(use, { ...values, failing: onDetail });
}

const useVerb = defineCommand({
  verb: "use",
  aliases: WORKING_WORDS,
  summary: "Push, pull, ring or otherwise work something.",
  group: "Things",
  local: true,
  menu: { under: MORE_MENU },
  args: { thing: part(canUse), other: secondObject },
  unix: ["use {thing}"],
  natural: [
    "knock|push|pull|press|turn|wind|lift|tap|poke|tug on|at|up|down|over {thing}",
    `use {thing} ${WITH} {other}`,
  ],
  perform: (turn, { thing, other }) => work(turn, thing, other),
});

const usableAs = (verb: string): Check =>
  defineCheck("use-so", (attempt) => validate(canUse, { ...attempt, verb }));

/** A word that is `use` by another name. With nothing named, it is about the room. */
export function wordForUse(verb: string): Command {
  const checks = usableAs(verb);
  return defineCommand({
    verb,
    summary: "",
    group: "Things",
    menu: { under: MORE_MENU },
    local: true,
    args: {
      thing: optional(part(checks, { prefer: ({ details }) => !details?.length })),
      other: secondObject,
    },
    unix: [verb, `${verb} {thing}`],
    natural: [
      `${verb} to|at|on|in|into|out|up|down|off|over|with|by|for {thing}`,
      `${verb} {thing} in|out|up|down|off|over`,
      `${verb} {thing} ${WITH} {other}`,
    ],
    perform: (turn, { thing, other }) =>
      thing
        ? work(turn, thing, other, verb)
        : turn.perform(use, { thing: turn.actor.outermost, details: [], verb }),
  });
}

const smell: Command = {
  ...wordForUse("smell"),
  summary: "Smell something, or the air.",
  group: "Looking",
  natural: ["smell the air", "smell air"],
};

const listen: Command = {
  ...wordForUse("listen"),
  summary: "Listen to something, or to the place.",
  group: "Looking",
  natural: ["listen to|at {thing}"],
};

const empty = defineCommand({
  verb: "empty",
  aliases: ["unpack"],
  summary: "Take everything out of a container.",
  menu: { under: MORE_MENU, checks: canPutInto },
  group: "Things",
  local: true,
  args: {
    thing: part(usableAs("empty"), { prefer: ({ actor, thing }) => thing.isWithin(actor) }),
  },
  natural: ["empty out {thing}", "empty {thing} out"],
  perform: (turn, { thing }) => work(turn, thing, undefined, "empty"),
});

function takeAllFrom(turn: Turn, holder: Entity): Outcome {
  const { actor } = turn;
  const refused = validate(canReachInto, { actor, thing: holder });
  if (refused) return refused;
  const things = contentsSeen(eyesOf(actor), holder).filter((thing) => !thing.isPlayer);
  return things.length ? turn.perform(take, { thing: things }) : nothingThere(holder, actor);
}

const NOTHING_SENSED = new Map([
  ["smell", says.nothingSmelt],
  ["listen", says.nothingHeard],
]);

export function addUse(api: ModuleApi): void {
  api.action(use);
  api.verb(useVerb, smell, listen, empty);
  whenUnanswered(api, used, (ctx, { actor, thing, details, verb = "", failing }) => {
    const turn = ctx.as(actor);
    if (failing) turn.attempt(() => turn.perform(use, failing));
    else if (verb === "empty" && !details.length) turn.attempt(() => takeAllFrom(turn, thing));
    else turn.tell(NOTHING_SENSED.get(verb)?.() ?? says.nothingHappens());
  });
}
