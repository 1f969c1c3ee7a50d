// The p99 of `look` among 1,000 characters that wander, against the same characters standing still.
import { join } from "node:path";
import { compare, connectAll, drive, nameFor } from "./support/load.mjs";
import { startMud, using } from "./support/servers.mjs";
import { room, temporaryFolder, writeWorld } from "./support/worlds.mjs";

const [SIDE, CHARACTERS, PLAYERS] = [20, 1000, 50];
const ROOMS = SIDE * SIDE;

/** One area, so that every character is awake. The gate has an exit to a room for each player. */
function writeTown(wander) {
  const rooms = Array.from({ length: ROOMS }, (_, at) => {
    const near = (step) => `r${(at + step + ROOMS) % ROOMS}`;
    const count = Math.ceil((CHARACTERS - at) / ROOMS);
    const exits = { east: near(1), west: near(-1), north: near(SIDE), south: near(-SIDE) };
    return [`r${at}`, room(`Street ${at}`, [{ thing: "cat", count }], exits)];
  });
  const ways = Array.from({ length: PLAYERS }, (_, i) => [`way${i}`, `r${(i * ROOMS) / PLAYERS}`]);
  return writeWorld({
    town: {
      start: "gate",
      rooms: { gate: room("The Gate", [], Object.fromEntries(ways)), ...Object.fromEntries(rooms) },
      things: { cat: { name: "a cat", living: true, wander } },
    },
  });
}

const lookAround = (areas, flags) =>
  using(startMud("--areas", areas, ...flags()), async (mud) => {
    const players = await connectAll(mud.port, PLAYERS, (i) => [`guest ${nameFor(i)}`, `way${i}`]);
    return drive(mud, players, [["look", /Street/]], { everyMs: 25, warmUp: 6, seconds: 8 });
  });

export default async function measure() {
  const [moving, still] = [writeTown("30s"), writeTown(false)];
  const modes = {
    scratch: () => ["--scratch"],
    durable: () => ["--data", join(temporaryFolder(), "data"), "--no-rate-limit"],
  };
  const rows = [];
  for (const [mode, flags] of Object.entries(modes)) {
    const { a, b, ratio } = await compare(
      () => lookAround(moving, flags),
      () => lookAround(still, flags),
      ({ p99 }) => p99,
    );
    rows.push({
      work: `50 players looking among 1,000 characters that each step every 30 s, ${mode}`,
      figure: `${ratio.toFixed(2)}× the p99 with them still (${a.toFixed(2)} ms against ${b.toFixed(2)})`,
      target: "under 2×",
      met: ratio < 2,
    });
  }
  return rows;
}
