import { draw, labelled, make, type Point, refill, setAttributes, walkByArrows } from "#panel-kit";
import type { ActionMessage, CellMessage, GameStateMessage } from "../feed-messages.js";
import { LABELS } from "../labels.js";

const says = labelled(LABELS);

const SHAPES = new Map([
  ["X", "M-6-6 6 6M6-6-6 6"],
  ["O", "M0-6.6a6.6 6.6 0 1 0 .01 0z"],
]);

/** Each side has a shape as well as a colour. */
export function piece(mark: string): SVGElement {
  const shape = SHAPES.get(mark);
  return draw(
    "svg",
    { class: "piece", "data-side": mark.toUpperCase(), viewBox: "-12 -12 24 24", "aria-hidden": "true" },
    draw("circle", { r: "10" }),
    shape ? draw("path", { d: shape }) : draw("text", {}, mark),
  );
}

/** The lines between cells, and the coordinates along the top and down the left. */
function backdrop({ width, height, cells, links }: GameStateMessage): Element[] {
  const centres = new Map(cells.map(({ key, x, y }) => [key, `${x + 0.5} ${y + 0.5}`]));
  const d = links.map((link) => `M${link.map((key) => centres.get(key)).join(" ")}`).join("");
  const ruler = (name: string, length: number): HTMLElement =>
    make(
      "div",
      { class: name, "aria-hidden": "true" },
      ...Array.from({ length }, (_, n) => make("i", { "data-n": `${n}` })),
    );
  const lines = draw(
    "svg",
    { class: "lines", viewBox: `0 0 ${width} ${height}`, "aria-hidden": "true" },
    draw("path", { d }),
  );
  return [lines, ruler("columns", width), ruler("rows", height)];
}

/** Draws any board. What a cell does when clicked comes from the game's list of possible actions alone. */
export class Board {
  readonly view = make("fieldset", { id: "board", "aria-label": says.cells() });
  readonly hint = make("p", { id: "game-hint", class: "aside", "aria-live": "polite" });
  #points = new Map<HTMLElement, Point>();
  #buttons = new Map<string, HTMLButtonElement>();
  #shape = "";
  #game: GameStateMessage | undefined;
  /** The first cell of a move that takes two clicks. */
  #lifted: string | undefined;

  constructor() {
    walkByArrows(this.view, () => this.#points);
    this.view.addEventListener("keydown", (event) => {
      if (event.key !== "Escape" || !this.#lifted) return;
      event.stopPropagation();
      this.#lift(undefined);
    });
  }

  show(game: GameStateMessage): void {
    const shape = JSON.stringify([game.type, game.width, game.cells.map(({ key }) => key), game.links]);
    if (shape !== this.#shape) this.#lay(game);
    this.#game = game;
    this.#shape = shape;
    this.#lift(this.#lifted);
  }

  #lay(game: GameStateMessage): void {
    const { view } = this;
    setAttributes(view, { "data-game": game.type, "data-linked": game.links.length ? "" : undefined });
    this.#buttons = new Map(game.cells.map((cell, n) => [cell.key, this.#buttonFor(cell, n === 0)]));
    this.#points = new Map(game.cells.map((cell) => [this.#buttons.get(cell.key) as HTMLElement, cell]));
    refill(view, ...backdrop(game), ...this.#buttons.values());
  }

  #buttonFor({ key, x, y }: CellMessage, isFirst: boolean): HTMLButtonElement {
    const button = make("button", { type: "button", "data-cell": key, tabindex: isFirst ? "0" : "-1" });
    button.style.gridArea = `${y + 1} / ${x + 1}`;
    // A cell that has a command is left for the page to send.
    button.addEventListener("click", (event) => {
      if (button.dataset.command) return;
      event.stopPropagation();
      this.#lift(key === this.#lifted ? undefined : key);
    });
    return button;
  }

  #lift(key: string | undefined): void {
    const game = this.#game;
    if (!game) return;
    const moves = game.actions.filter(({ cells }) => cells.length === 2);
    const movable = new Set(moves.map(({ cells }) => cells[0]));
    const lifted = movable.has(key) ? key : undefined;
    this.#lifted = lifted;
    const offers = new Map<string | undefined, ActionMessage>();
    for (const action of game.actions) {
      const { cells, line } = action;
      if (cells.length === 1 && !lifted) for (const cell of line ?? cells) offers.set(cell, action);
      if (cells.length === 2 && cells[0] === lifted) offers.set(cells[1], action);
    }
    for (const cell of game.cells) this.#paint(game, cell, offers.get(cell.key), movable.has(cell.key));
    const hint = lifted ? says.chooseTarget({ cell: lifted }) : says.choosePiece();
    this.hint.textContent = moves.length ? hint : "";
  }

  #paint(
    game: GameStateMessage,
    { key, mark }: CellMessage,
    action: ActionMessage | undefined,
    isMovable: boolean,
  ): void {
    const button = this.#buttons.get(key) as HTMLButtonElement;
    const isLast = game.last.includes(key);
    const isWinning = game.winning.includes(key);
    const isTarget = action?.cells.at(-1) === key;
    const notes = [
      mark ?? says.empty(),
      isLast && says.justChanged(),
      isWinning && says.winningLine(),
      action && says.action({ kind: action.kind }),
    ];
    if (button.dataset.mark !== (mark ?? undefined)) button.replaceChildren(...(mark ? [piece(mark)] : []));
    setAttributes(button, {
      "data-mark": mark ?? undefined,
      "data-command": action?.command,
      "aria-label": [key, ...notes.filter(Boolean)].join(", "),
      "aria-disabled": action || isMovable ? undefined : "true",
      "aria-pressed": isMovable ? String(key === this.#lifted) : undefined,
      class: [isLast && "last", isWinning && "winning", isTarget && "target"].filter(Boolean).join(" "),
    });
  }
}

/** Whether a grid of text is a picture of this very position. It begins with the numbers of its columns. */
export function isPictureOf(grid: string, game: GameStateMessage | null | "any"): boolean {
  const [heading = "", ...rows] = grid.split("\n");
  if (!game || !/^ +0 +1\b/.test(heading)) return false;
  if (game === "any") return true;
  const pieces = rows.map((row) => row.replace(/^ *\d*|[\s.|+-]/g, "")).join("");
  const inOrder = game.cells.toSorted((a, b) => a.y - b.y || a.x - b.x);
  return (
    heading.trim().split(/ +/).length === game.width &&
    pieces === inOrder.map(({ mark }) => mark ?? "").join("")
  );
}
