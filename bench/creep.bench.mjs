// Whether the heap of a living world goes on growing, over days of the manual clock, idle and with players roaming.
// CREEP_AREAS names another world, such as a real import, and CREEP_DAYS how long to run it.
import { getHeapSpaceStatistics } from "node:v8";
import { runWorld } from "../dist/index.js";
import { writeLivingWorld } from "./support/living.mjs";

const DAYS = Number(process.env.CREEP_DAYS ?? 12);
const ZONES = 3;
const BETWEEN_MOVES_MS = 5 * 60_000;
const LINES =
  "n,e,s,w,n,e,s,w,u,d,z1,look,score,get all,drop all,list,say hello,open gate,kill warden,flee".split(",");

/** In megabytes. Compiled code is left out, since V8 goes on compiling whatever has become hot, and drops what has not. */
function heapMb() {
  globalThis.gc();
  globalThis.gc();
  const spaces = getHeapSpaceStatistics().filter(({ space_name }) => !space_name.startsWith("code"));
  return spaces.reduce((bytes, { space_used_size }) => bytes + space_used_size, 0) / 2 ** 20;
}

async function creepRow(areas, playerCount) {
  const running = await runWorld({ areas });
  const players = [];
  for (let index = 0; index < playerCount; index++) players.push(await running.join(`Roamer${index}`));
  let seed = 1;
  const heaps = [];
  for (let day = 0; day < DAYS; day++) {
    for (let passed = 0; passed < 86_400_000; passed += BETWEEN_MOVES_MS) {
      await running.wait(BETWEEN_MOVES_MS);
      for (const player of [...players, ...players, ...players]) {
        seed = (seed * 48_271) % 2_147_483_647;
        await player.send(LINES[seed % LINES.length]);
        player.heard();
      }
    }
    heaps.push(heapMb());
  }
  await running.close();
  // In the first days, caches fill and V8 gathers what it needs to compile.
  const last = Math.ceil(DAYS / 3);
  const daily = (heaps.at(-1) - heaps.at(-1 - last)) / last;
  return {
    work: `the heap's growth in the last ${last} of ${DAYS} days, with ${playerCount} players`,
    figure: `${daily.toFixed(2)} MB a day (${heaps.map((mb) => mb.toFixed(1)).join(", ")})`,
    target: "under 0.1 MB a day",
    met: daily < 0.1,
  };
}

export default async function measure() {
  const areas = process.env.CREEP_AREAS ?? writeLivingWorld(ZONES);
  return [await creepRow(areas, 0), await creepRow(areas, 3)];
}
