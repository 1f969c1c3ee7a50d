// How the cost of a command grows with the size of the world.
import { compare, connectAll, drive, nameFor } from "./support/load.mjs";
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

export default async function measure() {
  return [
    await worldRow("`look` in a world of 100,000 things against one of 100", 100_000, 100, LOCAL.slice(0, 1)),
    await worldRow(
      "local commands in a world of 1,000,000 things against one of 1,000",
      1_000_000,
      1000,
      LOCAL,
    ),
  ];
}
