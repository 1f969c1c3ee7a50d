import { listed, tally } from "../../text/grammar.js";
import type { Lose } from "./things.js";

const COUNTED = ["player", "thing", "letter", "notice", "house"] as const;

/** What a run carried over, and for each player, house or board what it could not. */
export class Report {
  /** How many of the players an earlier run brought. */
  importedBefore = 0;
  readonly #counts = new Map<string, number>();
  readonly #entries = new Map<string, { outcome?: string; lost: Map<string, number> }>();

  count(what: (typeof COUNTED)[number], count = 1): void {
    this.#counts.set(what, (this.#counts.get(what) ?? 0) + count);
  }

  /** Starts a subject's entry. One with no `outcome` is shown only if it loses something. */
  about(subject: string, outcome?: string): Lose {
    const entry = this.#entries.get(subject) ?? { lost: new Map<string, number>() };
    this.#entries.set(subject, { ...entry, outcome: outcome ?? entry.outcome });
    return (what) => void entry.lost.set(what, (entry.lost.get(what) ?? 0) + 1);
  }

  get lines(): string[] {
    return [...this.#entries].flatMap(([subject, { outcome, lost }]) => [
      ...(outcome || lost.size ? [`${subject}:${outcome ? ` ${outcome}` : ""}`] : []),
      ...Array.from(
        lost,
        ([what, times]) => `  Not carried over: ${what}${times > 1 ? ` (${times} times)` : ""}.`,
      ),
    ]);
  }

  get totals(): string {
    return listed(COUNTED.map((what) => tally(this.#counts.get(what) ?? 0, what)));
  }
}
