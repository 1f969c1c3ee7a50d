// The quick YAML reader against the libraries that could replace it, on an imported world of 12,700 rooms.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { EVENT_ID, getScalarValue, parseEvents } from "js-yaml";
import { parseDocument } from "yaml";
import { median } from "./support/load.mjs";
import { BIN } from "./support/servers.mjs";
import { writeSource } from "./support/source.mjs";
import { temporaryFolder } from "./support/worlds.mjs";

/** The least that each library must do to give every value with its place in the file. */
const LIBRARIES = {
  "js-yaml": (text) =>
    parseEvents(text, {}).map((event) => event.type === EVENT_ID.SCALAR && getScalarValue(text, event)),
  yaml: (text) => parseDocument(text, { schema: "failsafe", uniqueKeys: false }),
};

function cpuOf(read, texts) {
  const before = process.cpuUsage();
  for (const text of texts) if (!read(text)) throw new Error(`This was not read: ${text.slice(0, 200)}`);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

export default async function measure() {
  const folder = temporaryFolder();
  const [source, areas, outfile] = ["source", "areas", "quick.mjs"].map((name) => join(folder, name));
  writeSource(source, 127);
  execFileSync(process.execPath, [BIN, "import", source, areas], { stdio: "ignore" });
  const texts = readdirSync(areas).map((name) => readFileSync(join(areas, name), "utf8"));
  const quick = fileURLToPath(new URL("../src/areas/yaml/quick.ts", import.meta.url));
  buildSync({ entryPoints: [quick], outfile, bundle: true, format: "esm" });
  const { quickTree } = await import(pathToFileURL(outfile));

  return Object.entries(LIBRARIES).map(([name, read]) => {
    const rounds = Array.from({ length: 5 }, () => [cpuOf(read, texts), cpuOf(quickTree, texts)]);
    const ratio = median(rounds.map(([theirs, ours]) => theirs / ours));
    const [theirs, ours] = rounds.find(([a, b]) => a / b === ratio);
    return {
      work: `parsing 12,700 imported rooms with \`${name}\``,
      figure: `${ratio.toFixed(1)}× the quick reader's CPU (${theirs.toFixed(0)} ms against ${ours.toFixed(0)})`,
      target: "over 1.5×, or it replaces that reader",
      met: ratio > 1.5,
    };
  });
}
