import { longForm } from "./args.js";
import type { Command } from "./command.js";
import { anyOf, WORDS } from "./english.js";
import { unixPatterns } from "./forms.js";

/** The later forms of a verb are other wordings of the first few. */
const MAX_NATURAL_FORMS = 4;

const DEFINITE = new RegExp(` ${anyOf(WORDS.definite)} `);
const EXCEPT = new RegExp(` ${anyOf(WORDS.except)}\\|`);

const readable = (pattern: string): string =>
  pattern
    .replace(DEFINITE, " ")
    .replace(/\|[^\s]+/g, "")
    .replace(/\{(\w+)\}/g, (_, name: string) => name.toUpperCase());

function unixUsage(command: Command): string[] {
  const options = (command.options ?? []).map(
    (option) =>
      `[${option.short ? `-${option.short}` : longForm(option)}${option.takesValue ? ` ${option.name.toUpperCase()}` : ""}]`,
  );
  const args = Object.entries(command.args ?? {}).map(([name, arg]) =>
    arg.optional ? `[${name.toUpperCase()}]` : name.toUpperCase(),
  );
  if (!command.unix) return [[command.verb, ...options, ...args].join(" ")];
  return unixPatterns(command).map((pattern) =>
    readable(pattern).replace(/^\S+/, (verb) => [verb, ...options].join(" ")),
  );
}

/** The natural forms, then the unix form. */
export const usageOf = (command: Command): string[] => [
  ...new Set([
    ...(command.natural ?? [])
      .filter((form) => !EXCEPT.test(form))
      .slice(0, MAX_NATURAL_FORMS)
      .map(readable),
    ...unixUsage(command),
  ]),
];
