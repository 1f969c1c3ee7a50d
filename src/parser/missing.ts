// Guesses what was left out where one thing fits, and says so. Otherwise it asks.

import { shown } from "../actions/events.js";
import { ask, type Outcome, type Turn } from "../actions/turn.js";
import { addressOf } from "../ospec/address.js";
import { type Match, matchOf } from "../ospec/match.js";
import { excerpt } from "../text/grammar.js";
import { styled } from "../text/markup.js";
import { isOneOf, shownWord } from "../text/vocabulary.js";
import { type Refusal, requires } from "../validation/check.js";
import { living } from "../validation/reach.js";
import { detailNames } from "../world/details.js";
import type { Entity } from "../world/entity.js";
import { transientField } from "../world/fields.js";
import { the } from "../world/names.js";
import type { Arg, OspecArg } from "./args.js";
import { type Binding, bindBest, namesNothing } from "./bind.js";
import type { Chooser } from "./choose.js";
import { isPreposition, WORDS } from "./english.js";
import { grammarOf, type LooseReading, parseFor } from "./grammar.js";
import { Judge } from "./judge.js";
import { choicesAmong } from "./labels.js";
import { GAP, withoutArticles } from "./match.js";
import { says } from "./messages.js";
import { detailsInSight, inSight, Sight } from "./sight.js";
import { isInDoubt } from "./understand.js";

type Run = (turn: Turn, line: string) => Outcome;

const WORK_PER_CANDIDATE = 10;

/** What the line that ended a question would have been refused for, had it been the answer. */
export const UNANSWERED = transientField<{ readonly line: string; readonly refusal: Refusal }>("unanswered");

export const guessed = shown<{ actor: Entity; guess: string }>("guess", ({ guess }) =>
  styled("hint", `(${guess})`),
);
const askedFor = shown<{ actor: Entity; question: string }>("question", ({ question }) => question);

function onlyFit(actor: Entity, name: string, arg: OspecArg, { choosers }: Binding): Match | undefined {
  const chosenFor = (slot?: string): Chooser | undefined => choosers.find((chooser) => chooser.name === slot);
  const judge = new Judge(actor, arg, chosenFor(arg.with)?.chosen[0]?.target);
  const named = choosers.flatMap(({ chosen }) => chosen.map(({ target }) => target));
  const things = inSight(actor, chosenFor(arg.within)?.chosen[0]?.target).filter(
    (thing) => thing !== actor && !named.includes(thing),
  );
  actor.world.work.spend(WORK_PER_CANDIDATE * things.length);
  const suitsTheRest = (other: Entity): boolean =>
    choosers.every(
      (each) =>
        each.arg.with !== name ||
        each.chosen.some((match) => new Judge(actor, each.arg, other).seemsToSuit(match)),
    );
  const details = arg.details ? detailsInSight(actor).map(([match]) => match) : [];
  const fits: Match[] = [];
  for (const match of [...things.map((thing) => matchOf(thing, "it", "name")), ...details]) {
    if (!actor.world.work.hasSpare) return undefined;
    if (judge.seemsToSuit(match) && suitsTheRest(match.target)) fits.push(match);
  }
  const preferred = fits.filter((match) => judge.prefers(match));
  const likely = preferred.length ? preferred : fits;
  return likely.length && choicesAmong(actor, likely).length < 2 ? likely[0] : undefined;
}

/** The first gap filled. A second is cut off, to be asked about in its turn. */
function filled({ line, missing }: LooseReading, words: string): string {
  const [before = "", after = ""] = line.split(GAP);
  return before + words + (missing.length > 1 ? "" : after);
}

function questionFor(reading: LooseReading, arg: Arg): string {
  const verb = shownWord(reading.command.verb);
  const [lead = "", ...words] = filled(reading, "").split(" ").filter(Boolean);
  const isWord = /^\p{L}{2}/u.test(lead) && !verb.startsWith(lead.toLowerCase());
  const deed = excerpt([isWord ? lead.toLowerCase() : verb, ...words].join(" "));
  const names = arg.kind === "ospec" ? requires(arg.checks, living) && "person" : arg.names;
  return says.whatMissing({ kind: names || "thing", command: deed, isText: arg.kind === "text" });
}

/** What is to be said may be nearly anything, so `look at this mess` is a command only where there is a mess to look at. */
function isCommand(actor: Entity, line: string, arg: Arg): boolean {
  const { readings } = parseFor(actor, line);
  const command = readings[0]?.command;
  if (grammarOf(actor.world).mayHoldSecret(line)) return true;
  if (!command) return false;
  if (arg.kind !== "text") return !(arg.kind === "phrase" && arg.names === "place" && command.isImplied);
  const sight = new Sight(actor);
  return !command.minor && !isInDoubt(sight, bindBest(sight, readings));
}

function askFor(turn: Turn, reading: LooseReading, name: string, arg: Arg, run: Run): void {
  const { actor } = turn;
  turn.emit(askedFor, { actor, question: questionFor(reading, arg) });
  ask(turn, {
    answer(later, typed) {
      const line = typed.trim();
      const declining = arg.kind === "text" ? WORDS.cancel : [...WORDS.cancel, ...WORDS.no];
      if (!line || isOneOf(declining, line.toLowerCase())) return later.tell(says.neverMind());
      if (isCommand(actor, line, arg)) return "ignored";
      if (arg.kind !== "ospec") return run(later, filled(reading, line));
      const words = line.replace(/^(\S+) (?=\S)/, (all, first) => (isPreposition(first) ? "" : all));
      const args = { ...reading.args, [name]: withoutArticles(words) };
      const binding = bindBest(new Sight(actor), [{ ...reading, args }], true);
      if (!namesNothing(binding)) return run(later, filled(reading, words));
      const refusal = binding.stopped?.faults[0]?.();
      later.world.set(actor, UNANSWERED, refusal && { line: typed, refusal });
      return "ignored";
    },
  });
}

/** Goes on with a command that lacks an argument. `run` carries out the line once it has been completed. */
export function supplyMissing(turn: Turn, reading: LooseReading, binding: Binding, run: Run): Outcome {
  const { actor } = turn;
  const [name = "", another] = reading.missing;
  const arg = reading.command.args?.[name] as Arg;
  const match = arg.kind === "ospec" && !another ? onlyFit(actor, name, arg, binding) : undefined;
  if (!match) return askFor(turn, reading, name, arg, run);
  const detail = detailNames(actor, match.target, match.details).at(-1);
  const label = detail === undefined ? the(match.target) : says.detail({ detail });
  const link = reading.line.split(` ${GAP}`)[0]?.split(" ").slice(1).at(-1);
  turn.emit(guessed, { actor, guess: isPreposition(link) ? `${link} ${label}` : label });
  return run(turn, filled(reading, `"${addressOf(actor, match.target, match.details)}"`));
}
