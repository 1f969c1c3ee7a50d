// The socials that area files define. Each rewords a shipped one of its name, and gives way to any other verb.

import {
  type ActorEvent,
  type Check,
  type Command,
  canAddress,
  type Dialect,
  defineAction,
  defineCheck,
  defineCommand,
  type Entity,
  grammarOf,
  ignorable,
  one,
  optional,
  VERBS,
  validate,
  witnesses,
} from "../../../sdk.js";
import { renderTemplate } from "../../basics/ruleset/index.js";
import { type Lines, ONE_WORD, socialTable } from "./components.js";
import { refuse, says } from "./messages.js";

interface Gesture extends ActorEvent {
  readonly social: string;
  readonly lines: Lines;
}

const gestured = ignorable<Gesture>({
  type: "social",
  shared: true,
  audience: witnesses,
  render(data, viewer) {
    const { lines, actor, target } = data;
    const reader = viewer.who === actor ? "you" : viewer.who === target ? "target" : "others";
    const template =
      typeof lines === "string" ? lines : (lines[reader] ?? (reader === "target" ? lines.others : undefined));
    return template ? renderTemplate(template, data, viewer) : undefined;
  },
});

const canGestureAt = defineCheck("social-target", (attempt) =>
  attempt.thing === attempt.actor && socialTable.of(attempt.actor.world).get(attempt.words ?? "")?.self
    ? undefined
    : validate(canAddress, attempt),
);

/** Makes the gesture that is named `social`, alone or at `target`, told in `lines`. A rule matches its name as `words`. */
export const gesture = defineAction<Omit<Gesture, "actor">>({
  name: "social",
  safe: true,
  roles: { target: canGestureAt },
  involves: ({ social }) => ({ words: social }),
  report: gestured,
  hasWords: true,
});

/** The words that an area file has for a social, if one has. */
export const writtenLines = (actor: Entity, social: string, target: Entity | undefined): Lines | undefined =>
  socialTable.of(actor.world).get(social)?.[target === actor ? "self" : target ? "at" : "alone"];

export const addressee = (social: string): Check =>
  defineCheck("social-addressee", (attempt) => validate(gesture.roles.target, { ...attempt, words: social }));

const writtenVerb = (verb: string): Command =>
  defineCommand({
    verb,
    summary: says.summary({ verb }),
    group: "Socials",
    safe: true,
    minor: true,
    local: true,
    yields: true,
    menu: false,
    args: { someone: optional(one(addressee(verb))) },
    natural: [`${verb} at|to|with {someone}`],
    perform(turn, { someone }) {
      for (const target of [someone, undefined]) {
        const lines = writtenLines(turn.actor, verb, target);
        if (lines !== undefined) return turn.perform(gesture, { social: verb, target, lines });
      }
      return refuse.noOneNamed({ verb });
    },
  });

export const writtenSocials: Dialect = {
  name: "socials",
  verbs: (world, isTaken) =>
    [...socialTable.of(world).keys()]
      .filter((word) => ONE_WORD.test(word) && !isTaken(word) && !world.leftOut.verbs.has(word))
      .map(writtenVerb),
};

export const listSocials = defineCommand({
  verb: "socials",
  summary: "List this world's gestures.",
  group: "Socials",
  minor: true,
  local: true,
  yields: true,
  isOffered: (world) => socialTable.of(world).size > 0,
  perform(turn) {
    const { world } = turn;
    const shipped = world
      .registry(VERBS)
      .all()
      .filter(({ group, args }) => group === "Socials" && args)
      .map(({ verb }) => verb);
    const own = [...socialTable.of(world).keys()].filter(
      (word) => !grammarOf(world).isTaken(word) && !world.leftOut.verbs.has(word),
    );
    turn.tell(says.list({ socials: [...shipped, ...own].sort().join(", ") }));
  },
});
