// A builder edits and reloads one area of a saved, living world, while a bystander keeps looking.
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeLivingWorld } from "./support/living.mjs";
import { connectAll, median } from "./support/load.mjs";
import { BIN, startMud, using } from "./support/servers.mjs";
import { FULL_SIZE } from "./support/source.mjs";
import { temporaryFolder } from "./support/worlds.mjs";

const SMALL_SIZE = 13;
const PASSWORD = "a long enough secret";
const ROUNDS = 9;
/** Long enough for what an edit puts off, such as its timers, to be counted too. */
const AFTERWARDS_MS = 200;

const run = (args, input = "") => execFileSync(process.execPath, [BIN, ...args], { input });

async function obey(builder, line, pattern) {
  const reply = await builder.send(line);
  if (!pattern.test(reply)) throw new Error(`"${line}" was answered with: ${reply}`);
  await sleep(AFTERWARDS_MS);
}

/** The longest that a `look` took while `work` ran. */
async function worstWait(bystander, work) {
  let isDone = false;
  const working = work().finally(() => {
    isDone = true;
  });
  let worst = 0;
  const look = async () => {
    while (!isDone) {
      const sent = performance.now();
      await bystander.send("look");
      worst = Math.max(worst, performance.now() - sent);
    }
  };
  await Promise.all([working, look()]);
  return worst;
}

async function cpuMs(server, work) {
  const before = await server.usage();
  await work();
  return ((await server.usage()).cpuMicros - before.cpuMicros) / 1000;
}

async function repeated(measure) {
  const figures = [];
  for (let round = 0; round < ROUNDS; round++) figures.push(await measure());
  return figures;
}

function measureWorld(zones) {
  const areas = writeLivingWorld(zones);
  const began = performance.now();
  run(["check", areas]);
  const checkMs = performance.now() - began;
  const world = ["--areas", areas, "--data", join(temporaryFolder(), "data")];
  run(["play", ...world]);
  run(["account", "add", "mason", "--role", "builder", "--stdin", ...world], `${PASSWORD}\n`);
  return using(startMud(...world, "--no-rate-limit"), async (server) => {
    const openings = [["guest watcher"], [`connect mason ${PASSWORD}`, "goto /1-zone/100"]];
    const [bystander, builder] = await connectAll(server.port, 2, (index) => openings[index]);
    let version = 0;
    const edit = () => obey(builder, `describe here Version ${++version}.`, /Saved in 1-zone/);
    const reload = () => {
      const file = join(areas, "1-zone.yaml");
      writeFileSync(
        file,
        readFileSync(file, "utf8").replace(/^ {4}title: .*/m, `    title: Version ${++version}`),
      );
      return obey(builder, "reload", /Changed: \/1-zone\//);
    };
    return {
      checkMs,
      first: await worstWait(bystander, reload),
      edits: await repeated(() => worstWait(bystander, edit)),
      reloads: await repeated(() => worstWait(bystander, reload)),
      cpu: median(await repeated(() => cpuMs(server, edit))),
    };
  });
}

const ms = (value) => `${value.toFixed(0)} ms`;

function waitRow(work, waits) {
  const worst = Math.max(...waits);
  const usual = waits.length > 1 ? `, the worst of ${waits.length} (median ${ms(median(waits))})` : "";
  return { work, figure: ms(worst) + usual, target: "under 50 ms", met: worst < 50 };
}

export default async function measure() {
  const large = await measureWorld(FULL_SIZE);
  const small = await measureWorld(SMALL_SIZE);
  const ratio = large.cpu / small.cpu;
  return [
    {
      work: "`check` on a living world of 12,700 rooms",
      figure: `${(large.checkMs / 1000).toFixed(1)} s`,
      target: "under 5 s",
      met: large.checkMs < 5000,
    },
    waitRow("a bystander's longest wait during an edit of one area of it", large.edits),
    waitRow("the same during a `reload` of one changed area", large.reloads),
    waitRow("the same during the first `reload` after a restart", [large.first]),
    {
      work: "the CPU of that edit, against the same in a world of 1,300 rooms",
      figure: `${ratio.toFixed(1)} times (${ms(large.cpu)} against ${ms(small.cpu)})`,
      target: "at most 2 times",
      met: ratio <= 2,
    },
  ];
}
