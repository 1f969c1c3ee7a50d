import { execFileSync, spawnSync } from "node:child_process";
import { cpSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { folderOf } from "../support/world.js";

test("without a leaf feature's folder and line, the project type-checks, builds and plays", () => {
  const cwd = folderOf({ "areas/hut.yaml": "rooms: { hut: { title: The Hut } }" });
  for (const name of ["src", "bin", "data", "scripts", "package.json", "tsconfig.json"])
    cpSync(name, join(cwd, name), { recursive: true });
  symlinkSync(resolve("node_modules"), join(cwd, "node_modules"), "junction");
  const list = join(cwd, "src/features/social/index.ts");
  for (const name of ["socials"]) {
    rmSync(join(cwd, "src/features/social", name), { recursive: true });
    writeFileSync(list, readFileSync(list, "utf8").replace(`export * from "./${name}/index.js";\n`, ""));
  }
  const node = (args, input) => execFileSync(process.execPath, args, { cwd, input, encoding: "utf8" });
  expect(
    spawnSync(process.execPath, ["node_modules/typescript/bin/tsc", "--noEmit", "--singleThreaded"], {
      cwd,
      encoding: "utf8",
    }).stdout,
  ).toBe("");
  node(["scripts/build.mjs"]);
  const played = node(["bin/ospec-mud.js", "play", "--scratch"], "look\ngrin\n");
  expect(played).toContain("The Hut");
  expect(played).toContain('There is no command "grin".');
});
