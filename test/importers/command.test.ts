import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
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
  expect(readdirSync(out)).toEqual(["7-tidewater-mill.yaml", "8-the-marsh.yaml", "ruleset.yaml"]);
  expect(said).toContain("Imported 2 areas from CircleMUD: 3 rooms, 4 exits, 2 doors, 5 objects, 1 mobile");
  expect(said).toMatch(/wld\/7.wld:42:1: warning: .*with 3 warnings.*keeps its licence/s);
});

test("it overwrites only with --force, and only its own files", async () => {
  const [source, out] = [
    folderOf(MERC),
    folderOf({
      "ferry.yaml": "title: Mine\n",
      "other.yaml": "title: Other\n",
      "ruleset.yaml": "money: true\n",
    }),
  ];
  expect(await run(source, out)).toContain("add --force");
  expect(readFileSync(join(out, "ferry.yaml"), "utf8")).toBe("title: Mine\n");
  expect(await run(source, out, "--force")).toContain("also holds 1 other area file");
  expect(readFileSync(join(out, "ferry.yaml"), "utf8")).toBe(imported(MERC).files["ferry.yaml"]);
  expect(readdirSync(out)).toEqual(["ferry.yaml", "other.yaml", "ruleset.yaml"]);
  expect(readFileSync(join(out, "ruleset.yaml"), "utf8")).toBe("money: true\n");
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
