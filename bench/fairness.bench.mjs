// How long a player waits while others send very costly commands, with the default limits on.
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connectAll, drive, median, nameFor } from "./support/load.mjs";
import { startMud, using } from "./support/servers.mjs";
import { room, THINGS, temporaryFolder, writeWorld } from "./support/worlds.mjs";

const HOGS = 20;
const COSTLY = `look ${Array(200).fill("all.all").join(",")}`;
const STRANGERS = 12;
const LONG_LIST = `put ${Array(441).fill("coin").join(" and ")}`;

async function aloneMs(client, line = COSTLY) {
  const times = [];
  for (let round = 0; round < 7; round++, await sleep(50)) {
    const began = performance.now();
    await client.send(line);
    times.push(performance.now() - began);
  }
  return median(times);
}

/** The server has seen nothing costly from these guests before they all send their line at once. */
async function behindStrangers(mud, player) {
  const strangers = await connectAll(mud.port, STRANGERS, (i) => [`guest ${nameFor(HOGS + i)}`, "east"]);
  let isOver = false;
  const answered = Promise.all(strangers.map((stranger) => stranger.send(LONG_LIST))).then(() => {
    isOver = true;
  });
  let worst = 0;
  for (; !isOver; await sleep(20)) {
    const began = performance.now();
    await player.send("look");
    worst = Math.max(worst, performance.now() - began);
  }
  await answered;
  const cost = await aloneMs(strangers[0], LONG_LIST);
  return {
    work: `a player looking, while ${STRANGERS} new guests each send a list of 441 coins at once`,
    figure: `worst ${(worst / cost).toFixed(1)}× one such command (${worst.toFixed(0)} ms against ${cost.toFixed(0)})`,
    target: "at most 3×, since the first runs on cold code",
    met: worst <= 3 * cost,
  };
}

export default function measure() {
  const rooms = {
    porch: room("Porch", ["apple"], { north: "store", east: "vault" }),
    vault: room("Vault", [{ thing: "coin", count: 200 }], { west: "porch" }),
    store: room("Store", [{ thing: "bag", count: 1000 }], { south: "porch" }),
  };
  const things = { ...THINGS, coin: { name: "a coin", description: "Round." } };
  const areas = writeWorld({ bench: { start: "porch", rooms, things } });
  return using(startMud("--areas", areas, "--data", join(temporaryFolder(), "data")), async (mud) => {
    const [player] = await connectAll(mud.port, 1, () => ["guest ann"]);
    const strangers = await behindStrangers(mud, player);
    const hogs = await connectAll(mud.port, HOGS, (i) => [`guest ${nameFor(i)}`, "north"]);
    const cost = await aloneMs(hogs[0]);
    const script = [
      ["get apple", /You take/],
      ["drop apple", /You drop/],
    ];
    const [{ p99 }] = await Promise.all([
      drive(mud, [player], script, { everyMs: 50, seconds: 10, warmUp: 4 }),
      drive(mud, hogs, [[COSTLY, /You see no|too much work/]], { seconds: 10, warmUp: 4 }),
    ]);
    return [
      strangers,
      {
        work: `a player moving things, durable, while ${HOGS} others repeat a very costly ospec`,
        figure: `p99 ${(p99 / cost).toFixed(1)}× one such command (${p99.toFixed(0)} ms against ${cost.toFixed(0)})`,
        target: "at most 2×",
        met: p99 <= 2 * cost,
      },
    ];
  });
}
