// Server CPU for each command of ordinary play, slips included, against the floor. Forty players share one room of an
// imported world, and the server is durable.
import { writeLivingWorld } from "./support/living.mjs";
import { compare, connectAll, drive, nameFor } from "./support/load.mjs";
import { startFloor, startMud, using } from "./support/servers.mjs";
import { temporaryFolder } from "./support/worlds.mjs";

const PLAYERS = 40;
const ZONES = 19;

const EVENING = [
  ["look", /The Gate/],
  ["sc", /hit points/],
  ["i", /carrying/],
  ["exa grocer", /grocer/],
  ["exits", /z0/],
  ["k fido", /no "fido"/],
  ["eq", /using/],
  ["sit", /You sit|already/],
  ["time", /It is/],
  ["stand", /You stand|already/],
  ["lok", /Did you mean "look"/],
  ["l groc", /grocer/],
  ["prac", /class/],
  ["gold", /coins/],
  ["put bread in bag", /no "b/],
  ["l", /The Gate/],
  ["help kick", /kick/],
  ["wimpy 5", /below 5/],
  ["weather"],
  ["wimpy 6", /below 6/],
];

const PACES = [
  { name: "flat out", everyMs: 0, most: 4 },
  { name: "a command each every 100 ms", everyMs: 100, most: 3 },
];

export default function measure() {
  const flags = ["--areas", writeLivingWorld(ZONES), "--data", temporaryFolder(), "--no-rate-limit"];
  return using(startMud(...flags), (mud) =>
    using(startFloor(), async (floor) => {
      const players = await connectAll(mud.port, PLAYERS, (i) => [`guest ${nameFor(i)}`]);
      // Each starts at another line, so that the whole mix is under way at once.
      for (const [index, player] of players.entries()) player.step = index;
      const bare = await connectAll(floor.port, PLAYERS);
      const rows = [];
      for (const { name, everyMs, most } of PACES) {
        const { a, b, ratio } = await compare(
          () => drive(mud, players, EVENING, { everyMs }),
          () => drive(floor, bare, [["look"]], { everyMs }),
          ({ cpuMicros }) => cpuMicros,
        );
        rows.push({
          work: `${PLAYERS} clients in ordinary play, durable, ${name}`,
          figure: `${ratio.toFixed(1)}× the floor's CPU (${a.toFixed(1)} µs against ${b.toFixed(1)})`,
          target: `at most ${most}×`,
          met: ratio <= most,
        });
      }
      return rows;
    }),
  );
}
