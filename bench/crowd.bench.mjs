// A saved world of 12,700 rooms: 50 clients flat out, then 5,000 at a player's pace. Both against the floor.
import { join } from "node:path";
import { compare, connectAll, drive, nameFor } from "./support/load.mjs";
import { startFloor, startMud, using } from "./support/servers.mjs";
import { temporaryFolder, wayHome, writeLargeWorld } from "./support/worlds.mjs";

const ZONES = 127;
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
  ["get apple", /You take/],
  ["inventory", /apple/],
  ["east", /exits/],
  ["say Good morning.", /You say/],
  ["look bag", /string bag/],
  ["west", /exits/],
  ["put apple in bag", /You put/],
  ["get apple from bag", /You take/],
  ["drop apple", /You drop/],
];

function sideBySide(areas, count, work) {
  return using(
    startMud("--areas", areas, "--data", join(temporaryFolder(), "data"), "--no-rate-limit"),
    (mud) =>
      using(startFloor(), async (floor) => {
        const players = await connectAll(mud.port, count, (i) => [
          `guest ${nameFor(i)}`,
          ...wayHome(i, ZONES),
        ]);
        return work(mud, players, floor, await connectAll(floor.port, count));
      }),
  );
}

export default async function measure() {
  const areas = writeLargeWorld(ZONES);
  const busy = await sideBySide(areas, 50, (mud, players, floor, bare) =>
    compare(
      () => drive(mud, players, MOVING),
      () => drive(floor, bare, [["look"]]),
      ({ perSecond }) => perSecond,
    ),
  );
  const crowd = await sideBySide(areas, 5000, async (mud, players, floor, bare) => {
    const pace = { everyMs: 1000, seconds: 10 };
    // Out of step with one another, so that every second holds the whole mix.
    await Promise.all(
      players.map(async (player, i) => {
        for (player.step = 0; player.step < i % MIXED.length; player.step++)
          await player.send(MIXED[player.step][0]);
      }),
    );
    const latency = await compare(
      () => drive(mud, players, MIXED, pace),
      () => drive(floor, bare, [["look"]], pace),
      ({ p99 }) => p99,
    );
    return { ...latency, peakMb: (await mud.usage()).peakMb };
  });
  return [
    {
      work: "50 clients walking and moving things, durable",
      figure: `${busy.ratio.toFixed(2)}× the floor's rate (${busy.a.toFixed(0)} commands a second against ${busy.b.toFixed(0)})`,
      target: "at least 0.2×",
      met: busy.ratio >= 0.2,
    },
    {
      work: "5,000 players in 12,700 rooms, a command a second each, durable",
      figure: `p99 ${crowd.ratio.toFixed(1)}× the floor's (${crowd.a.toFixed(1)} ms against ${crowd.b.toFixed(1)}); ${crowd.peakMb.toFixed(0)} MB at most`,
      target: "at most 10×, or 25 ms; under 500 MB",
      met: (crowd.ratio <= 10 || crowd.a <= 25) && crowd.peakMb < 500,
    },
  ];
}
