import type { Seat, Verdict } from "../referee.js";
import { withAsides, withinTurn } from "./history.js";
import type { Action, GameTurn, Match, MatchEvent, OuterTurn, Progress, Result } from "./match.js";

/** Builds the next version of a match, handing out ids and gathering the events. The match it was given is left alone. */
export class Recorder implements Progress {
  readonly events: MatchEvent[] = [];

  constructor(
    public match: Match,
    readonly now: number,
  ) {}

  update(change: Partial<Match>): void {
    this.match = { ...this.match, ...change };
  }

  /** Changes the outer turn in progress. */
  amendTurn(change: (turn: OuterTurn) => OuterTurn): void {
    const turn = change(this.match.turns.at(-1) as OuterTurn);
    this.update({ turns: this.match.turns.with(-1, turn) });
  }

  beginTurn(): void {
    const turn = this.#newTurn(this.match.position.side);
    this.update({ turns: [...this.match.turns, turn] });
  }

  beginNestedTurn(): void {
    const inner = this.#newTurn(this.match.position.side);
    this.amendTurn((turn) => withinTurn(turn, (holder) => ({ ...holder, nested: [inner] })));
  }

  /** Adds a move to the innermost turn. */
  logMove(entry: Omit<Action, "id" | "at">): Action {
    const action = { ...this.#stamp(), ...entry };
    this.amendTurn((turn) =>
      withinTurn(turn, (inner) => ({ ...inner, actions: [...inner.actions, action] })),
    );
    return action;
  }

  logAside(entry: Omit<Action, "id" | "at">): Action {
    const action = { ...this.#stamp(), ...entry };
    this.amendTurn((turn) => withAsides(turn, [action]));
    return action;
  }

  /** Nothing played so far can be taken back, so the ways back are dropped. */
  settle(): void {
    const { turns } = this.match;
    this.update({
      settled: turns.length,
      turns: turns.map((turn) => (turn.back ? { ...turn, back: undefined } : turn)),
    });
  }

  /** Tells whose turn it now is. */
  ask(seats: readonly Seat[]): void {
    for (const side of seats) this.events.push({ type: "turn", side });
  }

  end(outcome: Verdict, cause: Result["cause"]): void {
    const result = { ...outcome, cause, at: this.now };
    this.update({ result, offer: undefined, undone: [] });
    this.events.push({ type: "ended", result });
  }

  #newTurn(side: Seat): GameTurn {
    return { ...this.#stamp(), side, actions: [] };
  }

  #stamp(): { id: number; at: number } {
    this.update({ lastId: this.match.lastId + 1 });
    return { id: this.match.lastId, at: this.now };
  }
}
