import { draw, labelled, make, type Point, setAttributes } from "#panel-kit";
import type { MapExit, MapRoom } from "../feed-messages.js";
import { LABELS } from "../labels.js";
import { COMPASS, keyOf, type Place } from "./layout.js";

const says = labelled(LABELS);

/** How far towards the next cell the line of an exit goes, when what is beyond it is not drawn. */
const STUB = 0.56;
const STAIRS = new Map([
  ["up", "▲"],
  ["down", "▼"],
]);

/** What one button shows. */
interface Spot {
  readonly key: string;
  readonly point: Point;
  readonly text: string;
  readonly attributes: Readonly<Record<string, string | undefined>>;
}

const toward = (from: Point, to: Point, share: number): string =>
  `${from.x + (to.x - from.x) * share} ${from.y + (to.y - from.y) * share}`;

const beside = (from: Place, step: Point): Place => ({ x: from.x + step.x, y: from.y + step.y, z: from.z });

function passages(rooms: readonly MapRoom[], places: ReadonlyMap<number, Place>): SVGElement[] {
  const paths = { way: "", odd: "", door: "", "door open": "", "door closed": "" };
  for (const { num, exits } of rooms) {
    const from = places.get(num) as Place;
    for (const { name, to, door } of exits) {
      const step = COMPASS.get(name);
      const beyond = places.get(to ?? -1);
      const end = beyond?.z === from.z ? beyond : step && beside(from, step);
      if (!end || end === from) continue;
      // A passage that does not run the way it is named is dashed.
      const isTrue = step && Math.sign(end.x - from.x) === step.x && Math.sign(end.y - from.y) === step.y;
      paths[isTrue ? "way" : "odd"] += `M${from.x} ${from.y} ${toward(from, end, end === beyond ? 1 : STUB)}`;
      if (door)
        paths[door === "unseen" ? "door" : (`door ${door}` as const)] +=
          `M${toward(from, end, 0.465)} ${toward(from, end, 0.535)}`;
    }
  }
  return Object.entries(paths).map(([name, d]) => draw("path", { class: name, d }));
}

const described = ({ name, to, door }: MapExit): string => {
  const notes = [door && says.door({ state: door }), to === undefined && says.unexplored()].filter(Boolean);
  return says.exit({ name, notes: notes.join(", ") });
};

function roomSpot({ num, name, exits }: MapRoom, point: Point, isHere: boolean): Spot {
  const stairs = exits.flatMap((exit) => STAIRS.get(exit.name) ?? []).join("");
  const attributes = {
    "data-command": isHere ? "look" : `travel #${num}`,
    "data-stairs": stairs || undefined,
    "data-hatch": exits.find((exit) => STAIRS.has(exit.name) && exit.door)?.door,
    "aria-label": name,
    "aria-description": says.exits({ exits: exits.map(described).join(", ") }),
    "aria-current": isHere ? "location" : undefined,
    title: name,
  };
  return { key: `${num}`, point, text: name.replace(/^(?:The|An?) /, ""), attributes };
}

/** The untried ways out of the player's room. */
function untriedSpots({ num, exits }: MapRoom, places: ReadonlyMap<number, Place>): Spot[] {
  const taken = new Set(Array.from(places.values(), keyOf));
  return exits.flatMap(({ name, to }) => {
    const step = COMPASS.get(name);
    const point = step && to === undefined && beside(places.get(num) as Place, step);
    if (!point || taken.has(keyOf(point))) return [];
    const attributes = {
      "data-command": `walk ${name}`,
      class: "unexplored",
      "aria-label": says.explore({ name }),
    };
    return { key: name, point, text: "?", attributes };
  });
}

/** One level of the map. A step changes few of its buttons, so the rest are kept and need not be laid out again. */
export class Drawing {
  /** The player's room comes first, if it is on this level. */
  buttons = new Map<HTMLElement, Point>();
  readonly #lines = draw("svg", { preserveAspectRatio: "none", "aria-hidden": "true" });
  readonly #rooms = make("div", { id: "map-rooms" });
  readonly sheet = make("div", { id: "map-sheet" }, this.#lines, this.#rooms);
  #drawn = new Map<string, { readonly button: HTMLElement; readonly look: string }>();

  /** The first room is the player's. */
  show(all: readonly MapRoom[], places: ReadonlyMap<number, Place>, level: number): void {
    const rooms = all.filter(({ num }) => places.get(num)?.z === level);
    const spots = [
      ...rooms.map((room) => roomSpot(room, places.get(room.num) as Place, room === all[0])),
      ...(level === 0 && all[0] ? untriedSpots(all[0], places) : []),
    ];
    const span = (axis: keyof Point): [first: number, count: number] => {
      const values = spots.map(({ point }) => point[axis]);
      return [Math.min(...values), Math.max(...values) - Math.min(...values) + 1];
    };
    const [[left, columns], [top, rows]] = [span("x"), span("y")];
    this.#lines.setAttribute("viewBox", `${left - 0.5} ${top - 0.5} ${columns} ${rows}`);
    this.#lines.replaceChildren(...passages(rooms, places));
    // A variable would be inherited, and changing it would have every button's style worked out again.
    this.sheet.style.width = `calc(${columns} * var(--across))`;
    this.sheet.style.height = `calc(${rows} * var(--down))`;
    this.#rooms.style.translate = `calc(${-left} * var(--across)) calc(${-top} * var(--down))`;
    this.#showButtons(spots);
  }

  #showButtons(spots: readonly Spot[]): void {
    const focused = this.#rooms.contains(document.activeElement) ? document.activeElement : undefined;
    const before = this.#drawn;
    this.#drawn = new Map();
    this.buttons = new Map();
    for (const spot of spots) {
      const { key, point, text, attributes } = spot;
      const look = JSON.stringify(spot);
      const known = before.get(key);
      const button =
        known?.button ?? this.#rooms.appendChild(make("button", { type: "button" }, make("span")));
      if (known?.look !== look) {
        setAttributes(button, attributes);
        const label = button.firstChild as HTMLElement;
        if (label.textContent !== text) label.textContent = text;
        button.style.setProperty("--x", `${point.x}`);
        button.style.setProperty("--y", `${point.y}`);
      }
      this.#drawn.set(key, { button, look });
      this.buttons.set(button, point);
    }
    for (const [key, { button }] of before) if (!this.#drawn.has(key)) button.remove();
    const all = [...this.buttons.keys()];
    const stop = all.find((button) => button === focused) ?? all[0];
    for (const button of all) {
      const index = button === stop ? 0 : -1;
      if (button.tabIndex !== index) button.tabIndex = index;
    }
    if (focused) stop?.focus({ preventScroll: true });
  }
}
