import { fold, readNumber } from "../text/grammar.js";
import { fullDirection } from "../world/directions.js";
import type { Refusal } from "./check.js";
import { defineRefusals } from "./refusals.js";

const refuse = defineRefusals("names", {
  badName: "A name is one word of up to 24 letters and digits, starting with a letter.",
  mixedName: "A name cannot mix Latin, Greek and Cyrillic letters.",
  reservedName: "That word means something in commands, so it cannot be a name.",
  nameInUse: "That name is taken.",
});

const NAME = /^\p{L}[\p{L}\p{M}\p{N}_-]{0,23}$/u;
/** Mixed, these could spell a twin of someone else's name. */
const LOOKALIKE_ALPHABETS = [/\p{Script=Latin}/u, /\p{Script=Greek}/u, /\p{Script=Cyrillic}/u];
/** Words that commands read as grammar. */
const RESERVED = new Set(
  `a an the some my myself self you it them him her everything every each both and except but at to in into inside on onto
  from off out of with using against around room quietly computer someone something nobody`.split(/\s+/),
);

/** `meansSomething` says whether an ospec would read the name as a keyword or an ordinal. */
export function nameFault(name: string, meansSomething: (word: string) => boolean): Refusal | undefined {
  const word = fold(name);
  if (!NAME.test(word)) return refuse.badName();
  if (LOOKALIKE_ALPHABETS.filter((letter) => letter.test(word)).length > 1) return refuse.mixedName();
  const isGrammar = (form: string): unknown =>
    RESERVED.has(form) || fullDirection(form) || readNumber(form) !== undefined || meansSomething(form);
  return [word, word.normalize("NFKC")].some(isGrammar) ? refuse.reservedName() : undefined;
}

export const { nameInUse } = refuse;
