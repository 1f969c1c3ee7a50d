import { spawnSync } from "node:child_process";
import { cpSync, existsSync, readdirSync, readFileSync } from "node:fs";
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

test("npm install works in a project that links to an installed copy, which has no source to build", () => {
  const { files, name, version, scripts } = JSON.parse(readFileSync("package.json", "utf8"));
  const root = folderOf({
    "installed/package.json": JSON.stringify({ name, version, scripts }),
    "project/package.json": JSON.stringify({ dependencies: { [name]: "file:../installed" } }),
  });
  for (const file of files.filter((each) => each.startsWith("scripts")))
    cpSync(file, join(root, "installed", file), { recursive: true });
  const cwd = join(root, "project");
  const { status, stderr } = spawnSync("npm install --offline", { cwd, shell: true, encoding: "utf8" });
  expect(status, stderr).toBe(0);
  expect(existsSync(join(cwd, "node_modules", name, "package.json"))).toBe(true);
});

test("init writes over no file, and suggests a template", () => {
  const dir = folderOf({ "package.json": "{}" });
  expect(() => createProject(dir, "vilage")).toThrow('Did you mean "village"?');
  expect(createProject(dir, "village").kept).toEqual(["package.json"]);
  expect(readFileSync(join(dir, "package.json"), "utf8")).toBe("{}");
});
