// Today's build against that of another revision: looking, durable moves, starting, and memory at rest.
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { importWorld } from "./support/living.mjs";
import { connectAll, drive, median, nameFor } from "./support/load.mjs";
import { otherProgram } from "./support/revision.mjs";
import { BIN, startBuild, using } from "./support/servers.mjs";
import { timeOf } from "./support/timing.mjs";
import { LOOKING, MOVING, writeHall } from "./support/work.mjs";
import { temporaryFolder, wayHome, writeLargeWorld } from "./support/worlds.mjs";

const PLAYERS = 50;
const ZONES = 5;
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 7);
const SLICES = 8;
const MOST = 1.1;

const dataFolders = temporaryFolder();
const newDataFolder = () => mkdtempSync(join(dataFolders, "data-"));

/** Pairs of `[today, other]` results. The two take turns to go first, so that drift favours neither. */
async function inTurn(programs, rounds, measure) {
  const pairs = [];
  for (let round = 0; round < rounds; round++) {
    const pair = [];
    for (const side of round % 2 ? [1, 0] : [0, 1]) pair[side] = await measure(programs[side], side);
    pairs.push(pair);
  }
  return pairs;
}

/** Every figure is a cost, so a ratio above 1 is a loss. */
function row(work, pairs, unit, cost = (result) => result, most = MOST) {
  const costs = pairs.map((pair) => pair.map(cost));
  const ratios = costs.map(([today, other]) => today / other);
  const ratio = median(ratios);
  const [today, other] = costs[ratios.indexOf(ratio)].map((value) => value.toFixed(value < 100 ? 1 : 0));
  const spread = `${Math.min(...ratios).toFixed(2)} to ${Math.max(...ratios).toFixed(2)}`;
  return {
    work,
    figure: `${ratio.toFixed(2)}× (${today} ${unit} against ${other}; rounds ${spread})`,
    target: `at most ${most}×`,
    met: ratio <= most,
  };
}

/** The load moves between two warm servers in short slices, so that both meet the same disturbances. */
async function sideBySide(servers, script, way) {
  const loads = [];
  for (const server of servers) {
    const players = await connectAll(server.port, PLAYERS, (i) => [`guest ${nameFor(i)}`, ...way(i)]);
    await drive(server, players, script, { warmUp: 2, seconds: 0.1 });
    loads.push(() => drive(server, players, script, { warmUp: 0.05, seconds: 0.25 }));
  }
  const slices = await inTurn(loads, SLICES, (load) => load());
  const typical = (side, figure) => median(slices.map((pair) => pair[side][figure]));
  return [0, 1].map((side) => ({
    cpuMicros: typical(side, "cpuMicros"),
    perSecond: typical(side, "perSecond"),
  }));
}

/** Each round has new processes, since no two compile the same code equally well. */
async function underLoad(programs, flags, script, way = () => []) {
  const pairs = [];
  for (let round = 0; round < ROUNDS; round++) {
    const ordered = (pair) => (round % 2 ? pair.toReversed() : pair);
    const [first, second] = ordered(programs);
    const pair = await using(startBuild(first, ...flags()), (one) =>
      using(startBuild(second, ...flags()), (other) => sideBySide([one, other], script, way)),
    );
    pairs.push(ordered(pair));
  }
  return pairs;
}

async function looking(programs) {
  const areas = writeHall();
  const pairs = await underLoad(programs, () => ["--scratch", "--areas", areas], LOOKING);
  return [row(`${PLAYERS} clients looking: CPU a command`, pairs, "µs", ({ cpuMicros }) => cpuMicros)];
}

async function moving(programs) {
  const areas = writeLargeWorld(ZONES);
  const flags = () => ["--areas", areas, "--data", newDataFolder(), "--no-rate-limit"];
  const pairs = await underLoad(programs, flags, MOVING, (i) => wayHome(i, ZONES));
  return [
    row(
      `${PLAYERS} players moving things, durable: CPU a command`,
      pairs,
      "µs",
      ({ cpuMicros }) => cpuMicros,
    ),
    row("the same: time a command", pairs, "µs", ({ perSecond }) => 1e6 / perSecond),
  ];
}

/** Each build plays the world that it ships. */
async function starting(programs) {
  const saves = programs.map(newDataFolder);
  const ways = {
    "a saved world": (side) => ["--data", saves[side]],
    "its first start": () => ["--data", newDataFolder()],
    "`--scratch`": () => ["--scratch"],
  };
  const rows = [];
  for (const [way, flags] of Object.entries(ways)) {
    const play = (program, side) => timeOf([program, "play", ...flags(side)], true);
    await inTurn(programs, 1, play);
    rows.push(row(`\`play\` to its first prompt, ${way}`, await inTurn(programs, 3 * ROUNDS, play), "ms"));
  }
  return rows;
}

/** Each build has its own `areas`. */
async function serving(programs, world, areas, most) {
  const saves = programs.map(newDataFolder);
  const serve = (program, side) =>
    using(startBuild(program, "--areas", areas[side], "--data", saves[side]), async (server) => ({
      ms: server.startMs,
      ...(await server.usage(true)),
    }));
  await inTurn(programs, 1, serve);
  const pairs = await inTurn(programs, ROUNDS, serve);
  return [
    row(`\`serve\` to listening, ${world}`, pairs, "ms", ({ ms }) => ms, most),
    row("then idle: resident memory", pairs, "MB", ({ rssMb }) => rssMb),
  ];
}

export default async function measure() {
  const programs = [BIN, otherProgram()];
  return [
    ...(await looking(programs)),
    ...(await moving(programs)),
    ...(await starting(programs)),
    ...(await serving(programs, "one saved room", programs.map(writeHall))),
    ...(await serving(
      programs,
      "12,700 imported rooms, saved",
      programs.map((program) => importWorld(127, program)),
      0.7,
    )),
  ];
}
