// The one wording of each refusal that concerns what was typed.

import { excerpt } from "../text/grammar.js";
import { type Markup, styled, verbatim } from "../text/markup.js";
import type { Entity } from "../world/entity.js";
import { defineMessages } from "../world/messages.js";
import { amended, type Refusal } from "./check.js";
import { defineRefusals } from "./refusals.js";
import { cannotSee } from "./sight.js";
import { inOrOn } from "./wording.js";

const says = defineMessages("typing", {
  didYouMean: "Did you mean `{suggestion}`?",
  strayWord: '"{word}" makes no sense after "{before}".',
  justAfter: '{fault} That is just after "{before}".',
});

const refuse = defineRefusals("typing", {
  notFound:
    '{where: path=Nothing matches "{phrase}"|carried=You are carrying no "{phrase}"|You see no "{phrase}" {where: here=here|on=on {the holder}|in {the holder}}}.{suggestion}',
  nothing:
    "{where: carried=You are carrying nothing|There is nothing {where: here=here|on=on {the holder}|in {the holder}}}.",
  nothingLeft: "That leaves nothing.",
  onlyInUse: "That leaves only what you are using: {things}. Name a thing to part with it.",
  gone: "That is no longer here.",
  pronoun: 'It is not clear what "{word}" means just now.',
  onlyOne: "That names several things, and only one will do.",
  unknownVerb: 'There is no command "{word}".{suggestion? {suggestion}| Try "{help}".}',
  shortForm: '"{word}" is not enough for what cannot be undone. Type "{verb}" in full.',
  usage: '{fault? {fault} }Usage: {form}{second? , or {second}}{hasMore?  (see "help {verb}")}',
  notAChoice:
    "Answer with {count: 1=1|2=1 or 2|3=1, 2 or 3|a number from 1 to {count}}, or a word that tells them apart.",
  syntax: "{fault}",
  noHelp: 'There is no help on "{subject}".{suggestion}',
});

/** It starts with a space, so that it can follow any sentence. */
export const didYouMean = (suggestion: string | undefined): Markup =>
  suggestion === undefined ? "" : ` ${says.didYouMean({ suggestion })}`;

function whereIn(holder: Entity | undefined, actor: Entity | undefined): string {
  if (!holder || holder.isRoom) return "here";
  return holder === actor ? "carried" : inOrOn(holder);
}

export function notFound(phrase: string, suggestion?: string, holder?: Entity, actor?: Entity): Refusal {
  const unseen = actor && (!holder || holder.isRoom) && !suggestion && cannotSee(actor);
  if (unseen) return unseen;
  const where = /^[/~]/.test(phrase) ? "path" : whereIn(holder, actor);
  return amended(
    refuse.notFound({ phrase: excerpt(phrase), where, holder, suggestion: didYouMean(suggestion) }),
    {
      slip: () => ({ typed: phrase, meant: suggestion }),
    },
  );
}

export const nothingThere = (holder: Entity, actor: Entity): Refusal =>
  (holder.isRoom && cannotSee(actor)) || refuse.nothing({ where: whereIn(holder, actor), holder }, holder);

export const { nothingLeft, gone, onlyOne } = refuse;

export const onlyInUse = (things: readonly Entity[]): Refusal => refuse.onlyInUse({ things });

export const unclearPronoun = (word: string): Refusal => refuse.pronoun({ word });

export const unknownVerb = (word: string, suggestion?: string, help = "help"): Refusal => ({
  ...refuse.unknownVerb({ word: excerpt(word), suggestion: didYouMean(suggestion), help }),
  slip: () => ({ typed: word, meant: suggestion }),
});

export const typeInFull = (word: string, verb: string): Refusal =>
  refuse.shortForm({ word: excerpt(word), verb });

export const strayWord = (word: string, before: string): string =>
  says.strayWord({ word: excerpt(word), before: excerpt(before) });

/** One line, with the likeliest form or two. The verb's help has the rest. */
export function wrongForm(forms: readonly string[], fault?: string): Refusal {
  const hasMore = forms.length > 2;
  const [form, second] = forms.slice(0, hasMore ? 1 : 2).map((each) => styled("code", each));
  return refuse.usage({ fault, form, second, hasMore, verb: forms[0]?.split(" ")[0] });
}

export const notAChoice = (count: number): Refusal => refuse.notAChoice({ count });

/** Few enough that the quote does not wrap on a phone, which would part it from its caret. */
const QUOTED_BEFORE = 22;
const QUOTED_AFTER = 8;
const ONE_COLUMN_EACH = /^[ -~\u00c0-\u024f]*$/;

/** Points at the column: with a caret where one will line up, and otherwise in words. */
export function badOspec(message: string, source?: string, column?: number): Refusal {
  if (!source || column === undefined) return refuse.syntax({ fault: message });
  const characters = [...source];
  const start = Math.max(0, column - 1 - QUOTED_BEFORE);
  const end = column - 1 + QUOTED_AFTER;
  const before = (start ? "..." : "") + characters.slice(start, column - 1).join("");
  const after = characters.slice(column - 1, end).join("") + (end < characters.length ? "..." : "");
  const spoken = before ? says.justAfter({ fault: message, before }) : message;
  if (!ONE_COLUMN_EACH.test(before)) return refuse.syntax({ fault: spoken });
  const pointer = verbatim(`  ${before}${after}\n  ${" ".repeat(before.length)}^`);
  return { ...refuse.syntax({ fault: `${message}\n${pointer}` }), spoken };
}

export const noHelp = (subject: string, suggestion?: string): Refusal =>
  refuse.noHelp({ subject: excerpt(subject), suggestion: didYouMean(suggestion) });
