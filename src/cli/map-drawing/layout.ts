import { append } from "../../world/lists.js";
import type { MapGraph, MapRoom } from "./graph.js";

export type Cell = readonly [x: number, y: number];

/** Where each compass direction leads on the page. */
export const STEPS: ReadonlyMap<string, Cell> = new Map([
  ["north", [0, -1]],
  ["south", [0, 1]],
  ["east", [1, 0]],
  ["west", [-1, 0]],
  ["northeast", [1, -1]],
  ["northwest", [-1, -1]],
  ["southeast", [1, 1]],
  ["southwest", [-1, 1]],
]);

export interface Frame {
  readonly title: string;
  readonly corner: Cell;
  readonly size: Cell;
}

export interface Layout {
  readonly cells: ReadonlyMap<MapRoom, Cell>;
  readonly frames: readonly Frame[];
  readonly size: Cell;
}

type Neighbours = Map<MapRoom, { room: MapRoom; step: Cell | undefined }[]>;

function neighboursOf({ passages }: MapGraph): Neighbours {
  const neighbours: Neighbours = new Map();
  const add = (from: MapRoom, room: MapRoom, step: Cell | undefined): void =>
    append(neighbours, from, { room, step });
  const reversed = (step: Cell | undefined): Cell | undefined => step && [-step[0], -step[1]];
  for (const { from, to, exit, back } of passages) {
    const step = STEPS.get(exit.name) ?? reversed(STEPS.get(back?.name ?? ""));
    add(from, to, step);
    add(to, from, reversed(step));
  }
  return neighbours;
}

/** Each stretch moves every room, so in a very large area a room whose cell is taken goes further on instead. */
const MAX_STRETCHED = 1000;

/** Opens an empty row or column at `cell`, by moving all that is there or beyond one step on. Straight lines stay straight. */
function stretch(cells: Map<MapRoom, Cell>, cell: Cell, step: Cell): void {
  const moved = (at: Cell, axis: 0 | 1): number =>
    at[axis] + ((at[axis] - cell[axis]) * step[axis] >= 0 ? step[axis] : 0);
  for (const [room, at] of cells) cells.set(room, [moved(at, 0), moved(at, 1)]);
}

/** Lays out `first` and all in `left` that compass exits join to it. */
function spread(first: MapRoom, left: Set<MapRoom>, neighbours: Neighbours): Map<MapRoom, Cell> {
  const cells = new Map<MapRoom, Cell>([[first, [0, 0]]]);
  let taken = new Set(["0,0"]);
  left.delete(first);
  for (const from of cells.keys()) {
    for (const { room, step } of neighbours.get(from) ?? []) {
      if (!step || !left.delete(room)) continue;
      const [x, y] = cells.get(from) as Cell;
      let cell: Cell = [x + step[0], y + step[1]];
      if (taken.has(cell.join()) && cells.size < MAX_STRETCHED) {
        stretch(cells, cell, step);
        taken = new Set(Array.from(cells.values(), String));
      }
      while (taken.has(cell.join())) cell = [cell[0] + step[0], cell[1] + step[1]];
      taken.add(cell.join());
      cells.set(room, cell);
    }
  }
  return cells;
}

function bounds(cells: Iterable<Cell>): { corner: Cell; size: Cell } {
  let left = Infinity;
  let top = Infinity;
  let right = -Infinity;
  let bottom = -Infinity;
  for (const [x, y] of cells) {
    left = Math.min(left, x);
    top = Math.min(top, y);
    right = Math.max(right, x);
    bottom = Math.max(bottom, y);
  }
  return { corner: [left, top], size: [right - left + 1, bottom - top + 1] };
}

/** Sets blocks side by side in rows, to make a roughly square whole. */
function pack(blocks: readonly Map<MapRoom, Cell>[], gap: number): Map<MapRoom, Cell> {
  const boxes = blocks.map((block) => ({ block, ...bounds(block.values()) }));
  const width = Math.sqrt(boxes.reduce((sum, { size }) => sum + (size[0] + gap) * (size[1] + gap), 0));
  const cells = new Map<MapRoom, Cell>();
  let x = 0;
  let y = 0;
  let rowHeight = 0;
  for (const { block, corner, size } of boxes) {
    if (x >= width) {
      x = 0;
      y += rowHeight + gap;
      rowHeight = 0;
    }
    for (const [room, cell] of block) cells.set(room, [x + cell[0] - corner[0], y + cell[1] - corner[1]]);
    x += size[0] + gap;
    rowHeight = Math.max(rowHeight, size[1]);
  }
  return cells;
}

/** Puts every room on a grid with north at the top, each area in a frame of its own. */
export function layOut(graph: MapGraph): Layout {
  const neighbours = neighboursOf(graph);
  const areas = graph.areas.map(({ rooms }) => {
    const left = new Set(rooms);
    const floors: Map<MapRoom, Cell>[] = [];
    for (const room of left) floors.push(spread(room, left, neighbours));
    return pack(floors, 0);
  });
  const cells = pack(areas, 0.5);
  const frames = graph.areas.map(({ title, rooms }) => ({
    title,
    ...bounds(rooms.map((room) => cells.get(room) as Cell)),
  }));
  return { cells, frames, size: bounds(cells.values()).size };
}
