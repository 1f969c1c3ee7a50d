import { readdirSync, readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";
import { expect, test } from "vitest";

const BELOW = {
  games: [],
  text: [],
  world: ["games", "text"],
  ospec: ["world"],
  validation: ["world"],
  commands: ["ospec", "validation"],
  areas: ["ospec", "world"],
  store: ["world"],
  engine: ["commands", "areas", "store"],
  transports: ["engine"],
  cli: ["transports"],
};

const reachable = (layer) => [layer, ...(BELOW[layer] ?? []).flatMap(reachable)];
const layerOf = (file) => (file.includes(sep) ? file.split(sep)[0] : undefined);

test("imports point one way", () => {
  const files = readdirSync("src", { recursive: true }).filter(
    (file) => file.endsWith(".ts") && layerOf(file),
  );
  const upward = files.flatMap((file) =>
    [...readFileSync(join("src", file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
      .map(([, path]) => layerOf(relative("src", join("src", dirname(file), path))))
      .filter((layer) => layer && !reachable(layerOf(file)).includes(layer))
      .map((layer) => `${file} imports ${layer}`),
  );
  expect(files.length).toBeGreaterThan(50);
  expect(upward).toEqual([]);
});
