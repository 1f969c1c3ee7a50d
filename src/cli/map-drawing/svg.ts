import { keyOf } from "../../areas/draft.js";
import { excerpt } from "../../text/grammar.js";
import { hasDoor, isSecret, labelOf, type MapGraph, type MapRoom, type Passage } from "./graph.js";
import { type Cell, layOut, STEPS } from "./layout.js";

const CELL: Cell = [210, 110];
const BOX: Cell = [150, 54];
const MARGIN = 30;
const LINE_LENGTH = 22;

const STYLE = `text{font:12px sans-serif;text-anchor:middle;fill:#1c2330}
.area{fill:#f4f5f7;stroke:#c3c8d0}.title{font-size:14px;font-weight:bold;text-anchor:start}
.room{fill:#fff;stroke:#46536b}.start{fill:#fff4cf;stroke-width:3}.key{font-size:10px;fill:#596377}
path{fill:none;stroke:#46536b;stroke-width:1.5}.aside{stroke:#2b6cb0}.secret{stroke-dasharray:5 4}
.way{font-size:10px;fill:#2b6cb0;stroke:#f4f5f7;stroke-width:3;paint-order:stroke}.door{fill:#9a5b13}`;

const escaped = (text: string): string =>
  text.replace(/[&<>"]/g, (char) => `&#${char.charCodeAt(0)};`).replace(/[\ufffe\uffff]/g, "");

const centreOf = ([x, y]: Cell): Cell => [MARGIN + (x + 0.5) * CELL[0], MARGIN + (y + 0.5) * CELL[1]];

/** Where a line from a room's centre towards a point leaves its box. */
function edgeOf([x, y]: Cell, [toX, toY]: Cell): Cell {
  const scale = 1 / Math.max(Math.abs(toX - x) / (BOX[0] / 2), Math.abs(toY - y) / (BOX[1] / 2));
  return [Math.round(x + (toX - x) * scale), Math.round(y + (toY - y) * scale)];
}

function drawPassage(passage: Passage, from: Cell, to: Cell, taken: ReadonlySet<string>): string {
  const { exit, back } = passage;
  const dx = to[0] - from[0];
  const dy = to[1] - from[1];
  const length = Math.max(Math.abs(dx), Math.abs(dy));
  const heads = (name: string, sign: number): boolean =>
    STEPS.get(name)?.join() === [(sign * dx) / length, (sign * dy) / length].join();
  const isClear = (): boolean =>
    Array.from({ length: length - 1 }, (_, n) => [
      from[0] + (dx * (n + 1)) / length,
      from[1] + (dy * (n + 1)) / length,
    ]).every((cell) => !taken.has(cell.join()));
  // A clear line that runs the way its name says needs no label; any other bows aside and is named.
  const isPlain = heads(exit.name, 1) && (!back || heads(back.name, -1)) && isClear();
  const a = centreOf(from);
  const b = centreOf(to);
  const bow = isPlain ? 0 : 75 / (Math.hypot(dx, dy) || 1);
  const bend: Cell = [(a[0] + b[0]) / 2 + dy * bow, (a[1] + b[1]) / 2 - (dx || dy ? dx : 1) * bow];
  const start = edgeOf(a, dx || dy ? bend : [bend[0] - 60, bend[1]]);
  const end = edgeOf(b, dx || dy ? bend : [bend[0] + 60, bend[1]]);
  const middle = (axis: 0 | 1): number => Math.round((start[axis] + end[axis]) / 4 + bend[axis] / 2);
  const x = middle(0);
  const y = middle(1);
  const label = escaped(labelOf(passage));
  const classes = `${isPlain ? "" : "aside"} ${isSecret(passage) ? "secret" : ""}`.trim();
  const arrow = back ? "" : ' marker-end="url(#arrow)"';
  const line = `<path class="${classes}" d="M${start} Q${bend.map(Math.round)} ${end}"${arrow}><title>${label}</title></path>`;
  if (!isPlain) return `${line}<text class="way" x="${x}" y="${y + 3}">${label}</text>`;
  return hasDoor(passage)
    ? `${line}<rect class="door" x="${x - 5}" y="${y - 5}" width="10" height="10"/>`
    : line;
}

function drawRoom({ blueprint: { name, path }, isStart }: MapRoom, cell: Cell): string {
  const [x, y] = centreOf(cell);
  const cut = name.length > LINE_LENGTH ? name.lastIndexOf(" ", LINE_LENGTH) : -1;
  const lines = cut > 0 ? [name.slice(0, cut), name.slice(cut + 1)] : [name];
  const shown = (text: string): string => escaped(excerpt(text, LINE_LENGTH));
  return [
    `<g><title>${escaped(`${name} (${path})`)}</title>`,
    `<rect class="room${isStart ? " start" : ""}" x="${x - BOX[0] / 2}" y="${y - BOX[1] / 2}" width="${BOX[0]}" height="${BOX[1]}" rx="6"/>`,
    ...lines.map(
      (line, row) => `<text x="${x}" y="${y + 5 + row * 14 - lines.length * 7}">${shown(line)}</text>`,
    ),
    `<text class="key" x="${x}" y="${y + 20}">${shown(keyOf(path))}</text></g>`,
  ].join("");
}

export function toSvg(graph: MapGraph): string {
  const { cells, frames, size } = layOut(graph);
  const width = size[0] * CELL[0] + 2 * MARGIN;
  const height = size[1] * CELL[1] + 2 * MARGIN;
  const taken = new Set(Array.from(cells.values(), String));
  const cellOf = (room: MapRoom): Cell => cells.get(room) as Cell;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<style>${STYLE}</style>`,
    '<marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="7" markerHeight="7" orient="auto"><polygon points="0,0 8,4 0,8" fill="#46536b"/></marker>',
    '<rect width="100%" height="100%" fill="#fff"/>',
    ...frames.map(({ title, corner, size }) => {
      const x = MARGIN + corner[0] * CELL[0];
      const y = MARGIN + corner[1] * CELL[1];
      const frame = `<rect class="area" x="${x}" y="${y}" width="${size[0] * CELL[0]}" height="${size[1] * CELL[1]}" rx="8"/>`;
      return `${frame}<text class="title" x="${x}" y="${y - 8}">${escaped(title)}</text>`;
    }),
    ...graph.passages.map((passage) => drawPassage(passage, cellOf(passage.from), cellOf(passage.to), taken)),
    ...Array.from(cells, ([room, cell]) => drawRoom(room, cell)),
    "</svg>\n",
  ].join("\n");
}
