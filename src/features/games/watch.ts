import type { ModuleApi, TurnContext } from "../../sdk.js";
import { MATCH, RUNNING, sessionAt } from "./boards.js";
import { isSearching, startSearch } from "./bots.js";
import { keepPause, keepTime, resetTime } from "./clock.js";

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
        this.api.after(Math.ceil(delay), (ctx) => this.#visit(ctx, id)),
      );
  }

  #visit(ctx: TurnContext, id: number): void {
    // This stands if the turn throws.
    this.#schedule(id, RETRY);
    const { world } = ctx;
    const board = world.entity(id);
    if (board && world.journal.isReadOnly) {
      resetTime(ctx, board);
      return;
    }
    const session = board && sessionAt(board);
    if (!board) world.records.set(RUNNING, String(id), undefined);
    let delay = session && (session.state === "playing" ? keepTime : keepPause)(ctx, session);
    // A game whose rules are not loaded waits for them.
    if (board?.get(MATCH) && !board.get(MATCH)?.result && session?.state !== "playing") delay = RETRY;
    // After a timeout or a restart, no command has set the computer thinking.
    if (board && delay && !isSearching(board)) startSearch(ctx.as(board), board);
    ctx.afterCommit(() => this.#schedule(id, delay));
  }
}
