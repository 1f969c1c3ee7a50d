// The p99 of `look` while 500 fights go on, against the same fighters at peace.
import { join } from "node:path";
import { compare, connectAll, drive, nameFor } from "./support/load.mjs";
import { startMud, using } from "./support/servers.mjs";
import { room, temporaryFolder, writeWorld } from "./support/worlds.mjs";

const FIGHTS = 500;
const LOOKERS = 50;

const pits = Array.from({ length: FIGHTS + LOOKERS }, (_, at) => `p${at}`);
const areas = () =>
  writeWorld({
    arena: {
      start: "gate",
      // No one dies, so that the load is the same throughout.
      vitals: { start: { hp: 1e6 } },
      fights: { round: "2s" },
      rooms: {
        gate: room("The Gate", [], Object.fromEntries(pits.map((pit) => [pit, pit]))),
        ...Object.fromEntries(pits.map((pit) => [pit, room("A Pit", ["troll"])])),
      },
      things: { troll: { name: "a troll", living: true, stats: { hp: 1e6 } } },
    },
  });

const lookAround = (folder, command) =>
  using(
    startMud("--areas", folder, "--data", join(temporaryFolder(), "data"), "--no-rate-limit"),
    async (mud) => {
      const all = await connectAll(mud.port, pits.length, (at) => [
        `guest ${nameFor(at)}`,
        pits[at],
        at < FIGHTS ? command : "look",
      ]);
      return drive(mud, all.slice(FIGHTS), [["look", /Pit/]], { everyMs: 25, warmUp: 4, seconds: 8 });
    },
  );

export default async function measure() {
  const folder = areas();
  const { a, b, ratio } = await compare(
    () => lookAround(folder, "kill troll"),
    () => lookAround(folder, "look"),
    ({ p99 }) => p99,
  );
  return [
    {
      work: `${LOOKERS} players looking while ${FIGHTS} others each fight, durable`,
      figure: `${ratio.toFixed(2)}× the p99 at peace (${a.toFixed(2)} ms against ${b.toFixed(2)})`,
      target: "under 2×",
      met: ratio < 2,
    },
  ];
}
