import { button, type Child, commandButton, draw, labelled, make, menuButton } from "#panel-kit";
import type { ActionMessage, GameStateMessage, ItemMessage, ZoneMessage } from "../feed-messages.js";
import { LABELS } from "../labels.js";
import { itemFor } from "./actions.js";

const says = labelled(LABELS);

/** Where the pips of each face of a die are, on a grid of three by three. */
const PIPS = ["", "4", "08", "048", "0268", "02468", "023568"];
const MAX_BACKS = 6;

function faceOf({ face, value }: ItemMessage, kind: ZoneMessage["kind"]): Child {
  const pips = kind === "dice" ? PIPS[value ?? 0] : undefined;
  if (!pips) return make("b", { "data-face": face });
  const dots = Array.from(pips, (at) =>
    draw("circle", { cx: `${Number(at) % 3}`, cy: `${Math.floor(Number(at) / 3)}`, r: "0.33" }),
  );
  return draw("svg", { viewBox: "-0.8 -0.8 3.6 3.6", "aria-hidden": "true" }, ...dots);
}

function backs({ hidden }: ZoneMessage): HTMLElement[] {
  const shown = Array.from({ length: Math.min(hidden, MAX_BACKS) }, () => make("i"));
  return hidden
    ? [
        make(
          "li",
          { class: "backs" },
          ...shown,
          `${hidden}`,
          make("span", { class: "unseen" }, ` ${says.hidden()}`),
        ),
      ]
    : [];
}

/** Draws the cards, dice and counters of any game. What a tap does comes from its list of possible actions alone. */
export class Zones {
  /** The keys of the items chosen so far, for an action that takes several. */
  #picked = new Set<string>();
  #game: GameStateMessage | undefined;

  /** `changed` is called when the choice has changed, and so all must be drawn again. */
  constructor(private readonly changed: () => void) {}

  set game(game: GameStateMessage) {
    const offered = game.actions.flatMap(({ pick }) => pick?.from ?? []);
    const isSame = game.ospec === this.#game?.ospec && game.round === this.#game.round;
    this.#picked = new Set(isSame ? offered.filter((key) => this.#picked.has(key)) : []);
    this.#game = game;
  }

  /** The zones of one seat, or of the middle of the table. */
  of(seat: string | null): HTMLElement[] {
    return (this.#game?.zones ?? [])
      .filter((zone) => zone.seat === seat && zone.items.length + zone.hidden > 0)
      .map((zone) =>
        make(
          "div",
          { class: `zone ${zone.kind}`, role: "group", "aria-label": zone.name },
          make("span", { class: "caption", "aria-hidden": "true" }, zone.name),
          make("ul", {}, ...zone.items.map((item) => this.#item(item, zone)), ...backs(zone)),
        ),
      );
  }

  /** A button for each action that takes several items, which works once enough are chosen. */
  get buttons(): HTMLElement[] {
    const items = this.#game?.zones.flatMap((zone) => zone.items) ?? [];
    const chosen = items.filter(({ key }) => this.#picked.has(key));
    return (this.#game?.actions ?? []).flatMap(({ label, command, pick }) => {
      if (!pick) return [];
      const isReady = chosen.length === pick.count && chosen.every(({ key }) => pick.from.includes(key));
      const line = `${command} ${chosen.map(({ name }) => name).join(", ")}`;
      return isReady
        ? commandButton(line, { class: "primary", "data-key": label }, label)
        : make(
            "button",
            { type: "button", disabled: "" },
            says.picked({ label, count: chosen.length, wanted: pick.count }),
          );
    });
  }

  #item(item: ItemMessage, { kind }: ZoneMessage): HTMLElement {
    const { key, name, face, colour, note } = item;
    const actions = this.#game?.actions ?? [];
    const own = actions.filter((action) => action.item === key);
    const isCounter = kind === "counters";
    const content = isCounter ? [make("b", {}, face), " ", name] : [faceOf(item, kind)];
    const attributes = {
      class: `item${colour ? ` s-${colour}` : ""}`,
      "data-key": key,
      "aria-label": isCounter ? undefined : name,
    };
    const toggle = (): void => {
      if (!this.#picked.delete(key)) this.#picked.add(key);
      this.changed();
    };
    const element = actions.some(({ pick }) => pick?.from.includes(key))
      ? button(toggle, { ...attributes, "aria-pressed": String(this.#picked.has(key)) }, ...content)
      : own.length > 1
        ? menuButton({ title: name, items: own.map(itemFor) }, attributes, ...content)
        : own.length
          ? commandButton((own[0] as ActionMessage).command, attributes, ...content)
          : make("span", { ...attributes, role: isCounter ? undefined : "img" }, ...content);
    return make("li", {}, element, ...(note ? [make("small", {}, note)] : []));
  }
}
