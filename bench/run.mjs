// Runs every bench/*.bench.mjs, or those named, and prints one table. Build first: `npm run bench` does.
//
// Each file's default export is an async function that returns rows of { work, figure, target, met }:
// what was measured, the result as text, the target as text, and whether it was met.
import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { cpus, totalmem } from "node:os";
import { fileURLToPath } from "node:url";

const SUFFIX = ".bench.mjs";
const [first, ...rest] = process.argv.slice(2);

if (first === "--rows") {
  const { default: measure } = await import(`./${rest[0]}${SUFFIX}`);
  for (const { work, figure, target, met } of await measure()) {
    console.log(`| ${work} | ${figure} | ${target} | ${met ? "yes" : "no"} |`);
  }
  process.exit(0);
}

const known = readdirSync(new URL(".", import.meta.url)).flatMap((file) =>
  file.endsWith(SUFFIX) ? file.slice(0, -SUFFIX.length) : [],
);
const names = first ? [first, ...rest] : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

console.log(
  `${cpus().length} × ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, Node ${process.version}\n`,
);
console.log("| work | measured | target | met |\n| --- | --- | --- | --- |");
for (const name of names) {
  // A process each, so that one benchmark's heap does not slow the next.
  const { status } = spawnSync(
    process.execPath,
    ["--expose-gc", fileURLToPath(import.meta.url), "--rows", name],
    { stdio: "inherit" },
  );
  if (status !== 0) process.exitCode = 1;
}
