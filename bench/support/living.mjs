// A living world: a generated tbaMUD world as `import` writes it, with a gate that leads to every zone.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BIN } from "./servers.mjs";
import { FULL_SIZE, writeSource } from "./source.mjs";
import { room, THINGS, temporaryFolder } from "./worlds.mjs";

/** The areas that `program` makes of the generated world. */
export function importWorld(zones = FULL_SIZE, program = BIN) {
  const folder = temporaryFolder();
  const [source, areas] = [join(folder, "source"), join(folder, "areas")];
  writeSource(source, zones);
  execFileSync(process.execPath, [program, "import", "--quiet", source, areas]);
  return areas;
}

export function writeLivingWorld(zones = FULL_SIZE) {
  const areas = importWorld(zones);
  const replace = (file, before, after) =>
    writeFileSync(join(areas, file), readFileSync(join(areas, file), "utf8").replace(before, after));
  for (const file of readdirSync(areas)) replace(file, /^start: .*\n/m, "");
  // No one dies or tires, so that the load is the same throughout.
  replace(
    "ruleset.yaml",
    /start: \{ hp: \d+, mana: (\d+), moves: \d+/,
    "start: { hp: 1000000, mana: $1, moves: 1000000",
  );
  replace("ruleset.yaml", "money: true", "money: { start: 100 }");
  const exits = Array.from({ length: zones }, (_, zone) => [`z${zone}`, `/${zone}-zone/${zone * 100}`]);
  const gate = {
    title: "Bench",
    start: "gate",
    rooms: { gate: room("The Gate", ["grocer"], Object.fromEntries(exits)) },
    things: {
      apple: { ...THINGS.apple, cost: 1 },
      bag: { ...THINGS.bag, cost: 1 },
      grocer: { name: "a grocer", living: true, shop: { sells: ["apple", "bag"] } },
    },
  };
  writeFileSync(join(areas, "gate.yaml"), JSON.stringify(gate, null, 1));
  return areas;
}

/** From the gate, with an apple and a bag, to room `at` of a zone. */
export const wayTo = (zone, at) => [
  "buy apple",
  "buy bag",
  `z${zone}`,
  ...Array(Math.floor(at / 10)).fill("north"),
  ...Array(at % 10).fill("east"),
];
