import { longForm } from "../args.js";
import type { Command } from "../command.js";
import { unixPatterns } from "./forms.js";

/** The later forms of a verb are other wordings of the first few. */
const MAX_NATURAL_FORMS = 4;

const readable = (pattern: string): string =>
  pattern
    .replace(/ the /, " ")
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
      .filter((form) => !form.includes(" except|"))
      .slice(0, MAX_NATURAL_FORMS)
      .map(readable),
    ...unixUsage(command),
  ]),
];
