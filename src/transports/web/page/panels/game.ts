import { plain } from "../../../../text/markup.js";
import { byId, commandButton, make, refill } from "../dom.js";
import { serverTime } from "../server-time.js";
import { Board, piece } from "./board.js";
import type { GameState } from "./game-state.js";

function seatsOf({ seats, state, turn }: GameState): HTMLElement[] {
  return seats.map(({ mark, name, you }) =>
    make(
      "li",
      { "aria-current": state === "playing" && mark === turn ? "true" : undefined },
      piece(mark),
      make("span", { class: "unseen" }, `${mark}: `),
      make(name ? "span" : "i", {}, you ? "You" : (name ?? "free seat")),
    ),
  );
}

/** The board, who sits at it, and the actions that belong to no cell. */
export class GamePanel {
  readonly #board = new Board();
  #clock: number | undefined;

  show(game: GameState | null): void {
    byId("game").hidden = !game;
    this.#countDown(game?.deadline ?? null);
    if (!game) return;
    byId("game").dataset.game = game.type;
    byId("game-title").textContent = game.title;
    byId("game-status").textContent = plain(game.status);
    byId("seats").replaceChildren(...seatsOf(game));
    this.#board.show(game);
    const buttons = game.actions
      .filter(({ cells }) => !cells.length)
      .map(({ kind, command, label }) =>
        commandButton(command, { class: kind === "accept" ? "primary" : undefined }, label),
      );
    refill(byId("game-actions"), ...buttons);
  }

  #countDown(deadline: number | null): void {
    const clock = byId("game-clock");
    clearInterval(this.#clock);
    clock.hidden = deadline === null;
    if (deadline === null) return;
    const tick = (): void => {
      const seconds = Math.max(0, Math.round((deadline - serverTime()) / 1000));
      clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")} left`;
    };
    tick();
    this.#clock = setInterval(tick, 1000);
  }
}
