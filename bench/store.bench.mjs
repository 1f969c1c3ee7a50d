// What saving costs: busy players against `--scratch`, and opening a large saved world.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { writeLivingWorld } from "./support/living.mjs";
import { compare, connectAll, drive, median, nameFor } from "./support/load.mjs";
import { startMud, using } from "./support/servers.mjs";
import { MOVING, writeHall } from "./support/work.mjs";
import { room, THINGS, temporaryFolder, wayHome, writeLargeWorld, writeWorld } from "./support/worlds.mjs";

const PLAYERS = 50;
const ZONES = 5;

const savedIn = (areas) => ["--areas", areas, "--data", join(temporaryFolder(), "data"), "--no-rate-limit"];

async function throughput(work, extra, target) {
  const areas = writeLargeWorld(ZONES);
  const runner = async (server) => {
    const players = await connectAll(server.port, PLAYERS, (i) => [
      `guest ${nameFor(i)}`,
      ...wayHome(i, ZONES),
    ]);
    return () => drive(server, players, MOVING, { seconds: 3, warmUp: 1 });
  };
  const { a, b, ratio } = await using(startMud(...savedIn(areas), ...extra), (durable) =>
    using(startMud("--areas", areas, "--scratch"), async (scratch) =>
      compare(await runner(durable), await runner(scratch), ({ perSecond }) => perSecond),
    ),
  );
  const figure = `${ratio.toFixed(2)}× the rate of \`--scratch\` (${a.toFixed(0)} commands a second against ${b.toFixed(0)})`;
  return { work, figure, target: `at least ${target}×`, met: ratio >= target };
}

/** From starting the process until it listens, once a first start has saved the world. */
async function reopening(work, areas, seconds, megabytes = Infinity) {
  const flags = savedIn(areas);
  const starts = [];
  for (let start = 0; start < 4; start++)
    starts.push(
      await using(startMud(...flags), async (server) => ({ ms: server.startMs, ...(await server.usage()) })),
    );
  const [ms, peakMb] = ["ms", "peakMb"].map((key) => median(starts.slice(1).map((each) => each[key])));
  return {
    work,
    figure: `${(ms / 1000).toFixed(2)} s and ${peakMb.toFixed(0)} MB (its first start took ${(starts[0].ms / 1000).toFixed(1)} s)`,
    target: `under ${seconds} s${megabytes < Infinity ? ` and ${megabytes} MB` : ""}`,
    met: ms < seconds * 1000 && peakMb < megabytes,
  };
}

/** 1,000 rooms, each with ten bags of nine stones. */
function writeClutteredWorld() {
  const rooms = Array.from({ length: 1000 }, (_, at) => [
    `r${at}`,
    room(`Room ${at}`, Array(10).fill("bag"), { east: `r${(at + 1) % 1000}` }),
  ]);
  const things = { stone: THINGS.stone, bag: { ...THINGS.bag, contents: Array(9).fill("stone") } };
  return writeWorld({ store: { title: "Bench", start: "r0", rooms: Object.fromEntries(rooms), things } });
}

/** Long enough for V8 to notice that a server is idle, and give back what its start took. */
const SETTLING_MS = 20_000;

async function idleMemory() {
  const idle = async (areas) => {
    const flags = savedIn(areas);
    await using(startMud(...flags), () => {});
    return using(startMud(...flags), async (server) => {
      await sleep(SETTLING_MS);
      return (await server.usage()).rssMb;
    });
  };
  const [large, small] = [await idle(writeLivingWorld()), await idle(writeHall())];
  return {
    work: "a living world of 12,700 rooms, idle after its second start",
    figure: `${(large / small).toFixed(2)}× the memory of one room (${large.toFixed(0)} MB against ${small.toFixed(0)})`,
    target: "at most 1.3×",
    met: large / small <= 1.3,
  };
}

export default async function measure() {
  return [
    await throughput("50 players moving things, durable", [], 0.5),
    await throughput("the same with `--no-fsync`", ["--no-fsync"], 0.5),
    await reopening("opening a saved world of 100,000 things", writeClutteredWorld(), 2),
    await reopening("opening a saved world of 12,700 rooms and 25,400 things", writeLargeWorld(127), 3, 300),
    await idleMemory(),
  ];
}
