// Where each room of an area lies on the map. Files hold no positions, so they follow from the exits.

import type { Item } from "../protocol.js";

export interface Cell {
  readonly x: number;
  readonly y: number;
  readonly z: number;
}

/** Clockwise from the east, which is the order of their angles on a screen. */
const COMPASS = ["east", "southeast", "south", "southwest", "west", "northwest", "north", "northeast"];
export const DIRECTIONS = [...COMPASS.slice(6), ...COMPASS.slice(0, 6), "up", "down"];

export const STEPS: ReadonlyMap<string, Cell> = new Map([
  ...COMPASS.map((name, at): [string, Cell] => {
    const angle = (at * Math.PI) / 4;
    return [name, { x: Math.round(Math.cos(angle)), y: Math.round(Math.sin(angle)), z: 0 }];
  }),
  ["up", { x: 0, y: 0, z: 1 }],
  ["down", { x: 0, y: 0, z: -1 }],
]);

export const directionTo = (dx: number, dy: number): string =>
  COMPASS.at(Math.round(Math.atan2(dy, dx) / (Math.PI / 4))) as string;

const nameOf = ({ x, y, z }: Cell): string => `${x},${y},${z}`;
const moved = (cell: Cell, step: Cell, times = 1): Cell => ({
  x: cell.x + step.x * times,
  y: cell.y + step.y * times,
  z: cell.z + step.z * times,
});

/** The first free cell along a step. Where that leads nowhere on the page, it is the nearest one on that level. */
function freeCell(taken: ReadonlySet<string>, from: Cell, step: Cell | undefined): Cell {
  const centre = step ? moved(from, step) : from;
  const ways =
    step && !step.z ? [step] : [1, 3, 7, 5, 0, 2, 4, 6].map((at) => STEPS.get(COMPASS[at] as string) as Cell);
  for (let far = 0; ; far++) {
    const cell = ways.map((way) => moved(centre, way, far)).find((each) => !taken.has(nameOf(each)));
    if (cell) return cell;
  }
}

type Neighbours = Map<string, { path: string; step: Cell | undefined }[]>;

/** `first` and all that is joined to it. An exit with no direction is followed only once the others are used up. */
function spread(first: string, neighbours: Neighbours): Map<string, Cell> {
  const cells = new Map<string, Cell>([[first, { x: 0, y: 0, z: 0 }]]);
  const taken = new Set(["0,0,0"]);
  const put = (path: string, from: Cell, step?: Cell): void => {
    const cell = freeCell(taken, from, step);
    taken.add(nameOf(cell));
    cells.set(path, cell);
  };
  const later: [string, Cell][] = [];
  let done = 0;
  for (const [path, cell] of cells) {
    for (const next of neighbours.get(path) ?? []) {
      if (cells.has(next.path)) continue;
      if (next.step) put(next.path, cell, next.step);
      else later.push([next.path, cell]);
    }
    for (done++; done === cells.size && later.length; ) {
      const [other, from] = later.shift() as [string, Cell];
      if (!cells.has(other)) put(other, from);
    }
  }
  return cells;
}

/** No `x` or `y` is below 0. Groups of rooms that no exit joins are set side by side, in rows. */
export function layOut(rooms: readonly Item[]): Map<string, Cell> {
  const neighbours: Neighbours = new Map(rooms.map(({ path }) => [path, []]));
  for (const { path, exits = [] } of rooms) {
    for (const { name, to } of exits.filter((exit) => neighbours.has(exit.to))) {
      const step = STEPS.get(name);
      neighbours.get(path)?.push({ path: to, step });
      neighbours.get(to)?.push({ path, step: step && moved(step, step, -2) });
    }
  }
  const cells = new Map<string, Cell>();
  const widest = 2 * Math.sqrt(rooms.length) + 2;
  let [left, top, bottom] = [0, 0, 0];
  for (const { path } of rooms) {
    if (cells.has(path)) continue;
    if (left > widest) [left, top] = [0, bottom + 2];
    const group = spread(path, neighbours);
    const least = (axis: "x" | "y"): number =>
      [...group.values()].reduce((low, cell) => Math.min(low, cell[axis]), 0);
    const shift = { x: left - least("x"), y: top - least("y"), z: 0 };
    for (const [room, unshifted] of group) {
      const cell = moved(unshifted, shift);
      cells.set(room, cell);
      left = Math.max(left, cell.x + 2);
      bottom = Math.max(bottom, cell.y);
    }
  }
  return cells;
}
