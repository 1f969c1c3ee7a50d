// One pass over the readings of a line, from the cheapest to the dearest. It ends at the first whose names are all found.

import type { Outcome, Turn } from "../actions/turn.js";
import { mayUse } from "../validation/roles.js";
import { keeping } from "../world/lists.js";
import { type Binding, bindBest, objection } from "./bind.js";
import { isPreposition } from "./english.js";
import {
  commandsAllowed,
  grammarOf,
  LONGEST_LOOSE,
  type LooseReading,
  type Parsed,
  parseFor,
} from "./grammar.js";
import { byStage, INTERPRETERS } from "./interpreters.js";
import { COST, type Reading } from "./match.js";
import { matchesFor } from "./phrases.js";
import { spelledOut } from "./short-forms.js";
import type { Sight } from "./sight.js";
import { costOfNames, UNKNOWN_NOUN } from "./word-costs.js";
import { textOf } from "./wordings.js";

const WORK_PER_READING = 60;
const WORK_PER_BINDING = 300;

/** A command with its names looked for. */
export interface Order {
  readonly line: string;
  readonly binding: Binding;
  /** The start of a name will do. */
  readonly short?: boolean;
  /** The player is shown the command that was taken to be meant. */
  readonly isGuess?: boolean;
}

/** What a line means: a command, or whatever an interpreter has already made of it. */
export type Meaning = Order | { readonly outcome: Outcome };

/** Readings that took the same liberties. Their cost is that of the liberties and of the words of their names. */
interface Candidate {
  readonly readings: readonly [LooseReading, ...LooseReading[]];
  readonly cost: number;
  readonly isGuess: boolean;
}

/** Whether some of its words name nothing, so that the line may mean something else. */
export const isInDoubt = ({ actor }: Sight, { choosers, reading, values, stopped }: Binding): boolean =>
  choosers.some((chooser) => chooser.unknown) ||
  (!stopped &&
    !(reading as LooseReading).missing?.length &&
    (reading.command.namesNothing?.(actor, values) ?? false));

/** `give red apple` was read as a receiver and a gift, but may be one name with the rest left out. */
const mayBeOneName = (binding: Binding, { rest }: Parsed): boolean =>
  binding.stopped !== undefined &&
  binding.choosers.length > 1 &&
  !rest.split(" ").some(isPreposition) &&
  objection(binding)?.cause !== "pronoun";

/** How far the words of the best reading are from naming anything. */
const strangeness = (sight: Sight, readings: readonly Reading[]): number =>
  Math.min(...readings.map((reading) => costOfNames(sight, reading) % UNKNOWN_NOUN));

function candidatesFor(sight: Sight, parsed: Parsed, hasReading: boolean): Candidate[] {
  const { actor } = sight;
  // Plain words fit anywhere, so a line that has a reading is asked for more only if all that it gives is names.
  const mayRead = ({ command, args, missing }: LooseReading): boolean =>
    mayUse(actor, command) &&
    !(
      hasReading &&
      missing.length &&
      Object.keys(args).some((name) => command.args?.[name]?.kind !== "ospec")
    );
  const candidates: Candidate[] = [];
  // A verb that the world does without is no command, and not another way to say one that it has.
  if (actor.world.leftOut.verbs.has(parsed.lead)) return candidates;
  for (const group of parsed.loose().groups) {
    actor.world.work.spend(WORK_PER_READING * group.length);
    const readings = keeping(group, mayRead) as Candidate["readings"];
    if (!readings.length) continue;
    const [{ synonym, cost, missing, isRenamed }] = readings;
    // `describe` is `look` to a player, who is told so. A builder's slip in a builder's command is not a player's wish.
    const isStaffWord = isRenamed && parsed.commands.some(({ role }) => role);
    const isGuess = synonym?.isGuess ?? (isStaffWord && parsed.rest.includes(" "));
    if ((isStaffWord && actor.isBuilder) || (isGuess && missing.length)) continue;
    const names = Math.min(...readings.map((reading) => costOfNames(sight, reading)));
    // As it stands the line has been tried, so all that is left to it is a short name.
    candidates.push({
      readings,
      isGuess,
      cost: cost + Math.max(names, hasReading && !cost ? COST.shortName : 0),
    });
  }
  return candidates.sort((a, b) => a.cost - b.cost);
}

function bindCandidate(sight: Sight, { readings, isGuess }: Candidate): Order | undefined {
  const [{ means }] = readings;
  if (means !== undefined && !matchesFor(sight.actor, means).length) return undefined;
  sight.actor.world.work.spend(WORK_PER_BINDING);
  const binding = bindBest(sight, readings, !isGuess);
  return { line: (binding.reading as LooseReading).line, binding, short: !isGuess, isGuess };
}

/** A guess, or a command that has yet to be completed, is taken only if what it names will do. */
function firstUnderstood(sight: Sight, candidates: readonly Candidate[]): Order | undefined {
  for (const candidate of candidates) {
    if (candidate.cost >= UNKNOWN_NOUN || !sight.actor.world.work.hasSpare) break;
    const order = bindCandidate(sight, candidate);
    const mustWork = candidate.isGuess || candidate.readings[0].missing.length > 0;
    if (order && !(mustWork && order.binding.stopped) && !isInDoubt(sight, order.binding)) return order;
  }
  return undefined;
}

/** Goes through the readings of a line that was not understood as it stands. An interpreter's own line `mayAsk` no other. */
function pass(
  turn: Turn,
  sight: Sight,
  line: string,
  typed: Order | undefined,
  mayAsk: boolean,
): { meaning?: Meaning; nearest?: Order } {
  const { actor, world } = turn;
  const parsed = parseFor(actor, line);
  const { wordings } = parsed.loose();
  let nearest: Order | undefined;

  function standIn(other: string, asks: boolean, isGuess = false): Meaning | undefined {
    const { readings } = parseFor(actor, other);
    const order = readings.length ? { line: other, binding: bindBest(sight, readings), isGuess } : undefined;
    if (order && !isInDoubt(sight, order.binding))
      return isGuess && order.binding.stopped ? undefined : order;
    const found = isGuess ? {} : pass(turn, sight, other, order, asks);
    nearest ??= found.nearest;
    return found.meaning;
  }

  /** A first word that is no verb may be the name of an exit, or with `isShort` the start of that or of a verb. */
  function respelt(isShort: boolean): Meaning | undefined {
    for (const { adverbs, words } of typed ? [] : wordings) {
      const [lead, rest] = [words[0]?.text.toLowerCase() ?? "", textOf(words.slice(1))];
      if (grammarOf(world).formsFor(lead).length) continue;
      const whole = isShort ? spelledOut(actor, lead, rest) : lead;
      if (typeof whole === "object") return { outcome: whole };
      const other = [...adverbs, whole, rest].join(" ").trim();
      const meaning =
        whole && other !== line && parseFor(actor, other).lead !== lead && standIn(other, isShort);
      if (meaning) return meaning;
    }
    return undefined;
  }

  function interpreted(): Meaning | undefined {
    const { words = [], adverbs = [] } = wordings.at(-1) ?? {};
    const plain = textOf(words);
    for (const interpreter of world.registry(INTERPRETERS).derived(byStage).unknown) {
      if (interpreter.concerns?.(actor, line) === false) continue;
      const outcome = interpreter.interpret(turn, line, plain);
      if (outcome === "ignored") continue;
      if (!outcome || !("instead" in outcome)) return { outcome };
      // The command is done as quietly as the player asked, if it can be.
      const quietly = [...adverbs, outcome.instead].join(" ");
      const isQuiet =
        parseFor(actor, quietly).readings.length || (!outcome.isGuess && wordings[0]?.adverbs.length);
      const meaning = standIn(isQuiet ? quietly : outcome.instead, false, outcome.isGuess);
      if (meaning) return meaning;
    }
    return undefined;
  }

  // The interpreters come before any reading that changes or adds to the words after a verb of the world's own.
  const isVerb = commandsAllowed(actor, parseFor(actor, textOf(wordings[0]?.words ?? []))).length > 0;
  const isSure = ({ cost, readings: [first] }: Candidate): boolean =>
    first.synonym ? !isVerb || first.cost < COST.kindred : cost < COST.kindred;
  const candidates = candidatesFor(sight, parsed, typed !== undefined);
  const meaning =
    respelt(false) ??
    firstUnderstood(sight, candidates.filter(isSure)) ??
    (mayAsk ? (interpreted() ?? respelt(true)) : undefined) ??
    firstUnderstood(
      sight,
      candidates.filter((each) => !isSure(each)),
    );
  if (meaning || nearest) return { meaning, nearest };
  // The refusal is that of the reading with the fewest strange words, so `drop unicorn carefully` names the unicorn alone.
  let least = typed ? strangeness(sight, parsed.readings) : Infinity;
  for (const candidate of candidates.sort((a, b) => a.readings[0].cost - b.readings[0].cost)) {
    const { readings, isGuess } = candidate;
    const strange = isGuess ? Infinity : strangeness(sight, readings);
    const order = strange < least ? bindCandidate(sight, candidate) : undefined;
    if (order) [nearest, least] = [order, strange];
  }
  return { nearest: nearest ?? typed };
}

/** What a line means, given how it was bound as it stands, if it could be. Only a player's line is given liberties. */
export function understand(
  turn: Turn,
  sight: Sight,
  line: string,
  parsed: Parsed,
  binding?: Binding,
): Meaning | undefined {
  const typed = binding && { line, binding };
  const isDoubted = !binding || isInDoubt(sight, binding);
  if (!isDoubted && !mayBeOneName(binding, parsed)) return typed;
  if (!turn.actor.isPlayer || line.length > LONGEST_LOOSE || parsed.mayHoldSecret) return typed;
  if (!isDoubted) {
    const isUnfinished = ({ readings: [{ cost }] }: Candidate): boolean => cost === COST.gap;
    return firstUnderstood(sight, candidatesFor(sight, parsed, true).filter(isUnfinished)) ?? typed;
  }
  const { meaning, nearest } = pass(turn, sight, line, typed, true);
  return meaning ?? nearest;
}
