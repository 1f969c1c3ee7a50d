import { OspecError } from "../ospec/ast.js";
import { blameOspec, type Match, matchOf, type Pool, type Scope } from "../ospec/match.js";
import { keyPath } from "../ospec/paths.js";
import { readNumber } from "../text/grammar.js";
import { hasOwnWords } from "../text/vocabulary.js";
import type { Refusal } from "../validation/check.js";
import { badOspec } from "../validation/phrasing.js";
import { Entity } from "../world/entity.js";
import type { OspecArg, PlainArg } from "./args.js";
import { type Answers, Chooser, type Doubt, NO_ANSWERS } from "./choose.js";
import { offerDetail } from "./details.js";
import { WORDS } from "./english.js";
import { Finder, scopeFor } from "./find.js";
import type { Found } from "./found.js";
import { Judge } from "./judge.js";
import type { Reading } from "./match.js";
import { withoutArticles } from "./match.js";
import { inEngineWords } from "./own-words.js";
import { findPhrase } from "./phrases.js";
import type { Sight } from "./sight.js";
import { costOfNames, UNKNOWN_NOUN } from "./word-costs.js";

/** A reading with its arguments looked for in the world. */
export interface Binding {
  readonly reading: Reading;
  readonly values: Record<string, unknown>;
  /** In the order of the declaration. */
  readonly choosers: readonly Chooser[];
  /** The argument that stops the command, if one does. */
  readonly stopped?: Chooser;
  readonly doubt?: Doubt;
}

export const refusalFor = (error: OspecError): Refusal => badOspec(error.message, error.source, error.column);

function plainValue(actor: Entity, arg: PlainArg, text: string): unknown {
  if (arg.kind === "number") return readNumber(text.toLowerCase());
  return arg.kind === "path" ? keyPath(text, actor) : text;
}

/** A name is tried as it was typed first, since the world's word for "of" may be a part of it. */
function find(finder: Finder, typed: string): Found[] {
  const found = findAsGiven(finder, typed);
  if (!hasOwnWords() || !found.some(({ unknown }) => unknown)) return found;
  const text = withoutArticles(inEngineWords(typed));
  const other = text === typed ? found : findAsGiven(finder, text);
  return other.some(({ unknown }) => unknown) ? found : other;
}

function findAsGiven(finder: Finder, text: string): Found[] {
  const { judge } = finder;
  try {
    const found = findPhrase(finder, text);
    const instead = found.some((each) => each.unknown) ? judge.arg.otherwise?.(judge.actor, text) : undefined;
    if (typeof instead === "string") return findPhrase(finder, instead);
    if (instead instanceof Entity) return [{ matches: [matchOf(instead, text, "path")] }];
    return instead ? [{ matches: [], unknown: true, fault: () => instead }] : found;
  } catch (error) {
    return faultOf(error);
  }
}

function faultOf(error: unknown): Found[] {
  if (!(error instanceof OspecError)) blameOspec(error);
  return [{ matches: [], unknown: true, fault: () => refusalFor(error) }];
}

function foundInstead({ arg, actor }: Judge, text: string, { options, args }: Reading): Found[] | undefined {
  try {
    const found = arg.instead?.(actor, text, { ...options, ...args });
    return found && ["length" in found ? { matches: found } : { matches: [], fault: () => found }];
  } catch (error) {
    return faultOf(error);
  }
}

const valueFrom = (arg: OspecArg, chosen: Pool): unknown => {
  const values = arg.details ? chosen : chosen.map((match) => match.target);
  return arg.several ? values : values[0];
};

const isEmpty = ({ chosen, doubt }: Chooser): boolean => !chosen.length && !doubt;

function bind(sight: Sight, scope: Scope, reading: Reading, answers: Answers, short: boolean): Binding {
  const { actor } = sight;
  const args = reading.command.args ?? {};
  // Not a spread, since adding to the result of one is slow.
  const values: Record<string, unknown> = Object.assign({}, reading.options);
  const begun: string[] = [];
  const made: Chooser[] = [];
  const finderFor = (judge: Judge, holder?: Entity): Finder =>
    new Finder(judge, scope, sight, holder, short && !reading.command.irreversible);
  const bindArg = (name: string, suits?: (match: Match) => boolean): Chooser | undefined => {
    const arg = args[name];
    const text = reading.args[name];
    if (!arg || text === undefined) return undefined;
    if (begun.includes(name)) return made.find((chooser) => chooser.name === name);
    begun.push(name);
    if (arg.kind !== "ospec") {
      values[name] = plainValue(actor, arg, text);
      return undefined;
    }
    const container =
      arg.within === undefined
        ? undefined
        : bindArg(
            arg.within,
            ({ target }) =>
              actor.world.work.hasSpare &&
              find(finderFor(new Judge(actor, arg), target), text).some(({ matches }) => matches.length),
          );
    if (container && !container.chosen.length) return undefined;
    const judge = new Judge(
      actor,
      arg,
      arg.with === undefined ? undefined : bindArg(arg.with)?.chosen[0]?.target,
    );
    const chooser = new Chooser(judge, name, answers, suits).choose(
      foundInstead(judge, text, reading) ?? find(finderFor(judge, container?.chosen[0]?.target), text),
    );
    values[name] = valueFrom(arg, chooser.chosen);
    made.push(chooser);
    return chooser;
  };
  const choosers: Chooser[] = [];
  for (const name in args) {
    const chooser = bindArg(name);
    if (chooser) choosers.push(chooser);
  }
  const stopped = choosers.find((chooser) => chooser.unknown && isEmpty(chooser)) ?? choosers.find(isEmpty);
  return { reading, values, choosers, stopped, doubt: choosers.find((chooser) => chooser.doubt)?.doubt };
}

const slotCount = ({ reading }: Binding): number => Object.keys(reading.args).length;
export const namesNothing = (binding: Binding): boolean => binding.stopped?.unknown === true;
/** Why names that were all found will not do. A name that was not found is left unworded, as its suggestion is dear. */
export const objection = (binding: Binding): Refusal | undefined =>
  namesNothing(binding) ? undefined : binding.stopped?.faults[0]?.();
const isNoContainer = (binding: Binding): boolean => objection(binding)?.cause === "not-a-container";
const givesWay = (binding: Binding): boolean => objection(binding)?.givesWay === true;
const passes = (binding: Binding): number =>
  binding.choosers.filter((chooser) => chooser.chosen.length || chooser.doubt).length;

/** `get all corpse` is about what is in it, if it is carried or cannot be taken. */
const meansContents = (later: Reading, { reading, stopped }: Binding): boolean =>
  later.command === reading.command &&
  stopped?.arg.within !== undefined &&
  later.args[stopped.arg.within] !== undefined &&
  Object.values(later.args).some((text) => WORDS.everything.includes(text.toLowerCase())) &&
  Object.keys(reading.args).length === 1;

/** Whether a later reading, which is also refused, explains the line better than an earlier one. */
function explainsBetter(later: Binding, earlier: Binding): boolean {
  if (givesWay(earlier) && later.reading.command !== earlier.reading.command) return true;
  if (meansContents(later.reading, earlier) && !namesNothing(earlier))
    return !namesNothing(later) && !isNoContainer(later);
  if (slotCount(later) > slotCount(earlier)) {
    // `get blue plum` is not `get blue from plum`; but `get gem box` may well meet a closed box.
    return namesNothing(earlier) && objection(later)?.cause === "closed";
  }
  if (namesNothing(earlier) !== namesNothing(later)) return namesNothing(earlier);
  // A `ship in a bottle` is not in a bottle.
  if (slotCount(later) < slotCount(earlier))
    return !namesNothing(later) && isNoContainer(earlier) && !(later.stopped?.detail && passes(earlier));
  return !namesNothing(later) && passes(later) > passes(earlier);
}

/** Once the words name things as they are, only another order of them is worth a try, or a longer name. */
function isWorthTrying(sight: Sight, reading: Reading, best: Binding): boolean {
  const slots = Object.keys(reading.args).length;
  // An unknown noun ends the search, unless one more argument might be the closed box that hides it.
  if (namesNothing(best)) return slots > slotCount(best) || costOfNames(sight, reading) < UNKNOWN_NOUN;
  if (givesWay(best) || meansContents(reading, best)) return true;
  return reading.command === best.reading.command
    ? slots <= slotCount(best)
    : slots < slotCount(best) && isNoContainer(best);
}

/** The first reading that works, or else the one whose refusal says most. With `short`, the start of a name will do. */
export function bindBest(
  sight: Sight,
  readings: readonly Reading[],
  short = false,
  answers = NO_ANSWERS,
): Binding {
  const { actor } = sight;
  const scope = scopeFor(actor);
  let best: Binding | undefined;
  for (const reading of readings) {
    if (best && !isWorthTrying(sight, reading, best)) continue;
    const binding = bind(sight, scope, reading, answers, short);
    if (!binding.stopped) return binding;
    if (!best || explainsBetter(binding, best)) best = binding;
  }
  return offerDetail(actor, best as Binding);
}
