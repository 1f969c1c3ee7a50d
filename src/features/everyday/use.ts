// `use`, and the more particular words for it that rules can tell apart.

import {
  addressOf,
  type Check,
  type Command,
  canPutInto,
  defineCheck,
  defineCommand,
  MORE_MENU,
  type ModuleApi,
  offer,
  optional,
  part,
  shown,
  validate,
  whenUnanswered,
} from "../../sdk.js";
import { canUse } from "./checks.js";
import type { Probing } from "./search.js";

/** Plain ways to `use` a thing, which set off a rule that names no verb. */
export const WORKING_WORDS: readonly string[] = [
  ...["push", "pull", "press", "turn", "touch", "ring", "wind", "rub", "move", "lift", "shake", "light"],
  ...["pet", "stroke", "kick", "tap", "knock", "poke", "prod", "tug"],
];

/** Words for `use` that every world has, and that set off only the rules that name them. */
export const PARTICULAR_WORDS: readonly string[] = ["smell", "listen", "empty"];

export const used = shown<Probing & { verb?: string }>("use", () => undefined);

const use = defineCommand({
  verb: "use",
  aliases: WORKING_WORDS,
  summary: "Push, pull, ring or otherwise work something.",
  group: "Things",
  local: true,
  menu: { under: MORE_MENU },
  args: { thing: part(canUse) },
  natural: ["knock|push|pull|press|turn|wind|lift|tap|poke|tug on|at|up|down|over {thing}"],
  perform: (turn, { thing }) =>
    offer(turn, used, { actor: turn.actor, thing: thing.target, details: thing.details }),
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
    args: { thing: optional(part(checks, { prefer: ({ details }) => !details?.length })) },
    natural: [
      `${verb} to|at|on|in|into|out|up|down|off|over|with|by|for {thing}`,
      `${verb} {thing} in|out|up|down|off|over`,
    ],
    perform(turn, { thing }) {
      const { actor } = turn;
      const attempt = { actor, thing: thing?.target ?? actor.outermost, details: thing?.details ?? [], verb };
      return (thing ? undefined : validate(checks, attempt)) ?? offer(turn, used, attempt);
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
  whenUnanswered(api, used, (ctx, { actor, thing, details, verb = "" }) => {
    const turn = ctx.as(actor);
    if (verb === "empty" && !details.length) turn.run(`get all from ${addressOf(actor, thing)}`);
    else turn.tell(NOTHING_SENSED.get(verb) ?? "Nothing happens.");
  });
}
