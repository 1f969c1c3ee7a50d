// npm runs this after an install in the checkout, before a pack, and in its own clone of a git URL.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// npm also runs it in an installed copy that a project links to, as one from `init` does. That copy is built already.
if (!existsSync("src")) process.exit(0);

// For `npm install --global GIT-URL`, npm does not give its clone the tools that the build needs.
if (!["esbuild", "rolldown", "typescript"].every((tool) => existsSync(`node_modules/${tool}`))) {
  execSync("npm ci --include=dev --ignore-scripts --global=false --location=project --prefix=.", {
    stdio: "inherit",
  });
}
await import("./build.mjs");
for (const project of ["tsconfig.types.json", "tsconfig.panel-types.json"])
  execSync(`tsc -p ${project}`, { stdio: "inherit" });
