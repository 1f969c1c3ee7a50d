// Guesses what was left out where one thing fits, and says so. Otherwise it asks.

import { shown } from "../../actions/events.js";
import { ask, type Outcome, type Turn } from "../../actions/turn.js";
import { addressOf } from "../../ospec/address.js";
import { type Match, matchOf } from "../../ospec/match.js";
import { excerpt } from "../../text/grammar.js";
import { styled } from "../../text/markup.js";
import { type Refusal, requires } from "../../validation/check.js";
import { living } from "../../validation/reach.js";
import type { Entity } from "../../world/entity.js";
import { transientField } from "../../world/fields.js";
import { the } from "../../world/names.js";
import type { Arg, OspecArg } from "../args.js";
import { type Binding, bindBest, namesNothing } from "../choosing/bind.js";
import { type Chooser, NO_ANSWERS } from "../choosing/choose.js";
import { Judge } from "../choosing/judge.js";
import { choicesAmong } from "../choosing/labels.js";
import { detailsInSight, inSight } from "../choosing/loose.js";
import { commandRefusal } from "../command.js";
import { grammarOf, type Parsed } from "../parsing/parse.js";
import { isPreposition } from "./extra-words.js";
import { filled, GAP, type Gapped, gapsIn } from "./gaps.js";
import { understand } from "./understand.js";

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
  const details = arg.details ? [...detailsInSight(actor)].map(([match]) => match) : [];
  const fits: Match[] = [];
  for (const match of [...things.map((thing) => matchOf(thing, "it", "name")), ...details]) {
    if (!actor.world.work.hasSpare) return undefined;
    if (judge.seemsToSuit(match) && suitsTheRest(match.target)) fits.push(match);
  }
  const preferred = fits.filter((match) => judge.prefers(match));
  const likely = preferred.length ? preferred : fits;
  return likely.length && choicesAmong(actor, likely).length < 2 ? likely[0] : undefined;
}

function questionFor({ template, reading: { command }, missing }: Gapped, arg: Arg): string {
  const [before = "", after = ""] = template.split(GAP);
  const words = `${before.trim()}${missing.length > 1 ? "" : after}`.replace(/^\S+/, (word) =>
    /^\p{L}{2}/u.test(word) && !command.verb.startsWith(word.toLowerCase())
      ? word.toLowerCase()
      : command.verb,
  );
  const isPerson = arg.kind === "ospec" ? requires(arg.checks, living) : missing[0] === "name";
  const opening = isPerson ? "Whom" : command.group === "Moving" && arg.kind !== "ospec" ? "Where" : "What";
  return `${opening} do you want to ${excerpt(words)}?${arg.kind === "text" ? ' Type it, or "cancel".' : ""}`;
}

/** What is to be said may be nearly anything, so only a word such as `look` or `north` is taken for a command. */
function isCommand(actor: Entity, line: string, arg: Arg): boolean {
  const [reading] = understand(actor, line).readings;
  if (grammarOf(actor.world).mayHoldSecret(line)) return true;
  if (!reading || (reading.command.verb === "walk" && arg.kind === "phrase")) return false;
  return (
    arg.kind !== "text" ||
    (!line.includes(" ") && ["Looking", "Moving", "You"].includes(reading.command.group ?? ""))
  );
}

function askFor(turn: Turn, gapped: Gapped, arg: Arg, run: Run): void {
  const { actor } = turn;
  turn.emit(askedFor, { actor, question: questionFor(gapped, arg) });
  ask(turn, {
    answer(later, typed) {
      const line = typed.trim();
      const isDeclined =
        arg.kind === "text" ? /^cancel$/i : /^(?:cancel|no|none|nothing|nobody|no one|never ?mind)$/i;
      if (!line || isDeclined.test(line)) return later.tell("Never mind, then.");
      if (isCommand(actor, line, arg)) return "ignored";
      if (arg.kind !== "ospec") return run(later, filled(gapped, line));
      const words = line.replace(/^(\S+) (?=\S)/, (all, first) => (isPreposition(first) ? "" : all));
      const name = gapped.missing[0] as string;
      const reading = {
        ...gapped.reading,
        args: { ...gapped.reading.args, [name]: words.replace(/^(?:the|an?|some) /i, "") },
      };
      const binding = bindBest(actor, [reading], NO_ANSWERS, true);
      if (!namesNothing(binding)) return run(later, filled(gapped, words));
      const refusal = binding.stopped?.faults[0]?.();
      later.world.set(actor, UNANSWERED, refusal && { line: typed, refusal });
      return "ignored";
    },
  });
}

/** How to go on with a command that lacks an argument, or why what it does have will not do. Plain words fit anywhere, so `namesOnly` leaves out the forms that have them. */
export function supplyMissing(
  turn: Turn,
  parsed: Parsed,
  run: Run,
  namesOnly = false,
): (() => Outcome) | Binding | undefined {
  const { actor } = turn;
  const isNames = ({ reading: { command, args } }: Gapped): boolean =>
    Object.keys(args).every((name) => command.args?.[name]?.kind === "ospec");
  const gaps = gapsIn(actor, parsed).filter((gapped) => !namesOnly || isNames(gapped));
  const readings = gaps.map(({ reading }) => reading);
  if (!readings.length) return undefined;
  const exact = bindBest(actor, readings, NO_ANSWERS);
  const binding = namesNothing(exact) ? bindBest(actor, readings, NO_ANSWERS, true) : exact;
  if (binding.stopped) return binding;
  if (binding.choosers.some(({ unknown }) => unknown)) return undefined;
  const gapped = gaps.find(({ reading }) => reading.args === binding.reading.args) as Gapped;
  const [name = ""] = gapped.missing;
  const { command } = gapped.reading;
  const arg = command.args?.[name] as Arg;
  return () => {
    const forbidden = commandRefusal(actor, command);
    if (forbidden) return forbidden;
    const match =
      arg.kind === "ospec" && gapped.missing.length === 1 ? onlyFit(actor, name, arg, binding) : undefined;
    if (!match) return askFor(turn, gapped, arg, run);
    const label = match.details.length ? `the ${match.details.at(-1)}` : the(match.target);
    const link = gapped.template.split(` ${GAP}`)[0]?.split(" ").slice(1).at(-1) ?? "";
    turn.emit(guessed, { actor, guess: isPreposition(link) ? `${link} ${label}` : label });
    return run(turn, filled(gapped, `"${addressOf(actor, match.target, match.details)}"`));
  };
}
