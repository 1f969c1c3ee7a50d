import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { registerCheck } from "../../src/cli/check.js";
import { registerInit } from "../../src/cli/init.js";
import { registerMap } from "../../src/cli/map.js";
import { drawMap } from "../../src/cli/map-drawing/draw.js";
import { graphOf } from "../../src/cli/map-drawing/graph.js";
import { layOut } from "../../src/cli/map-drawing/layout.js";
import { loadAreas } from "../support/areas.js";
import { definitionsOf, folderOf } from "./folder.js";

async function run(...args) {
  const program = new Command();
  for (const register of [registerCheck, registerInit, registerMap]) register(program);
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  write.mockClear();
  await program.parseAsync(args, { from: "user" });
  const code = process.exitCode ?? 0;
  process.exitCode = undefined;
  return { code, output: write.mock.calls.map(([text]) => text).join("") };
}

const WORLD = {
  "lab.yaml": `start: a
rooms:
  a: {title: 'The "A" <b>&</b>', exits: {north: {to: b, door: {}}, out: /den/lair, in: a}}
  b: {title: B, exits: {south: a, east: {to: c, hidden: true}}}
  c: {title: C, exits: {southwest: d}}
  d: {title: D}`,
  "den.yaml": "rooms: {lair: {title: Lair}}",
};

test("check --json gives the counts and each problem, and exits 1 on an error", async () => {
  const { code, output } = await run("check", "--json", folderOf("rooms: {a: {title: A, exits: {up: b}}}"));
  expect([code, JSON.parse(output)]).toEqual([
    1,
    {
      ...{ areas: 1, rooms: 1, exits: 1, things: 0 },
      problems: [
        { severity: "error", file: "lab.yaml", line: 1, column: 35, message: 'There is no room "b".' },
      ],
    },
  ]);
});

test("a warning fails check only with --strict", async () => {
  const dir = folderOf("rooms: {a: }");
  expect(await run("check", "-q", dir)).toEqual({
    code: 0,
    output: "1 area, 1 room, 0 exits, 0 things: 0 errors, 1 warning.\n",
  });
  expect((await run("check", "--strict", dir)).code).toBe(1);
});

test("init makes a world with no problems, and never over another", async () => {
  const dir = join(folderOf({}), "my: world");
  await run("init", dir);
  expect(loadAreas(dir)).toMatchObject({ problems: [], counts: { rooms: 2 } });
  await expect(run("init", dir)).rejects.toThrow(/already holds area files/);
});

test("a map keeps north up, and gives each room a cell of its own", () => {
  const { cells } = layOut(graphOf(definitionsOf(WORLD)));
  const at = Object.fromEntries([...cells].map(([room, cell]) => [room.blueprint.path, cell]));
  const [x, y] = at["/lab/a"];
  expect([at["/lab/b"], at["/lab/c"], at["/lab/d"]]).toEqual([
    [x, y - 2],
    [x + 2, y - 2],
    [x + 1, y - 1],
  ]);
  expect(new Set(Object.values(at).map(String)).size).toBe(5);
});

test("every format keeps titles as text, and draws an exit and its return as one line", async () => {
  const dir = folderOf(WORLD);
  expect(drawMap(loadAreas(dir).definitions, "svg")).toContain("The &#34;A&#34; &#60;b&#62;&#38;");
  expect(drawMap(loadAreas(dir).definitions, "svg")).not.toContain("NaN");
  expect(drawMap(loadAreas(dir).definitions, "mermaid")).toContain(
    '(["The #34;A#34; #60;b#62;#38;#60;/b#62;"])',
  );
  await run("map", dir, "-o", join(dir, "map.dot"));
  const dot = readFileSync(join(dir, "map.dot"), "utf8");
  expect(dot).toContain('label="The \\"A\\" <b>&amp;</b>"');
  expect(dot.match(/\[label="(north|south) .*/g)).toEqual(['[label="north / south (door)", dir=both];']);
});

test("a map can be of one area", () => {
  const dir = folderOf(WORLD);
  expect(drawMap(loadAreas(dir).definitions, "mermaid", ["den"])).toBe(
    'flowchart TD\n  subgraph a1["Den"]\n    r1["Lair"]\n  end\n',
  );
  expect(() => drawMap(loadAreas(dir).definitions, "dot", ["dne"])).toThrow("Did you mean /den?");
});
