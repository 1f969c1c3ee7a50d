// `use`, and the more particular words for it that rules can tell apart.

import {
  addressOf,
  type Check,
  type Command,
  canPutInto,
  defineCheck,
  defineCommand,
  type Entity,
  type Match,
  MORE_MENU,
  type ModuleApi,
  type Outcome,
  offer,
  optional,
  part,
  reachable,
  shown,
  type Turn,
  validate,
  whenUnanswered,
} from "../../../sdk.js";
import { canUse } from "./checks.js";
import type { Probing } from "./search.js";

/** Plain ways to `use` a thing, which set off a rule that names no verb. */
export const WORKING_WORDS: readonly string[] = [
  ...["push", "pull", "press", "turn", "touch", "ring", "wind", "rub", "move", "lift", "shake", "light"],
  ...["pet", "stroke", "kick", "tap", "knock", "poke", "prod", "tug"],
];

/** Words for `use` that every world has, and that set off only the rules that name them. */
export const PARTICULAR_WORDS: readonly string[] = ["smell", "listen", "empty"];

interface Use extends Probing {
  readonly verb?: string;
  /** What it is used with or on. */
  readonly other?: Entity;
  /** What to offer next if no rule answers this. */
  readonly failing?: Use;
}

export const used = shown<Use>("use", () => undefined);

/** `on` and `in` may say which thing is meant, as in `push button on wall`. Where they do not, they are read as these. */
const WITH = "with|using|at|to|against|into|onto";
const secondObject = optional(part(reachable));

/** A rule cannot name a detail as the other end, so one is offered the deed in its own right afterwards. */
function work(
  turn: Turn,
  first: Pick<Match, "target" | "details">,
  second: Match | undefined,
  verb?: string,
): Outcome {
  const { actor } = turn;
  const attempt = {
    actor,
    thing: first.target,
    details: first.details,
    verb,
    other: second?.details.length ? undefined : second?.target,
  };
  const onDetail = second?.details.length
    ? {
        actor,
        thing: second.target,
        details: second.details,
        verb,
        other: first.details.length ? undefined : first.target,
      }
    : undefined;
  const refused = second && (validate(canUse, attempt) ?? (onDetail && validate(canUse, onDetail)));
  return refused ?? offer(turn, used, { ...attempt, failing: onDetail });
}

const use = defineCommand({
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
    perform(turn, { thing, other }) {
      if (thing) return work(turn, thing, other, verb);
      const { actor } = turn;
      const attempt = { actor, thing: actor.outermost, details: [], verb };
      return validate(checks, attempt) ?? offer(turn, used, attempt);
    },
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
  perform: (turn, { thing }) =>
    offer(turn, used, { actor: turn.actor, thing: thing.target, details: thing.details, verb: "empty" }),
});

const NOTHING_SENSED = new Map([
  ["smell", "You smell nothing out of the ordinary."],
  ["listen", "You hear nothing out of the ordinary."],
]);

export function addUse(api: ModuleApi): void {
  api.verb(use, smell, listen, empty);
  whenUnanswered(api, used, (ctx, { actor, thing, details, verb = "", failing }) => {
    const turn = ctx.as(actor);
    if (failing) offer(ctx, used, failing);
    else if (verb === "empty" && !details.length) turn.run(`get all from ${addressOf(actor, thing)}`);
    else turn.tell(NOTHING_SENSED.get(verb) ?? "Nothing happens.");
  });
}
