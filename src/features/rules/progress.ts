import {
  defineCommand,
  Entity,
  expand,
  type FlagHolder,
  findPlayer,
  flagOf,
  flagsOf,
  fold,
  indented,
  type Markup,
  type Outcome,
  optional,
  phrase,
  REVEALED,
  STALE_CLONES,
  setFlag,
  type Turn,
  word,
  wrongForm,
} from "../../sdk.js";
import { badFlag, noSubject, noSuchFlag } from "./checks.js";
import { readFlag, readFlagValue } from "./flags.js";
import type { Flag } from "./model.js";
import { cancelWaits } from "./waits.js";

const FORMS = [
  "progress WHO",
  "progress WHO set FLAG = VALUE",
  "progress WHO clear FLAG",
  "progress WHO reset",
];

function subjectOf({ world, actor }: Turn, text: string): FlagHolder | undefined {
  if (fold(text) === "world") return world;
  const search = { context: "", roots: ["(here,me)"] };
  return findPlayer(world, text) ?? expand([text], world, actor, search, STALE_CLONES)[0]?.target;
}

const nameOf = (subject: FlagHolder): string =>
  subject instanceof Entity ? (subject.isPlayer ? subject.name : subject.path) : "the world";

function report(subject: FlagHolder): Markup {
  const flags = flagsOf(subject).map(([name, value]) => (value === true ? name : `${name} = ${value}`));
  const secrets = (subject instanceof Entity && subject.get(REVEALED)) || [];
  const lines = [
    flags.length
      ? indented(`Flags of ${nameOf(subject)}:`, flags.sort())
      : `No flag is set for ${nameOf(subject)}.`,
  ];
  if (secrets.length) lines.push(indented("Revealed:", [...secrets]));
  return lines.join("\n");
}

function reset(subject: FlagHolder): void {
  for (const [name] of flagsOf(subject)) setFlag(subject, name, undefined);
  if (!(subject instanceof Entity)) return;
  subject.world.set(subject, REVEALED, undefined);
  cancelWaits(subject);
}

/** A flag may be spelt as a rule has it, but `world.bell` must not become a player's `bell`. */
function canHold(subject: FlagHolder, { of }: Flag): boolean {
  if (of === "player") return true;
  return subject instanceof Entity ? of !== "world" && !subject.isPlayer : of === "world";
}

function change(subject: FlagHolder, words: string): Outcome {
  if (words === "reset") return reset(subject);
  const [, how, written = "", value = "true"] =
    /^(set|clear) ([^= ]+)(?:(?: ?= ?| )(.+))?$/.exec(words) ?? [];
  if (!how) return wrongForm(FORMS);
  const flag = readFlag(written);
  if (!flag || !canHold(subject, flag)) return badFlag(written);
  const { name } = flag;
  if (how === "clear" && flagOf(subject, name) === undefined) return noSuchFlag(name, nameOf(subject));
  return setFlag(subject, name, how === "set" ? readFlagValue(value) : undefined);
}

export const progress = defineCommand({
  verb: "progress",
  summary: "Show or change the flags of a player, a thing or the world.",
  help: 'Try "progress ada", "progress world", "progress ada set lesson = groups", "progress ada clear lesson" or "progress ada reset". A reset also hides what was revealed, and takes nothing away.',
  group: "Building",
  role: "builder",
  args: { who: optional(word()), change: optional(phrase()) },
  perform(turn, { who = "me", change: words }) {
    const subject = subjectOf(turn, who);
    if (!subject) return noSubject(who);
    return (words === undefined ? undefined : change(subject, fold(words))) ?? turn.tell(report(subject));
  },
});
