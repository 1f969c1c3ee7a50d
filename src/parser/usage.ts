import { shownWord } from "../text/vocabulary.js";
import { longForm } from "./args.js";
import type { Command } from "./command.js";
import { anyOf, WORDS } from "./english.js";
import { patternsOf, unixPatterns } from "./forms.js";
import { ownPatterns } from "./own-words.js";

/** The later forms of a verb are other wordings of the first few. */
const MAX_NATURAL_FORMS = 4;

const DEFINITE = new RegExp(` ${anyOf(WORDS.definite)} `);
const EXCEPT = new RegExp(` ${anyOf(WORDS.except)}\\|`);

const slotName = (name: string): string => shownWord(name.toLowerCase()).toUpperCase();

const readable = (pattern: string): string =>
  pattern
    .replace(DEFINITE, " ")
    .replace(/\|[^\s]+/g, "")
    .replace(/\{(\w+)\}|[^\s{}]+/g, (word, name?: string) => (name ? slotName(name) : shownWord(word)));

function unixUsage(command: Command): string[] {
  const options = (command.options ?? []).map(
    (option) =>
      `[${option.short ? `-${option.short}` : longForm(option)}${option.takesValue ? ` ${option.name.toUpperCase()}` : ""}]`,
  );
  const args = Object.entries(command.args ?? {}).map(([name, arg]) =>
    arg.optional ? `[${slotName(name)}]` : slotName(name),
  );
  if (!command.unix) return [[shownWord(command.verb), ...options, ...args].join(" ")];
  return unixPatterns(command).map((pattern) =>
    readable(pattern).replace(/^\S+/, (verb) => [verb, ...options].join(" ")),
  );
}

function naturalPatterns(command: Command): readonly string[] {
  const own = ownPatterns(command, patternsOf(command));
  return own.length ? own : (command.natural ?? []);
}

/** The natural forms, then the unix form. */
export const usageOf = (command: Command): string[] => [
  ...new Set([
    ...naturalPatterns(command)
      .filter((form) => !EXCEPT.test(form))
      .slice(0, MAX_NATURAL_FORMS)
      .map(readable),
    ...unixUsage(command),
  ]),
];
