import { MATCH, RUNNING, sittingAt } from "../../world/boards.js";
import type { ModuleApi } from "../module.js";
import type { Moment } from "../turn.js";
import { isPondered, setThinking } from "./bots.js";
import { keepPause, keepTime } from "./clock.js";

const RETRY = 5000;
/** Long enough for the player's own command to have set the computer thinking, if it is going to. */
const SETTLE = 100;

/** One timer for each board that is in use, and none for the rest. */
export class Watch {
  readonly #cancels = new Map<number, () => void>();

  constructor(private readonly api: ModuleApi) {}

  /** Looks at a board afresh, as its game has changed. */
  wake(id: number): void {
    this.#schedule(id, SETTLE);
  }

  #schedule(id: number, delay: number | undefined): void {
    this.#cancels.get(id)?.();
    if (delay === undefined) this.#cancels.delete(id);
    else
      this.#cancels.set(
        id,
        this.api.after(Math.ceil(delay), (moment) => this.#visit(moment, id)),
      );
  }

  #visit(moment: Moment, id: number): void {
    // This stands if the turn throws or cannot be saved.
    this.#schedule(id, RETRY);
    const { world } = moment;
    const board = world.entity(id);
    const sitting = board && sittingAt(board);
    if (!board) world.records.set(RUNNING, String(id), undefined);
    let delay = sitting && (sitting.state === "playing" ? keepTime : keepPause)(moment, sitting);
    // A game whose rules are not loaded waits for them.
    if (board?.get(MATCH) && !board.get(MATCH)?.result && sitting?.state !== "playing") delay = RETRY;
    // After a timeout or a restart, no command has set the computer thinking.
    if (board && delay && !isPondered(board)) setThinking(moment.as(board), board);
    moment.afterCommit(() => this.#schedule(id, delay));
  }
}
