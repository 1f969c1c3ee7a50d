// The keys by which a world gives the engine's words others of its own, and its verbs other forms.

import type { Topic } from "../../commands/help/pages.js";
import type { Command } from "../../parser/command.js";
import { isPreposition } from "../../parser/english.js";
import { patternsOf } from "../../parser/forms.js";
import { formsKey, SMALL_WORDS } from "../../parser/own-words.js";
import { wordKey } from "../../text/vocabulary.js";
import { DIRECTIONS } from "../../world/typed-directions.js";

/** The first words of a login line. */
const LOGIN_WORDS = ["connect", "create", "guest"];

/** Each key with its usual text, which for a word is the word itself. */
export function* wordTexts(
  commands: readonly Command[],
  topics: readonly Topic[],
): Iterable<[string, string]> {
  const words = new Set([...LOGIN_WORDS, ...DIRECTIONS, ...SMALL_WORDS, ...topics.map(({ name }) => name)]);
  for (const command of commands) {
    const patterns = patternsOf(command);
    const slots = Object.keys(command.args ?? {});
    if (slots.length) yield [formsKey(command), patterns.join("; ")];
    // Of the words that a form allows in one place, the first stands for the rest.
    const fixed = patterns.flatMap((pattern) => pattern.split(" ").map((piece) => piece.split("|")[0] ?? ""));
    const prepositions = patterns.flatMap((pattern) => pattern.split(/[ |]/)).filter(isPreposition);
    for (const word of [command.verb, ...fixed, ...prepositions, ...slots]) words.add(word.toLowerCase());
  }
  for (const word of words) if (/^[a-z]/.test(word)) yield [wordKey(word), word];
}
