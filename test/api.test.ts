import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import * as api from "../src/index.js";
import { expectLoggedError } from "./support/logged-errors.js";
import { blocksOf } from "./support/manual.js";
import { folderOf, YARD } from "./support/world.js";

async function running(options) {
  const mud = await api.runWorld({ areas: YARD, ...options });
  onTestFinished(() => mud.close());
  return mud;
}

test("each reply belongs to its line, and what others cause is heard apart", async () => {
  const mud = await running();
  const [ada, bob] = [await mud.join("ada"), await mud.join("Bob")];
  const [took, refused] = await Promise.all([ada.send("get pear"), ada.send("get pear")]);
  expect(took).toMatchObject({ text: "You take a pear.", refused: false, prompt: "here> " });
  expect(took.events).toMatchObject([{ type: "take", things: [{ name: "a pear" }] }]);
  expect(refused).toMatchObject({ refused: true, events: [{ cause: "already-carried" }] });
  expect([bob.heard().text, bob.heard().text]).toEqual(["Ada takes a pear.", ""]);
  expect(api.expandObjects("pear", ada.entity, "me")).toHaveLength(1);
  expect(await ada.send("quit")).toMatchObject({ text: "Goodbye.", prompt: undefined });
  await expect(ada.send("look")).rejects.toThrow("no longer connected");
  await expect(bob.send("look\nlook")).rejects.toThrow("one line");
  await expect(mud.join("no name")).rejects.toBeInstanceOf(api.UserError);
});

test("time passes only when told, and a turn that throws is undone", async () => {
  expectLoggedError(/A turn failed.*Error: no/);
  const ticks = [];
  const setup = (module) => void module.every(1000, ({ now }) => ticks.push(now));
  const mud = await running({
    now: 0,
    log: { info() {}, warn() {}, error() {} },
    modules: [{ name: "ticks", setup }],
  });
  await mud.wait(2500);
  expect([ticks, mud.now]).toEqual([[1000, 2000], 2500]);
  const [{ target: pear }] = api.expandObjects("/yard/pear", mud.world);
  const failing = mud.turn(({ world }) => {
    world.destroy(pear);
    throw new Error("no");
  });
  await expect(failing).rejects.toThrow("no");
  expect(pear.destroyed).toBe(false);
});

test("with the package installed, the examples pass strict type checks and the manual's program runs", () => {
  const folder = folderOf({
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({
      compilerOptions: { strict: true, noEmit: true, module: "preserve", target: "es2022", types: [] },
      include: ["modules"],
    }),
    "modules/manual.ts": blocksOf("docs/extend/tutorial.md", "ts")[0],
    "modules/wrong.ts": `import { defineCommand, one } from "ospec-mud";
      // @ts-expect-error: a thing is no string
      defineCommand({ verb: "x", summary: "", args: { thing: one() }, perform: (turn, { thing }) => turn.tell(thing) });`,
    "modules/unstable.ts": `import { findPlayer, type World } from "ospec-mud";
      import { pileValue } from "ospec-mud/unstable";
      // @ts-expect-error: the main entry does not have it
      import { tally } from "ospec-mud";
      export const worth = (world: World): number | undefined => pileValue(findPlayer(world, "ada")!);`,
    "both.js": `import * as main from "ospec-mud";
      import * as unstable from "ospec-mud/unstable";
      console.log(Object.keys(main).every((name) => main[name] === unstable[name]), "tally" in main, unstable.tally(2, "mug"));`,
    "main.js": blocksOf("docs/extend/running-a-world-from-code.md", "js")[0],
  });
  const installed = join(folder, "node_modules/ospec-mud");
  cpSync("examples/modules", join(folder, "modules"), { recursive: true });
  for (const name of ["package.json", "dist", "areas", "data"])
    cpSync(name, join(installed, name), { recursive: true });
  const tsc = (...args) =>
    spawnSync(process.execPath, [resolve("node_modules/typescript/bin/tsc"), "--singleThreaded", ...args], {
      encoding: "utf8",
    });
  // `npm run typecheck` checks the source itself.
  expect(
    tsc("-p", "tsconfig.types.json", "--noCheck", "--outDir", join(installed, "dist/types")).stdout,
  ).toBe("");
  symlinkSync(resolve("node_modules"), join(installed, "node_modules"), "junction");
  expect(tsc("-p", folder)).toMatchObject({ stdout: "", status: 0 });
  expect(execFileSync(process.execPath, [join(folder, "main.js")], { encoding: "utf8" })).toBe(
    'You say, "hello"\nAda says, "hello"\n',
  );
  expect(execFileSync(process.execPath, [join(folder, "both.js")], { encoding: "utf8" })).toBe(
    "true false 2 mugs\n",
  );
});
