// Fills in limits.template.md, which has the words for the limits that have no setting.
import { readFileSync } from "node:fs";
import { dashed } from "../../src/cli/settings/config.js";
import { FEATURES } from "../../src/host/features.js";
import { SOCKET_LIMITS } from "../../src/transports/sockets/limits.js";
import { DEFAULT_LIMITS, LIMIT_MEANINGS } from "../../src/world/limits.js";
import * as md from "./markdown.mjs";

const KB = 1024;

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
    template.trim().replace(/\{\{(\w+)\}\}/g, (_, name) => values[name]),
  );
}
