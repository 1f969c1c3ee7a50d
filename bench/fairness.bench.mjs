// How long a player waits while others send very costly commands, with the default limits on.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connectAll, drive, median, nameFor } from "./support/load.mjs";
import { startMud, using } from "./support/servers.mjs";
import { room, THINGS, temporaryFolder, writeWorld } from "./support/worlds.mjs";

const HOGS = 20;
const COSTLY = `look ${Array(200).fill("all.all").join(",")}`;

async function aloneMs(client) {
  const times = [];
  for (let round = 0; round < 7; round++, await sleep(50)) {
    const began = performance.now();
    await client.send(COSTLY);
    times.push(performance.now() - began);
  }
  return median(times);
}

export default function measure() {
  const rooms = {
    porch: room("Porch", ["apple"], { north: "store" }),
    store: room("Store", [{ thing: "bag", count: 1000 }], { south: "porch" }),
  };
  const areas = writeWorld({ bench: { start: "porch", rooms, things: THINGS } });
  return using(startMud("--areas", areas, "--data", join(temporaryFolder(), "data")), async (mud) => {
    const [player] = await connectAll(mud.port, 1, () => ["guest ann"]);
    const hogs = await connectAll(mud.port, HOGS, (i) => [`guest ${nameFor(i)}`, "north"]);
    const cost = await aloneMs(hogs[0]);
    const script = [
      ["get apple", /You take/],
      ["drop apple", /You drop/],
    ];
    const [{ p99 }] = await Promise.all([
      drive(mud, [player], script, { everyMs: 50, seconds: 10, warmUp: 4 }),
      drive(mud, hogs, [[COSTLY, /You see no/]], { seconds: 10, warmUp: 4 }),
    ]);
    return [
      {
        work: `a player moving things, durable, while ${HOGS} others repeat a very costly ospec`,
        figure: `p99 ${(p99 / cost).toFixed(1)}× one such command (${p99.toFixed(0)} ms against ${cost.toFixed(0)})`,
        target: "at most 2×",
        met: p99 <= 2 * cost,
      },
    ];
  });
}
