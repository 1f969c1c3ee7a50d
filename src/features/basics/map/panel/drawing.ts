import { commandButton, draw, labelled, make, type Point } from "#panel-kit";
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

export interface Drawing {
  readonly sheet: HTMLElement;
  readonly buttons: Map<HTMLElement, Point>;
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

function roomButton({ num, name, exits }: MapRoom, isHere: boolean): HTMLElement {
  const stairs = exits.flatMap((exit) => STAIRS.get(exit.name) ?? []).join("");
  const attributes = {
    "data-key": `${num}`,
    "data-stairs": stairs || undefined,
    "data-hatch": exits.find((exit) => STAIRS.has(exit.name) && exit.door)?.door,
    "aria-label": name,
    "aria-description": says.exits({ exits: exits.map(described).join(", ") }),
    "aria-current": isHere ? "location" : undefined,
    title: name,
  };
  return commandButton(
    isHere ? "look" : `travel #${num}`,
    attributes,
    make("span", {}, name.replace(/^(?:The|An?) /, "")),
  );
}

/** One level of the map. The first room is the player's, and its untried ways are buttons too. */
export function drawLevel(
  all: readonly MapRoom[],
  places: ReadonlyMap<number, Place>,
  level: number,
): Drawing {
  const rooms = all.filter(({ num }) => places.get(num)?.z === level);
  const buttons = new Map<HTMLElement, Point>(
    rooms.map((room) => [roomButton(room, room === all[0]), places.get(room.num) as Place]),
  );
  const taken = new Set(Array.from(places.values(), keyOf));
  for (const { name, to } of level === 0 ? (all[0]?.exits ?? []) : []) {
    const step = COMPASS.get(name);
    if (!step || to !== undefined || taken.has(keyOf({ ...step, z: 0 }))) continue;
    buttons.set(
      commandButton(
        `walk ${name}`,
        { class: "unexplored", "aria-label": says.explore({ name }) },
        make("span", {}, "?"),
      ),
      step,
    );
  }
  const span = (axis: keyof Point): [first: number, count: number] => {
    const values = Array.from(buttons.values(), (point) => point[axis]);
    return [Math.min(...values), Math.max(...values) - Math.min(...values) + 1];
  };
  const [[left, columns], [top, rows]] = [span("x"), span("y")];
  const box = {
    viewBox: `${left - 0.5} ${top - 0.5} ${columns} ${rows}`,
    preserveAspectRatio: "none",
    "aria-hidden": "true",
  };
  const sheet = make(
    "div",
    { id: "map-sheet" },
    draw("svg", box, ...passages(rooms, places)),
    ...buttons.keys(),
  );
  sheet.style.setProperty("--columns", `${columns}`);
  sheet.style.setProperty("--rows", `${rows}`);
  for (const [n, [button, { x, y }]] of [...buttons].entries()) {
    button.style.setProperty("--x", `${x - left}`);
    button.style.setProperty("--y", `${y - top}`);
    button.tabIndex = n ? -1 : 0;
  }
  return { sheet, buttons };
}
