import { fullCommand } from "../commands/acting.js";
import { isSealed, lower, seal, search, toNumber, unseal } from "../language/words.js";
import type { FieldTable } from "./table.js";

export const TEXT_FIELDS: FieldTable<string> = {
  strlen: (text) => text.length,
  toupper: (text) =>
    (isSealed(text.charAt(0)) ? seal(lower(text.charAt(0)).toUpperCase()) : text.charAt(0).toUpperCase()) +
    text.slice(1),
  trim: (text) => text.trim(),
  contains: (text, part) => search(text, part) >= 0,
  car: (text) => /^\S*/.exec(text)?.[0],
  cdr: (text) => text.replace(/^\S*\s*/, ""),
  charat: (text, index) => text[toNumber(index) - 1],
  mudcommand(text, _, { world }) {
    const command = unseal(text) === lower(text) ? (fullCommand(world, text) ?? "") : "";
    return isSealed(text) ? seal(command) : command;
  },
};
