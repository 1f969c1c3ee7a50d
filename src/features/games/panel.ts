import {
  addPanel,
  button,
  commandButton,
  labelled,
  make,
  type PanelFrame,
  type PanelView,
  plain,
  refill,
  setAttributes,
} from "#panel-kit";
import type { GameStateMessage, NearbyGamesMessage, SeatMessage } from "./feed-messages.js";
import { LABELS } from "./labels.js";
import { actionButtons } from "./panel/actions.js";
import { Board, isPictureOf } from "./panel/board.js";
import { Clock } from "./panel/clock.js";
import { seatLabel } from "./panel/seats.js";
import { Zones } from "./panel/zones.js";

const says = labelled(LABELS);

const isPlayedBy = (game: GameStateMessage | null): boolean =>
  game?.state === "playing" && game.seats.some(({ you }) => you);

/** A game of any kind: its board or its zones, who sits at it, and what the player can do. */
class GamePanel implements PanelView {
  readonly #board = new Board();
  readonly #clock = new Clock();
  readonly #zones = new Zones(() => this.#render());
  readonly #invitations = make("div", { id: "invitations" });
  readonly #title = make("h2", { id: "game-title", class: "caption" });
  readonly #seats = make("ul", { id: "seats" });
  readonly #tray = make("div", { id: "board-tray" }, this.#board.view);
  readonly #table = make("div", { id: "table", tabindex: "0", role: "group", "aria-label": says.table() });
  readonly #status = make("p", { id: "game-status" });
  readonly #actions = make("div", { id: "game-actions", class: "row" });
  readonly #zoom = button(
    () => this.#enlarge(),
    { id: "board-zoom", "aria-pressed": "false", hidden: "" },
    says.zoom(),
  );
  readonly #view = make("div", { id: "game-view" });
  #game: GameStateMessage | null = null;
  #nearby: NearbyGamesMessage = { boards: [], invitations: [], opponents: [] };

  readonly feeds = {
    "Game.State": (game: GameStateMessage | null): void => {
      const hasBegun = isPlayedBy(game) && !(isPlayedBy(this.#game) && game?.ospec === this.#game?.ospec);
      if (game?.ospec !== this.#game?.ospec && this.#zoom.ariaPressed === "true") this.#enlarge();
      this.#game = game;
      this.#clock.deadline = game?.deadline ?? null;
      this.#render();
      if (hasBegun) this.frame.attract();
    },
    "Nearby.Games": (nearby: NearbyGamesMessage): void => {
      const isInvited = nearby.invitations.length > this.#nearby.invitations.length;
      this.#nearby = nearby;
      this.#render();
      if (isInvited) this.frame.attract();
    },
  };

  constructor(private readonly frame: PanelFrame) {
    const words = make("div", { id: "game-words" }, this.#status, this.#clock.view, this.#board.hint);
    this.#view.append(this.#title, this.#seats, this.#tray, this.#table, words, this.#actions);
    frame.body.append(this.#invitations, this.#view);
    new ResizeObserver(() => this.#offerZoom()).observe(this.#board.view);
  }

  draws(grid: string, isOld: boolean): boolean {
    return isPictureOf(grid, isOld ? "any" : this.#game);
  }

  #render(): void {
    const game = this.#game;
    const { invitations } = this.#nearby;
    const banners = invitations.map(({ text, accept, decline }) =>
      make(
        "div",
        { class: "row" },
        make("p", {}, text),
        commandButton(accept, { class: "primary" }, says.accept()),
        commandButton(decline, {}, says.decline()),
      ),
    );
    refill(this.#invitations, ...banners);
    this.#view.hidden = !game;
    setAttributes(this.frame.body, {
      "data-game": game?.type,
      "data-cells": game?.cells.length ? "" : undefined,
    });
    if (game) this.#renderGame(game);
    this.frame.show(game !== null || invitations.length > 0);
    this.#offerZoom();
  }

  #renderGame(game: GameStateMessage): void {
    const { style } = this.frame.body;
    const hasBoard = game.cells.length > 0;
    const invited = this.#nearby.boards.find(({ ospec }) => ospec === game.ospec)?.invited ?? [];
    const label = (seat: SeatMessage): HTMLElement => seatLabel(game, seat, invited.includes(seat.mark));
    const place = (seat: SeatMessage): HTMLElement =>
      make("div", { class: seat.you ? "place own" : "place" }, label(seat), ...this.#zones.of(seat.mark));
    style.setProperty("--columns", `${game.width}`);
    style.setProperty("--rows", `${game.height}`);
    this.#title.textContent = game.title;
    this.#status.textContent = plain(game.status);
    this.#zones.game = game;
    this.#board.show(game);
    this.#tray.hidden = !hasBoard;
    this.#table.hidden = !game.zones.length;
    this.#seats.hidden = game.zones.length > 0;
    this.#seats.replaceChildren(...game.seats.map((seat) => make("li", {}, label(seat))));
    const places = (isOwn: boolean): HTMLElement[] =>
      game.zones.length ? game.seats.filter(({ you }) => you === isOwn).map(place) : [];
    refill(
      this.#table,
      make(
        "div",
        {},
        make("div", { class: "others" }, ...places(false)),
        make("div", { class: "middle" }, ...this.#zones.of(null)),
        ...places(true),
      ),
    );
    refill(this.#actions, ...this.#zones.buttons, ...actionButtons(game, this.#nearby), this.#zoom);
  }

  /** A large board's cells cannot all be a finger's width at once, so it can be enlarged and scrolled. */
  #offerZoom(): void {
    const cell = this.#board.view.offsetWidth / (this.#game?.width || 1);
    const least = Number.parseFloat(getComputedStyle(this.#zoom).minWidth);
    this.#zoom.hidden = !(cell && cell < least - 0.5) && this.#zoom.ariaPressed !== "true";
  }

  #enlarge(): void {
    const tray = this.#tray;
    this.#zoom.ariaPressed = String(tray.classList.toggle("enlarged"));
    tray.scrollTo((tray.scrollWidth - tray.clientWidth) / 2, (tray.scrollHeight - tray.clientHeight) / 2);
  }
}

addPanel({ id: "game", title: says.title, order: 10, open: (frame) => new GamePanel(frame) });
