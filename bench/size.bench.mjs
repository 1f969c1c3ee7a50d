// How the cost of a command grows with the size of the world, and of the room.
import { compare, connectAll, drive, median, nameFor } from "./support/load.mjs";
import { startMud, using } from "./support/servers.mjs";
import { room, THINGS, writeWorld } from "./support/worlds.mjs";

const LOCAL = [
  ["look", /The Hall/],
  ["get apple", /You take/],
  ["look apple.sticker", /Grown/],
  ["drop apple", /You drop/],
];
const PLAYERS = 20;

/** A hall for each player, and the rest of the things in store rooms of a thousand at most. */
function worldOf(things) {
  const rooms = { gate: room("The Gate", []) };
  for (let i = 0; i < PLAYERS; i++) rooms[`hall${i}`] = room("The Hall", ["apple", "bag"]);
  for (let left = things - 2 * PLAYERS; left > 0; left -= 1000)
    rooms[`store${left}`] = room("A Store", [{ thing: "stone", count: Math.min(left, 1000) }]);
  return writeWorld({ bench: { title: "Bench", start: "gate", rooms, things: THINGS } });
}

function worldRow(work, large, small, script) {
  const start = (things) => startMud("--scratch", "--areas", worldOf(things));
  const enter = (server) =>
    connectAll(server.port, PLAYERS, (i) => [`builder ${nameFor(i)}`, `goto /bench/hall${i}`]);
  return using(start(large), (big) =>
    using(start(small), async (little) => {
      const [inBig, inLittle, pace] = [await enter(big), await enter(little), { seconds: 2, warmUp: 1 }];
      const { a, b, ratio } = await compare(
        () => drive(big, inBig, script, pace),
        () => drive(little, inLittle, script, pace),
        ({ cpuMicros }) => cpuMicros,
        5,
      );
      return {
        work,
        figure: `${ratio.toFixed(2)}× the CPU (${a.toFixed(1)} µs against ${b.toFixed(1)})`,
        target: "within 20%",
        met: ratio <= 1.2,
      };
    }),
  );
}

/** Every thing is of a kind of its own, so that none can be counted together with another. */
function timesInRoomOf(count) {
  const things = Object.fromEntries(
    Array.from({ length: count }, (_, i) => [`t${i}`, { name: `a ${nameFor(i)}`, description: "Small." }]),
  );
  const areas = writeWorld({
    bench: { title: "Bench", start: "hall", rooms: { hall: room("The Hall", Object.keys(things)) }, things },
  });
  return using(
    startMud("--scratch", "--areas", areas, "--limit", `carried-things=${count}`),
    async ({ port }) => {
      const [player] = await connectAll(port, 1, () => ["guest ann"]);
      const times = { look: [], "get all": [], "drop all": [] };
      for (let round = 0; round < 600_000 / count; round++) {
        for (const [line, taken] of Object.entries(times)) {
          const start = performance.now();
          if (!(await player.send(line)).includes(`a ${nameFor(count - 1)}.`))
            throw new Error(`"${line}" left something out.`);
          taken.push(performance.now() - start);
        }
      }
      return times;
    },
  );
}

export default async function measure() {
  const rows = [
    await worldRow("`look` in a world of 100,000 things against one of 100", 100_000, 100, LOCAL.slice(0, 1)),
    await worldRow(
      "local commands in a world of 1,000,000 things against one of 1,000",
      1_000_000,
      1000,
      LOCAL,
    ),
  ];
  const [huge, large] = [await timesInRoomOf(40_000), await timesInRoomOf(10_000)];
  for (const line of ["get all", "look"]) {
    const [a, b] = [median(huge[line]), median(large[line])];
    rows.push({
      work: `\`${line}\` among 40,000 things against 10,000`,
      figure: `${(a / b).toFixed(1)}× the time (${a.toFixed(1)} ms against ${b.toFixed(1)})`,
      target: "at most 5×",
      met: a / b <= 5,
    });
  }
  return rows;
}
