import { excerpt } from "../text/grammar.js";
import { memoised } from "../text/memo.js";
import { closest } from "../text/suggest.js";
import { shownWord } from "../text/vocabulary.js";
import type { Refusal } from "../validation/check.js";
import { strayWord, unknownVerb, wrongForm } from "../validation/phrasing.js";
import { lacksRole, mayUse } from "../validation/roles.js";
import type { Entity } from "../world/entity.js";
import { exitsOf, eyesOf } from "../world/sight.js";
import { commandsAllowed, grammarOf, type Parsed, parseFor } from "./grammar.js";
import { GAP } from "./match.js";
import { says } from "./messages.js";
import { UNANSWERED } from "./missing.js";
import { perRole } from "./per-role.js";
import { typedTokens } from "./tokens.js";
import { usageOf } from "./usage.js";

const MAX_WORDS_WEIGHED = 12;

const isSuggestible = (word: string): boolean => word.length > 1;

const commandWords = perRole((actor) => {
  const grammar = grammarOf(actor.world);
  const verbs = grammar.commands
    .filter((command) => mayUse(actor, command))
    .map(({ verb }) => shownWord(verb));
  const leads = grammar.leads().filter(([, commands]) => commands.some((command) => mayUse(actor, command)));
  const words = [...new Set([...verbs, ...leads.map(([lead]) => lead)])];
  const suggestible = words.filter(isSuggestible);
  return { words, closestTo: memoised(1024, (word) => closest(word, suggestible) ?? "") };
});

const exitWords = (actor: Entity): string[] =>
  exitsOf(eyesOf(actor), actor.outermost).map(({ name }) => shownWord(name));

/** The words that this player can start a line with, the verbs' own names first. */
export const openings = (actor: Entity): string[] => [
  ...new Set([...commandWords(actor).words, ...exitWords(actor)]),
];

const closestOpening = (actor: Entity, word: string): string | undefined =>
  closest(word, [commandWords(actor).closestTo(word), ...exitWords(actor)].filter(isSuggestible));

/** The first word that no form has a place for. */
function wordAtFault(actor: Entity, { lead, rest }: Parsed): string | undefined {
  const words = typedTokens(rest);
  if (words.length < 2) return undefined;
  const counts = Array.from({ length: Math.min(words.length - 1, MAX_WORDS_WEIGHED) }, (_, i) => i + 1);
  const understood = counts.findLast(
    (count) => parseFor(actor, words.slice(0, count).join(" ")).readings.length,
  );
  if (understood) return strayWord(words[understood] ?? "", words.slice(0, understood).join(" "));
  const isUnfinished =
    words.length < MAX_WORDS_WEIGHED &&
    [` ${GAP}`, ` ${GAP} ${GAP}`].some((more) => parseFor(actor, rest + more).readings.length);
  return isUnfinished
    ? says.missingAfter({ word: excerpt(words.at(-1) ?? "") })
    : strayWord(words[1] ?? "", lead);
}

/** One line, which names the word at fault and offers a next step. */
export function notUnderstood(actor: Entity, line: string, parsed: Parsed): Refusal {
  const { commands, lead, fault } = parsed;
  const allowed = commandsAllowed(actor, parsed);
  const barred =
    grammarOf(actor.world).parse(line).readings[0]?.command ?? (allowed.length ? undefined : commands[0]);
  if (barred) return { check: "role", ...lacksRole(actor, barred.role ?? "builder") };
  if (allowed.length) {
    const named = allowed.filter(({ verb, aliases }) => verb === lead || aliases?.includes(lead));
    const forms = (named.length ? named : allowed).flatMap(usageOf);
    const own = forms.filter((form) => form.split(" ")[0] === lead);
    const isSecret = allowed.some(({ secret }) => secret);
    return wrongForm(own.length ? own : forms, fault ?? (isSecret ? undefined : wordAtFault(actor, parsed)));
  }
  const unanswered = actor.get(UNANSWERED);
  if (unanswered?.line === line) return unanswered.refusal;
  const helper = grammarOf(actor.world).explaining.find((command) => command.explains?.(actor, lead));
  if (helper) return unknownVerb(lead, undefined, `${shownWord(helper.verb)} ${lead}`);
  return unknownVerb(lead, closestOpening(actor, lead));
}
