// Other readings of a line that was not understood as it stands, in the order in which they are tried.

import type { Outcome, Turn } from "../../actions/turn.js";
import { isRefusal } from "../../validation/check.js";
import type { Entity } from "../../world/entity.js";
import { type Binding, bindBest } from "../choosing/bind.js";
import { NO_ANSWERS } from "../choosing/choose.js";
import { matchesFor } from "../choosing/phrases.js";
import { showsPage } from "../help/pages.js";
import { grammarOf, type Reading } from "../parsing/parse.js";
import {
  isPreposition,
  sentencesIn,
  splitMeans,
  type Wording,
  withOtherPrepositions,
  wordingsOf,
} from "./extra-words.js";
import { supplyMissing } from "./missing.js";
import { REPHRASERS } from "./rephrasers.js";
import { spelledOut } from "./short-forms.js";
import { commandsAllowed, takesText, understand } from "./understand.js";

/** A longer line is no slip of the tongue, and each try parses it again. */
const LONGEST_REPAIRED = 200;
const WORK_PER_TRY = 300;

/** What a line turned out to mean. */
export type Meaning =
  | {
      readonly line: string;
      readonly readings: readonly Reading[];
      readonly short: boolean;
      readonly isGuess?: boolean;
    }
  | { readonly commands: readonly string[] }
  | { readonly proceed: () => Outcome };

/** Whether some of its words name nothing, so that the line may mean something else. */
export const isInDoubt = (actor: Entity, { choosers, reading, values, stopped }: Binding): boolean =>
  choosers.some((chooser) => chooser.unknown) ||
  (!stopped && (reading.command.namesNothing?.(actor, values) ?? false));

class Repair {
  readonly #actor: Entity;
  readonly #wordings: readonly Wording[];
  /** A reading whose refusal says more than that of the line as typed. */
  #nearest: Meaning | undefined;

  constructor(
    private readonly turn: Turn,
    line: string,
    private readonly run: (turn: Turn, line: string) => Outcome,
  ) {
    this.#actor = turn.actor;
    this.#wordings = wordingsOf(line);
  }

  find(hadReading: boolean): Meaning | undefined {
    // `drop unicorn carefully` is refused for the unicorn, but `look apple.` for its dot.
    const isNear = !hadReading || /ly\b|please|again$/i.test(this.#wordings[0]?.line ?? "");
    const plainest = this.#wordings.slice(-2);
    return (
      this.#first(
        this.#wordings,
        (wording, at) => (at ? this.#try(wording, { isNear }) : undefined) ?? this.#rephrased(wording),
      ) ??
      this.#first(plainest, (wording) => this.#reworded(wording, false)) ??
      this.#sentences() ??
      this.#page() ??
      this.#first(this.#wordings, (wording) => this.#shortened(wording)) ??
      this.#first(plainest, (wording) => this.#reworded(wording, true)) ??
      this.#first(this.#wordings.toReversed(), ({ line }) => this.#completed(line, hadReading)) ??
      this.#first(withOtherPrepositions(plainest.at(-1)?.line ?? ""), (line) =>
        understand(this.#actor, line).readings.length ? undefined : this.#completed(line, true),
      ) ??
      this.#nearest
    );
  }

  #first<T>(all: Iterable<T>, attempt: (each: T, at: number) => Meaning | undefined): Meaning | undefined {
    let at = 0;
    for (const each of all) {
      const meaning = this.turn.world.work.hasSpare ? attempt(each, at++) : undefined;
      if (meaning) return meaning;
    }
    return undefined;
  }

  /** The meaning of a line, if all its words name something. */
  #try(
    { line, isCut, isLouder }: Wording,
    { short = false, mustWork = false, isNear = false } = {},
  ): Meaning | undefined {
    const actor = this.#actor;
    actor.world.work.spend(WORK_PER_TRY);
    const readings = understand(actor, line).readings.filter(
      (reading) =>
        !reading.command.secret &&
        !((isCut || isLouder) && takesText(reading)) &&
        !(isCut && reading.command.irreversible),
    );
    if (!readings.length) return undefined;
    const binding = bindBest(actor, readings, NO_ANSWERS, short);
    const meaning = { line, readings, short, isGuess: mustWork };
    if (!isInDoubt(actor, binding) && !(mustWork && binding.stopped)) return meaning;
    if (isNear) this.#nearest = meaning;
    return undefined;
  }

  #rephrased({ line, isCut }: Wording): Meaning | undefined {
    // Whatever the line stands for is to be done as quietly.
    const [, manner = "", words = line] = /^(quietly )(.+)$/i.exec(line) ?? [];
    return this.#first(this.turn.world.registry(REPHRASERS).all(), (rephraser) => {
      const said = rephraser.rephrase(this.#actor, words);
      if (said === undefined) return undefined;
      if (typeof said === "object")
        return isRefusal(said)
          ? { proceed: () => said }
          : this.#first(said, (each) => this.#try({ line: manner + each }, { mustWork: true }));
      const wording = { line: manner + said };
      return (
        this.#try(wording, { isNear: true }) ??
        this.#reworded({ ...wording, isCut }, false) ??
        this.#try(wording, { short: true }) ??
        this.#completed(wording.line, understand(this.#actor, wording.line).readings.length > 0)
      );
    });
  }

  #reworded(wording: Wording, short: boolean): Meaning | undefined {
    const found = this.#first(withOtherPrepositions(wording.line), (line) =>
      this.#try({ ...wording, line, isCut: true }, { short }),
    );
    const split = found ? undefined : splitMeans(wording.line);
    const isSeen = split && matchesFor(this.#actor, split.means).length > 0;
    return (
      found ?? (isSeen ? this.#try({ ...wording, line: split.line, isCut: true }, { short }) : undefined)
    );
  }

  #sentences(): Meaning | undefined {
    const startsCommand = (text: string): boolean =>
      commandsAllowed(this.#actor, understand(this.#actor, text)).length > 0;
    const commands = sentencesIn(this.#wordings[0]?.line ?? "", startsCommand);
    return commands.length > 1 && startsCommand(commands[0] ?? "") ? { commands } : undefined;
  }

  #page(): Meaning | undefined {
    const { lead, rest, commands } = understand(this.#actor, this.#wordings.at(-1)?.line ?? "");
    const isPage = !commands.length && rest.length === lead.length && showsPage(this.#actor, lead);
    return isPage ? this.#try({ line: `help ${lead}` }) : undefined;
  }

  #shortened(wording: Wording): Meaning | undefined {
    const line = spelledOut(this.#actor, understand(this.#actor, wording.line));
    if (line === undefined) return this.#try(wording, { short: true });
    if (typeof line !== "string") return { proceed: () => line };
    const whole = { ...wording, line };
    return (
      this.#try(whole, { isNear: true }) ??
      this.#rephrased(whole) ??
      this.#try(whole, { short: true }) ??
      this.#completed(line, understand(this.#actor, line).readings.length > 0)
    );
  }

  #completed(line: string, hadReading: boolean): Meaning | undefined {
    const parsed = understand(this.#actor, line);
    const found = parsed.fault ? undefined : supplyMissing(this.turn, parsed, this.run, hadReading);
    if (typeof found === "function") return { proceed: found };
    if (found && !hadReading)
      this.#nearest ??= { proceed: () => found.stopped?.faults.map((fault) => fault()) };
    return undefined;
  }
}

/** What a player meant by a line, if it can be worked out. It only reads. `run` carries out a line that has been completed. */
export function repair(
  turn: Turn,
  line: string,
  hadReading: boolean,
  run: (turn: Turn, line: string) => Outcome,
): Meaning | undefined {
  const { actor, world } = turn;
  if (!actor.isPlayer || line.length > LONGEST_REPAIRED || grammarOf(world).mayHoldSecret(line))
    return undefined;
  return new Repair(turn, line, run).find(hadReading);
}

/** `give red apple` was read as a receiver and a gift, but may be one name with the rest left out. */
export function asOneName(
  turn: Turn,
  line: string,
  { choosers, reading, stopped }: Binding,
  run: (turn: Turn, line: string) => Outcome,
): Meaning | undefined {
  const { actor } = turn;
  if (choosers.length < 2 || !actor.isPlayer || line.length > LONGEST_REPAIRED || !actor.world.work.hasSpare)
    return undefined;
  const parsed = understand(actor, line);
  if (
    parsed.rest.split(" ").some(isPreposition) ||
    reading.command.irreversible ||
    stopped?.faults[0]?.().cause === "pronoun"
  )
    return undefined;
  const found = supplyMissing(turn, parsed, run, true);
  return typeof found === "function" ? { proceed: found } : undefined;
}
