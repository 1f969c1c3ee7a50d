// Generated worlds, written as area files into a folder that is removed on exit.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

export const ROOMS_IN_A_ZONE = 100;

const folders = [];
process.on("exit", () => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true });
});

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "ospec-mud-bench-"));
  folders.push(folder);
  return folder;
}

/** JSON is YAML too. */
export function writeWorld(areas) {
  const folder = join(temporaryFolder(), "areas");
  mkdirSync(folder);
  for (const [name, area] of Object.entries(areas))
    writeFileSync(join(folder, `${name}.yaml`), JSON.stringify(area, null, 1));
  return folder;
}

const PROSE =
  "Plaster walls stand round a swept floor, and a high window lets in the light of whatever day it is. Someone has been keeping the place tidy.";

export const THINGS = {
  apple: { name: "an apple", description: "Red on one side.", details: { sticker: "Grown nearby." } },
  bag: { name: "a bag", description: "A string bag.", container: { open: true } },
  stone: { name: "a stone", description: "Grey." },
};

export const room = (title, contents, exits = {}) => ({ title, description: PROSE, exits, contents });

/** Zones of 100 rooms in rings, each room with an apple and a bag, reached from one gate. */
export function writeLargeWorld(zoneCount) {
  const zones = Array.from({ length: zoneCount }, (_, zone) => {
    const rooms = Array.from({ length: ROOMS_IN_A_ZONE }, (_, at) => {
      const near = (step) => `r${(at + step + ROOMS_IN_A_ZONE) % ROOMS_IN_A_ZONE}`;
      const exits = { east: near(1), west: near(-1), north: near(10), south: near(-10) };
      return [`r${at}`, room(`Room ${at} of zone ${zone}`, ["/gate/apple", "/gate/bag"], exits)];
    });
    return [`z${zone}`, { title: `Zone ${zone}`, rooms: Object.fromEntries(rooms) }];
  });
  const exits = Object.fromEntries(zones.map(([name]) => [name, `/${name}/r0`]));
  const gate = {
    title: "Bench",
    start: "gate",
    rooms: { gate: room("The Gate", [], exits) },
    things: THINGS,
  };
  return writeWorld({ gate, ...Object.fromEntries(zones) });
}

/** The moves that take player `index` from the gate to a pair of rooms of their own, for up to 50 players a zone. */
export function wayHome(index, zoneCount) {
  const at = 2 * Math.floor(index / zoneCount);
  return [
    `z${index % zoneCount}`,
    ...Array(Math.floor(at / 10)).fill("north"),
    ...Array(at % 10).fill("east"),
  ];
}
