// Saved worlds of 12,700 rooms: 50 clients flat out, then 10,000 at a player's pace in a living one. Both against the floor.
import { join } from "node:path";
import { wayTo, writeLivingWorld } from "./support/living.mjs";
import { compare, connectAll, drive, nameFor } from "./support/load.mjs";
import { startFloor, startMud, using } from "./support/servers.mjs";
import { FOE_ROOMS } from "./support/source.mjs";
import { temporaryFolder, wayHome, writeLargeWorld } from "./support/worlds.mjs";

const ZONES = 127;
const CROWD = Number(process.env.BENCH_CROWD ?? 10_000);
/** Seconds between one player's commands. */
const PACES = [4, 1];
const MOVING = [
  ["get apple", /You take/],
  ["east", /exits/],
  ["drop apple", /You drop/],
  ["get apple", /You take/],
  ["west", /exits/],
  ["drop apple", /You drop/],
];
const MIXED = [
  ["look", /exits/],
  ["drop apple", /You drop/],
  ["get apple", /You take/],
  ["east", /exits/],
  ["say Good morning.", /You say/],
  ["look me.bag", /string bag/],
  ["west", /exits/],
  ["put apple in bag", /You put/],
  ["get apple from bag", /You take/],
  ["inventory", /apple/],
];
/** Those in a fight cannot walk away. */
const FIGHTING = MIXED.map((step) => (step[1].test("exits") ? ["look", /fighting/] : step));
const isFighter = (index) => index < CROWD / 10;

function wayIntoCrowd(index) {
  const [zone, rank] = [index % ZONES, Math.floor(index / ZONES)];
  if (isFighter(index)) return [...wayTo(zone, FOE_ROOMS[rank]), "kill dummy"];
  // No one starts beside a door.
  return wayTo(zone, 10 * (rank % 10) + (Math.floor(rank / 10) % 9));
}

const startSaved = (areas) =>
  startMud("--areas", areas, "--data", join(temporaryFolder(), "data"), "--no-rate-limit");
const guestsOf = (mud, count, way) => connectAll(mud.port, count, (i) => [`guest ${nameFor(i)}`, ...way(i)]);

function flatOut() {
  return using(startSaved(writeLargeWorld(ZONES)), (mud) =>
    using(startFloor(), async (floor) => {
      const players = await guestsOf(mud, 50, (i) => wayHome(i, ZONES));
      const bare = await connectAll(floor.port, 50);
      return compare(
        () => drive(mud, players, MOVING),
        () => drive(floor, bare, [["look"]]),
        ({ perSecond }) => perSecond,
      );
    }),
  );
}

/** For each pace, the median of three rounds. It closes the clients, as one process may not have files enough for two crowds. */
async function paced(server, clients, script) {
  const medians = [];
  for (const seconds of PACES) {
    const rounds = [];
    for (let round = 0; round < 3; round++)
      rounds.push(await drive(server, clients, script, { everyMs: seconds * 1000, seconds: 8 }));
    medians.push({ ...rounds.toSorted((a, b) => a.p99 - b.p99)[1], peakMb: rounds.at(-1).peakMb });
  }
  for (const client of clients) client.close();
  return medians;
}

async function crowded() {
  const living = await using(startSaved(writeLivingWorld(ZONES)), async (mud) => {
    const players = await guestsOf(mud, CROWD, wayIntoCrowd);
    // Out of step with one another, so that every second holds the whole mix.
    await Promise.all(
      players.map(async (player, i) => {
        if (isFighter(i)) player.script = FIGHTING;
        for (player.step = 0; player.step < i % MIXED.length; player.step++)
          await player.send((player.script ?? MIXED)[player.step][0]);
      }),
    );
    return paced(mud, players, MIXED);
  });
  const bare = await using(startFloor(), async (floor) =>
    paced(floor, await connectAll(floor.port, CROWD), [["look"]]),
  );
  return living.map(({ p99, perSecond, peakMb }, at) => ({
    work: `${CROWD.toLocaleString("en")} players in 12,700 living rooms, each a command every ${PACES[at]} s, a tenth fighting, durable`,
    figure: `p99 ${(p99 / bare[at].p99).toFixed(1)}× the floor's (${p99.toFixed(1)} ms against ${bare[at].p99.toFixed(1)}); ${perSecond.toFixed(0)} commands a second; ${peakMb.toFixed(0)} MB at most`,
    target: "at most 10×, or 25 ms; under 600 MB",
    met: p99 <= Math.max(25, 10 * bare[at].p99) && peakMb < 600,
  }));
}

export default async function measure() {
  const busy = await flatOut();
  const crowd = await crowded();
  return [
    {
      work: "50 clients walking and moving things, durable",
      figure: `${busy.ratio.toFixed(2)}× the floor's rate (${busy.a.toFixed(0)} commands a second against ${busy.b.toFixed(0)})`,
      target: "at least 0.3×",
      met: busy.ratio >= 0.3,
    },
    ...crowd,
  ];
}
