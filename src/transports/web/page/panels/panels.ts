import type { CarriedThing, RoomInfo } from "../../../../commands/feed-messages.js";
import { byId } from "../dom.js";
import { GamePanel } from "./game.js";
import type { GameState } from "./game-state.js";
import { showInventory } from "./inventory.js";
import { showRoom } from "./room.js";

/** The panels beside the text. On a narrow screen they are drawers, of which one is open at a time. */
export class Panels {
  readonly #game = new GamePanel();
  readonly #handles = new Map(
    Array.from(byId("drawers").querySelectorAll("button"), (handle) => [
      handle.getAttribute("aria-controls") ?? "",
      handle,
    ]),
  );
  #open: string | undefined;
  #wasPlaying = false;

  constructor() {
    for (const [id, handle] of this.#handles)
      handle.addEventListener("click", () => this.#pull(id === this.#open ? undefined : id));
  }

  get showsBoard(): boolean {
    return byId("board").offsetParent !== null;
  }

  receive(name: string, value: unknown): void {
    if (name === "Room.Info") showRoom(value as RoomInfo);
    else if (name === "Char.Inventory.Tree") showInventory((value as { items: CarriedThing[] }).items);
    else if (name === "Game.State") this.#showGame(value as GameState | null);
  }

  #showGame(game: GameState | null): void {
    this.#game.show(game);
    this.#handles.get("game")?.toggleAttribute("hidden", !game);
    const isPlaying = game?.state === "playing" && game.seats.some(({ you }) => you);
    if (isPlaying && !this.#wasPlaying) this.#pull("game");
    if (!game && this.#open === "game") this.#pull(undefined);
    this.#wasPlaying = isPlaying;
  }

  #pull(open: string | undefined): void {
    this.#open = open;
    for (const [id, handle] of this.#handles) {
      handle.ariaExpanded = String(id === open);
      byId(id).classList.toggle("open", id === open);
    }
  }
}
