// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from "node:child_process";
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";

const changedAt = (file) => statSync(file, { throwIfNoEntry: false })?.mtimeMs ?? 0;
const withContents = (folder) => [
  folder,
  ...readdirSync(folder, { recursive: true }).map((name) => join(folder, name)),
];

// dist/index.js is the last thing that a build writes.
const isStale = () =>
  [
    "package.json",
    "node_modules/.package-lock.json",
    ...["src", "areas", "data", "scripts"].flatMap(withContents),
  ].some((file) => changedAt(file) >= changedAt("dist/index.js"));

if (changedAt("node_modules/.package-lock.json") < changedAt("package-lock.json")) {
  // npm's own output goes to stderr, which keeps stdout for the game.
  const { status } = spawnSync("npm ci --include=dev", { shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(status ?? 1);
} else if (isStale()) await import("./build.mjs");
