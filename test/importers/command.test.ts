import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Command } from "commander";
import { expect, onTestFinished, test, vi } from "vitest";
import { registerImport } from "../../src/cli/import.js";
import { folderOf } from "../support/world.js";
import { edited, imported } from "./helpers.js";
import { CIRCLE, MERC } from "./samples.js";

async function run(...args) {
  const lines = [];
  for (const method of ["log", "error"])
    vi.spyOn(console, method).mockImplementation((line) => lines.push(line));
  onTestFinished(() => vi.restoreAllMocks());
  const program = new Command();
  registerImport(program);
  await program.parseAsync(["import", ...args], { from: "user" }).catch((error) => lines.push(error.message));
  return lines.join("\n");
}

test("it writes a file for each zone, and says what it did", async () => {
  const out = join(folderOf(), "new/world");
  const said = await run(folderOf(CIRCLE), out);
  expect(readdirSync(out)).toEqual([
    ".imported",
    "7-tidewater-mill.yaml",
    "8-the-marsh.yaml",
    "ruleset.yaml",
  ]);
  expect(said).toContain("Imported 2 areas from CircleMUD: 3 rooms, 4 exits, 2 doors, 5 objects, 1 mobile");
  expect(said).toMatch(/wld\/7.wld:42:1: warning: .*with 3 warnings.*keeps its licence/s);
});

test("it writes in a folder that is not empty only with --force, and over no one's work", async () => {
  const mine = {
    "ferry.yaml": "title: Mine\n",
    "other.yaml": "title: Other\n",
    "ruleset.yaml": "money: true\n",
  };
  const [source, out] = [folderOf(MERC), folderOf(mine)];
  expect(await run(source, out)).toContain("add --force");
  expect(await run(source, out, "--force")).toMatch(/also holds 1 other area file.*Left ferry.yaml alone/s);
  for (const [file, text] of Object.entries(mine)) expect(readFileSync(join(out, file), "utf8")).toBe(text);
  expect(readFileSync(join(out, "ferry.yaml.new"), "utf8")).toBe(imported(MERC).files["ferry.yaml"]);
});

test("a second import replaces what is as the first left it, and lists what builders changed", async () => {
  const out = folderOf();
  const [mill, marsh] = ["7-tidewater-mill.yaml", "8-the-marsh.yaml"];
  const read = (file) => readFileSync(join(out, file), "utf8");
  await run(folderOf(CIRCLE), out);
  const built = `${read(mill)}# A builder was here.\n`;
  writeFileSync(join(out, mill), built);
  expect(await run(folderOf(CIRCLE), out, "-f")).toContain(
    `Left ${mill} alone, as it is not as an import wrote it.\n`,
  );

  const newer = { ...CIRCLE };
  for (const file of ["wld/7.wld", "wld/8.wld"]) newer[file] = newer[file].replace("~", " Anew~");
  for (const _ of ["once", "again"]) {
    expect(await run(folderOf(newer), out, "-f")).toContain(`The new version is ${mill}.new.`);
    expect(read(mill)).toBe(built);
    for (const file of [marsh, `${mill}.new`]) expect(read(file)).toContain("Anew");
  }
  rmSync(join(out, mill));
  expect(await run(folderOf(newer), out, "-f")).not.toContain("Left");
  expect(read(mill)).toContain("Anew");
});

test("a bad source leaves nothing behind", async () => {
  const out = join(folderOf(), "world");
  const said = await run(folderOf(edited(CIRCLE, "obj/7.obj", "$~\n", "")), out);
  expect(said).toMatch(/obj\/7.obj:\d+:\d+: error: .*cut short.*Nothing was written/s);
  expect(existsSync(out)).toBe(false);
});

test("a place that cannot be written is named", async () => {
  const file = join(folderOf(), "file");
  writeFileSync(file, "");
  expect(await run(folderOf(MERC), file)).toContain("is a file");
  expect(await run(folderOf(MERC), join(file, "world"))).toContain("The import stopped: ENOTDIR");
});

test("it takes loose files, a whole distribution, or one file", () => {
  const { "wld/index": _, ...unlisted } = CIRCLE;
  const moved = (rename) =>
    Object.fromEntries(Object.entries(unlisted).map(([name, text]) => [rename(name), text]));
  const { files } = imported(CIRCLE);
  expect(imported(moved((name) => basename(name).toUpperCase())).files).toEqual(files);
  expect(imported(moved((name) => `lib/world/${name}`)).files).toEqual(files);
  expect(imported(join(folderOf(CIRCLE), "wld/7.wld")).summary).toContain("1 area from CircleMUD: 2 rooms");
  expect(imported(join(folderOf(MERC), "ferry.are")).files).toEqual(imported(MERC).files);
});
