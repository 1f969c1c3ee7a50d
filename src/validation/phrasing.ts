// The one wording of each refusal that concerns what was typed.

import { excerpt, listed } from "../text/grammar.js";
import { type Markup, styled, verbatim } from "../text/markup.js";
import type { Entity } from "../world/entity.js";
import { listThings, the } from "../world/names.js";
import { type Refusal, refusal } from "./check.js";
import { cannotSee } from "./sight.js";
import { inOrOn } from "./wording.js";

export const didYouMean = (suggestion: string | undefined): Markup =>
  suggestion === undefined ? "" : ` Did you mean "${styled("code", suggestion)}"?`;

const where = (holder: Entity | undefined): string =>
  holder && !holder.isRoom ? `${inOrOn(holder)} ${the(holder)}` : "here";

export function notFound(phrase: string, suggestion?: string, holder?: Entity, actor?: Entity): Refusal {
  const unseen = actor && (!holder || holder.isRoom) && !suggestion && cannotSee(actor);
  if (unseen) return unseen;
  const quoted = `"${excerpt(phrase)}"`;
  const lack =
    holder && holder === actor ? `You are carrying no ${quoted}.` : `You see no ${quoted} ${where(holder)}.`;
  const message = (/^[/~]/.test(phrase) ? `Nothing matches ${quoted}.` : lack) + didYouMean(suggestion);
  return { ...refusal("not-found", message), slip: () => ({ typed: phrase, meant: suggestion }) };
}

export const nothingThere = (holder: Entity, actor: Entity): Refusal =>
  (holder.isRoom && cannotSee(actor)) ||
  refusal(
    "nothing",
    holder === actor ? "You are carrying nothing." : `There is nothing ${where(holder)}.`,
    holder,
  );

export const nothingLeft = (): Refusal => refusal("nothing-left", "That leaves nothing.");

export const onlyInUse = (things: readonly Entity[]): Refusal =>
  refusal(
    "only-in-use",
    `That leaves only what you are using: ${listThings(things)}. Name a thing to part with it.`,
  );

export const gone = (): Refusal => refusal("gone", "That is no longer here.");

export const unclearPronoun = (word: string): Refusal =>
  refusal("pronoun", `It is not clear what "${word}" means just now.`);

export const onlyOne = (): Refusal => refusal("only-one", "That names several things, and only one will do.");

export const unknownVerb = (word: string, suggestion?: string, help = "help"): Refusal => ({
  ...refusal(
    "unknown-verb",
    `There is no command "${excerpt(word)}".${didYouMean(suggestion) || ` Try "${help}".`}`,
  ),
  slip: () => ({ typed: word, meant: suggestion }),
});

export const typeInFull = (word: string, verb: string): Refusal =>
  refusal(
    "short-form",
    `"${excerpt(word)}" is not enough for what cannot be undone. Type "${verb}" in full.`,
  );

export const strayWord = (word: string, before: string): string =>
  `"${excerpt(word)}" makes no sense after "${excerpt(before)}".`;

/** One line, with the likeliest form or two. The verb's help has the rest. */
export function wrongForm(forms: readonly string[], fault?: string): Refusal {
  const shown = forms.slice(0, forms.length > 2 ? 1 : 2).map((form) => styled("code", form));
  const more = forms.length > 2 ? ` (see "help ${forms[0]?.split(" ")[0]}")` : "";
  return refusal("usage", `${fault ? `${fault} ` : ""}Usage: ${shown.join(", or ")}${more}`);
}

export const notAChoice = (count: number): Refusal =>
  refusal(
    "not-a-choice",
    `Answer with ${count > 3 ? `a number from 1 to ${count}` : listed(["1", "2", "3"].slice(0, count), "or")}, or a word that tells them apart.`,
  );

/** Few enough that the quote does not wrap on a phone, which would part it from its caret. */
const QUOTED_BEFORE = 22;
const QUOTED_AFTER = 8;
const ONE_COLUMN_EACH = /^[ -~\u00c0-\u024f]*$/;

/** Points at the column: with a caret where one will line up, and otherwise in words. */
export function badOspec(message: string, source?: string, column?: number): Refusal {
  if (!source || column === undefined) return refusal("syntax", message);
  const characters = [...source];
  const start = Math.max(0, column - 1 - QUOTED_BEFORE);
  const end = column - 1 + QUOTED_AFTER;
  const before = (start ? "..." : "") + characters.slice(start, column - 1).join("");
  const after = characters.slice(column - 1, end).join("") + (end < characters.length ? "..." : "");
  const spoken = before ? `${message} That is just after "${before}".` : message;
  if (!ONE_COLUMN_EACH.test(before)) return refusal("syntax", spoken);
  const pointer = verbatim(`  ${before}${after}\n  ${" ".repeat(before.length)}^`);
  return { ...refusal("syntax", `${message}\n${pointer}`), spoken };
}

export const noHelp = (subject: string, suggestion?: string): Refusal =>
  refusal("no-help", `There is no help on "${excerpt(subject)}".${didYouMean(suggestion)}`);
