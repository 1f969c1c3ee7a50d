// Fills in limits.template.md, which has the words for the limits that have no setting. There, `{{file NAME}}` stands
// for a constant of a file in src, and may end with the unit `kB` or `MB`.
import { readFileSync } from "node:fs";
import { dashed } from "../../src/cli/settings/config.js";
import { FEATURES } from "../../src/host/features.js";
import { SOCKET_LIMITS } from "../../src/transports/sockets/limits.js";
import { DEFAULT_LIMITS, LIMIT_MEANINGS } from "../../src/world/limits.js";
import * as md from "./markdown.mjs";

const KB = 1024;

const UNITS = { kB: KB, MB: KB * KB };

/** Most of these are private to their files, so they are read from the source, where each is a product of numbers. */
function constantOf(file, name, unit) {
  const written = readFileSync(`src/${file}`, "utf8").match(new RegExp(`const ${name} = ([\\d_ *]+);`))?.[1];
  if (!written) throw new Error(`limits.template.md asks for ${name}, which is not a number in src/${file}.`);
  const factors = written
    .replaceAll("_", "")
    .split(" * ")
    .map((factor) => factor.split(" ** "));
  const value = factors.reduce((product, [base, power = 1]) => product * base ** power, 1);
  return unit ? `${md.figure(value / UNITS[unit])} ${unit}` : md.figure(value);
}

const settings = () => [
  ...Object.entries(DEFAULT_LIMITS).map(([name, usual]) => ({ name, usual, meaning: LIMIT_MEANINGS[name] })),
  ...FEATURES.flatMap(({ limits = [] }) => limits),
];

const tableOf = (limits) =>
  md.table(
    ["name", "default", "meaning"],
    limits.map(({ name, usual, meaning }) => [md.code(dashed(name)), md.figure(usual), meaning]),
  );

export function limitsPage() {
  const isBudget = ({ name }) => name.startsWith("area");
  const values = {
    connections: md.figure(SOCKET_LIMITS.connections),
    connectionsPerAddress: md.figure(SOCKET_LIMITS.connectionsPerAddress),
    waitingOutput: md.figure(SOCKET_LIMITS.waitingOutput / KB),
    negotiation: md.figure(SOCKET_LIMITS.negotiation / KB),
    keepaliveSeconds: md.figure(SOCKET_LIMITS.keepaliveSeconds),
    players: tableOf(settings().filter((limit) => !isBudget(limit))),
    budgets: tableOf(settings().filter(isBudget)),
  };
  const template = readFileSync(new URL("limits.template.md", import.meta.url), "utf8");
  return md.page(
    "Limits",
    template.trim().replace(/\{\{(.+?)\}\}/g, (_, name) => values[name] ?? constantOf(...name.split(" "))),
  );
}
