import { spawnSync } from "node:child_process";
import { cpSync, symlinkSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "./folder.js";

const tsc = (...args) =>
  spawnSync(process.execPath, [resolve("node_modules/typescript/bin/tsc"), ...args], { encoding: "utf8" });

test("a program written against the released types passes strict checks with today's package", () => {
  const folder = temporaryFolder();
  const installed = join(folder, "node_modules/ospec-mud");
  cpSync("test/released/types", folder, { recursive: true });
  cpSync("package.json", join(installed, "package.json"));
  symlinkSync(resolve("node_modules"), join(installed, "node_modules"), "junction");
  const compilerOptions = { strict: true, noEmit: true, module: "preserve", target: "es2022", types: [] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));

  const emitted = tsc("-p", "tsconfig.types.json", "--outDir", join(installed, "dist/types"));
  expect(emitted.stdout).toBe("");
  const checked = tsc("-p", folder);
  expect(checked.status, checked.stdout + checked.stderr).toBe(0);
});
