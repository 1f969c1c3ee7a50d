import { shown } from "../actions/events.js";
import { isMark, markOf } from "../actions/marks.js";
import { ask, type Outcome, type Turn } from "../actions/turn.js";
import type { Pool } from "../ospec/match.js";
import { readOrdinal } from "../ospec/steps.js";
import { readNumber } from "../text/grammar.js";
import { link } from "../text/markup.js";
import { isOneOf } from "../text/vocabulary.js";
import { notAChoice } from "../validation/phrasing.js";
import type { Entity } from "../world/entity.js";
import type { Doubt } from "./choose.js";
import { WORDS } from "./english.js";
import { grammarOf } from "./grammar.js";
import type { Choice } from "./labels.js";
import { says } from "./messages.js";
import { typedWords, wordsIn } from "./word-index.js";

const MAX_LISTED = 20;

const linkFor = (label: string, index: number): string => `${index + 1} ${markOf(label)}`;

const asked = shown<{ actor: Entity; choices: readonly string[] }>("question", ({ choices }) => {
  const parts = choices.slice(0, MAX_LISTED).map((label, i) => link(`${i + 1}) ${label}`, linkFor(label, i)));
  const more = choices.length > MAX_LISTED ? [says.moreChoices({ count: choices.length - MAX_LISTED })] : [];
  return says.which({ choices: [...parts, ...more] });
});

const fits = ({ label, match }: Choice, words: readonly string[]): boolean => {
  const known = [label, ...match.target.blueprint.ids].flatMap(wordsIn);
  return words.every((word) => known.includes(word));
};

/** Asks which was meant, and carries on with the answer. Any other line is a new command. */
export function askWhich(turn: Turn, doubt: Doubt, resume: (turn: Turn, answer: Pool) => Outcome): void {
  const { choices } = doubt;
  const links = choices.slice(0, MAX_LISTED).map(({ label }, i) => linkFor(label, i));
  const answer = (later: Turn, line: string): Outcome | "ignored" => {
    if (!line.trim()) return ask(later, { answer, links });
    // A link of an earlier question must not answer this one by its number.
    const mark = /^\d+ (\S+)$/.exec(line)?.[1];
    if (mark && isMark(mark)) {
      const choice = choices.find(({ label }) => markOf(label) === mark);
      if (choice) return resume(later, [choice.match]);
      later.excuse([notAChoice(choices.length)]);
      return ask(later, { answer, links });
    }
    const typed = typedWords(line.trim().replace(/^#|[).!]$/g, ""));
    const words = typed.length > 1 && WORDS.one.includes(typed.at(-1) ?? "") ? typed.slice(0, -1) : typed;
    const [first = ""] = words;
    if (words.length === 1 && isOneOf([...WORDS.no, ...WORDS.cancel], first))
      return later.tell(says.neverMind());
    const shorthand = isOneOf(WORDS.any, first) ? 1 : isOneOf(WORDS.last, first) ? choices.length : undefined;
    const number = words.length === 1 ? (readNumber(first) ?? readOrdinal(first) ?? shorthand) : undefined;
    if (doubt.all && words.length === 1 && isOneOf(WORDS.everything, first)) return resume(later, doubt.all);
    if (number !== undefined) {
      const choice = choices[number - 1];
      if (choice) return resume(later, [choice.match]);
      later.excuse([notAChoice(choices.length)]);
      return ask(later, { answer, links });
    }
    const left = words.length ? choices.filter((choice) => fits(choice, words)) : [];
    // `open box` may well fit "a box (open)", but it is a command.
    const isCommand =
      words.length > 1 &&
      !left.some(({ label }) => typedWords(label).join() === words.join()) &&
      grammarOf(later.world).parse(line).readings.length > 0;
    if (!left[0] || isCommand) return "ignored";
    return left.length === 1
      ? resume(later, [left[0].match])
      : askWhich(later, { ...doubt, choices: left }, resume);
  };
  turn.emit(asked, { actor: turn.actor, choices: choices.map(({ label }) => label) });
  ask(turn, { answer, links });
}
