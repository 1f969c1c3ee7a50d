import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { run } from "../support/server.js";
import { folderOf } from "../support/world.js";

test("a stack names the engine's source lines", async () => {
  const areas = folderOf({
    "lab.yaml": "rooms: {hall: {title: Hall}}",
    "modules/where.ts": "export default { setup() { console.error(new Error().stack); } };",
  });
  const { stderr } = await run(["play", "--scratch", "--areas", areas]);
  const [, file, line] = /\((.*src.host.modules.contain\.ts):(\d+):/.exec(stderr) ?? [];
  expect(stderr).toContain("where.ts:1:");
  expect(readFileSync(file, "utf8").split("\n")[line - 1]).toContain("module.setup");
});

test("nothing that is built names the folder that it was built in", () => {
  const built = readdirSync("dist").filter((name) => name.includes("."));
  expect(built.filter((name) => readFileSync(`dist/${name}`, "utf8").includes(`${process.cwd()}/`))).toEqual(
    [],
  );
  expect(built).toContain("engine.cjs.map");
});
