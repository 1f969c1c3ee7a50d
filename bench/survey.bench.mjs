// Times every verb by every way in, and every subcommand, in a small setting and a large one, and lists the worst.
// SURVEY_TABLE names a file for all the figures.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runWorld } from "../dist/index.js";
import { mainThreadCpuMs } from "./support/cpu.mjs";
import { connectAll, median } from "./support/load.mjs";
import { freePort, startMud, using } from "./support/servers.mjs";
import { PASSWORD, timeSubcommands } from "./support/survey/subcommands.mjs";
import { NOT_TYPED, tourOf, verbOf } from "./support/survey/tour.mjs";
import { byPlay, byTelnet, byWebSocket } from "./support/survey/ways.mjs";
import { historyFor, LARGE, SMALL, writeSurveyWorld } from "./support/survey/world.mjs";
import { temporaryFolder } from "./support/worlds.mjs";

/** The first round only warms up. */
const ROUNDS = 4;
const WORST = 10;
const UNLIMITED = [
  "--no-fsync",
  "--log-level",
  "error",
  "--limit",
  "commands-per-second=1000000",
  "--limit",
  "command-burst=1000000",
];

/** Each verb that the world has, and whether any line of it has been obeyed. */
const obeyed = new Map();

/** The median CPU time that each timed line takes in process `pid`. `play` has no second player, so lines that need one are left out. */
async function timeTour(pid, ada, bo, firstRound = 1) {
  const { text } = await ada.send("survey verbs");
  const verbs = [...text.replace(/\s+/g, " ").matchAll(/<(.+?):(\w+)>/g)].map(([, verb, role]) => ({
    verb,
    role,
  }));
  for (const { verb } of verbs) obeyed.set(verb, obeyed.get(verb) ?? false);
  const tour = tourOf(verbs);
  const times = new Map();
  for (const line of ["class warrior", "survey trained"]) await bo?.send(line);
  for (let round = firstRound; round < firstRound + ROUNDS; round++) {
    for (const step of tour) {
      const line = step.line.replaceAll("#", round);
      const began = mainThreadCpuMs(pid);
      const { refused } = (await (step.byBo ? bo : ada)?.send(line)) ?? {};
      // This lets the engine finish, and what the other player overheard arrive before it can pass for a reply.
      await sleep(1);
      const ms = mainThreadCpuMs(pid) - began;
      if (!step.isTimed) continue;
      if (refused === false) obeyed.set(verbOf(step, verbs), true);
      if (round > firstRound && (step.isSlip || !refused))
        times.set(step.line, [...(times.get(step.line) ?? []), ms]);
    }
  }
  await Promise.all([ada.leave(), bo?.leave()]);
  return new Map([...times].map(([line, all]) => [line, median(all)]));
}

async function withPast(ada, size) {
  for (const line of historyFor(size)) await ada.send(line);
  return ada;
}

async function inProcess(size, areas) {
  const running = await runWorld({ areas, log: { info() {}, warn() {}, error() {} } });
  for (let index = 0; index < size.online; index++) await (await running.join(`Extra${index}`)).send("west");
  const ada = await withPast(await running.join("Ada"), size);
  return timeTour(process.pid, ada, await running.join("Bo")).finally(() => running.close());
}

/** By way in, the milliseconds of each line. */
async function survey(size) {
  const areas = writeSurveyWorld(size);
  const data = join(temporaryFolder(), "data");
  const world = ["--areas", areas, "--data", data, ...UNLIMITED];
  const times = { runWorld: await inProcess(size, areas) };
  const playing = await withPast(byPlay([...world, "--name", "Ada"]), size);
  times["play --json"] = await timeTour(playing.pid, playing);
  times.subcommand = timeSubcommands(size, areas, data);
  const webPort = await freePort();
  await using(startMud(...world, "--no-rate-limit", "--web-port", webPort), async ({ port, pid, usage }) => {
    times.subcommand.set("serve", (await usage()).cpuMicros / 1000);
    const extras = await connectAll(port, size.online, (index) => [`guest extra${index}`, "west"]);
    const both = async (way, to) => [
      await way(to, `connect ada ${PASSWORD}`),
      await way(to, `connect bo ${PASSWORD}`),
    ];
    times.telnet = await timeTour(pid, ...(await both(byTelnet, port)), 1 + ROUNDS);
    times.WebSocket = await timeTour(
      pid,
      ...(await both(byWebSocket, `http://127.0.0.1:${webPort}/`)),
      1 + 2 * ROUNDS,
    );
    for (const extra of extras) extra.close();
  });
  return times;
}

/** The worst by `key`, with each line only by its worst way in. */
const worstBy = (key, figures) =>
  figures
    .toSorted((a, b) => b[key] - a[key])
    .filter(({ line }, at, sorted) => sorted.findIndex((other) => other.line === line) === at)
    .slice(0, WORST);

export default async function measure() {
  const [small, large] = [await survey(SMALL), await survey(LARGE)];
  const figures = Object.keys(large).flatMap((way) => {
    const unit = small[way].get(way === "subcommand" ? "--version" : "look");
    return [...large[way]]
      .filter(([line]) => small[way].has(line))
      .map(([line, ms]) => ({
        way,
        line,
        ms,
        smallMs: small[way].get(line),
        cost: ms / unit,
        growth: ms / small[way].get(line),
      }));
  });
  if (process.env.SURVEY_TABLE) writeFileSync(process.env.SURVEY_TABLE, JSON.stringify(figures, null, 1));
  const row =
    (title) =>
    ({ way, line, ms, smallMs, cost, growth }) => ({
      work: `${title}: \`${line}\`${way === "subcommand" ? "" : `, by ${way}`}`,
      figure: `${cost.toFixed(0)}× ${way === "subcommand" ? "`--version`" : "a small `look`"}; ${growth.toFixed(1)}× from small to large (${smallMs.toFixed(2)} to ${ms.toFixed(2)} ms of CPU)`,
      target: way === "subcommand" ? "under 5 s" : "under 50 ms",
      met: ms < (way === "subcommand" ? 5000 : 50),
    });
  const typed = figures.filter(({ way }) => way !== "subcommand");
  const refused = [...obeyed].flatMap(([verb, wasObeyed]) =>
    wasObeyed || !verb || NOT_TYPED.includes(verb) ? [] : verb,
  );
  return [
    ...worstBy("cost", typed).map(row("dearest")),
    ...worstBy("growth", typed).map(row("grows most")),
    ...worstBy(
      "cost",
      figures.filter(({ way }) => way === "subcommand"),
    ).map(row("dearest subcommand")),
    {
      work: `of ${obeyed.size} verbs, those that were only refused`,
      figure: `${refused.join(", ")}; and ${NOT_TYPED.join(", ")} were not typed`,
      target: "under 5%",
      met: refused.length + NOT_TYPED.length < obeyed.size / 20,
    },
  ];
}
