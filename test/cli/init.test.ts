import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createProject } from "../../src/cli/starter-world.js";
import { folderOf } from "../support/world.js";

test.each(readdirSync("templates"))("npm test passes in a new project from %s", (template) => {
  const cwd = join(folderOf(), "my world");
  createProject(cwd, template);
  const { status, stdout, stderr } = spawnSync("npm test", { cwd, shell: true, encoding: "utf8" });
  expect(stdout, stderr).toMatch(/no problems\.[\s\S]*1 transcript, \d+ steps: passed/);
  expect(status).toBe(0);
});

test("init writes over no file, and suggests a template", () => {
  const dir = folderOf({ "package.json": "{}" });
  expect(() => createProject(dir, "vilage")).toThrow('Did you mean "village"?');
  expect(createProject(dir, "village").kept).toEqual(["package.json"]);
  expect(readFileSync(join(dir, "package.json"), "utf8")).toBe("{}");
});
