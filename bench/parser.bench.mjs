// What a line that names nothing costs, against a like one that works. It runs in this process, so that no socket hides the difference.
import { runWorld } from "../dist/index.js";
import { median, nameFor } from "./support/load.mjs";
import { room, writeWorld } from "./support/worlds.mjs";

const [ROUNDS, LINES_IN_A_ROUND] = [15, 300];

/** Lines that work and leave the world as it was, and a line of the same shape that names nothing. */
const PAIRS = [
  [["look at the red apple"], "look at the red unicorn"],
  [
    ["put the red apple in the old sack", "get the red apple from the old sack"],
    "put the red unicorn in the old chest",
  ],
  [["show the red apple to the old man"], "give the red unicorn to the old wizard"],
];

async function ratiosCarrying(count) {
  // Every thing is of a kind of its own, so that each adds a word to those in sight.
  const clutter = Array.from({ length: count }, (_, i) => [`t${i}`, { name: `a ${nameFor(i)}`, weight: 0 }]);
  const things = {
    ...Object.fromEntries(clutter),
    apple: { name: "a red apple" },
    sack: { name: "an old sack", container: true },
    man: { name: "an old man", living: true },
  };
  const areas = writeWorld({
    bench: { title: "Bench", start: "hall", rooms: { hall: room("The Hall", Object.keys(things)) }, things },
  });
  const running = await runWorld({ areas, limits: { carriedThings: count + 10 } });
  const player = await running.join("ann");
  await player.send("get all");
  const costOf = async (lines, isRefused) => {
    const before = process.cpuUsage();
    for (let sent = 0; sent < LINES_IN_A_ROUND; sent++) {
      const { text } = await player.send(lines[sent % lines.length]);
      if (text.startsWith("You see no") !== isRefused) throw new Error(`"${lines}" was answered: ${text}`);
    }
    const { user, system } = process.cpuUsage(before);
    return (user + system) / LINES_IN_A_ROUND;
  };
  const results = [];
  for (const [working, missing] of PAIRS) {
    const [hits, misses] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      hits.push(await costOf(working, false));
      misses.push(await costOf([missing], true));
    }
    results.push({ line: missing, hit: median(hits), miss: median(misses) });
  }
  await running.close();
  return results;
}

export default async function measure() {
  const rows = [];
  for (const [count, most] of [
    [5, 3],
    [1000, 5],
  ]) {
    for (const { line, hit, miss } of await ratiosCarrying(count)) {
      rows.push({
        work: `\`${line}\` against a like line that works, carrying ${count.toLocaleString("en")} things`,
        figure: `${(miss / hit).toFixed(1)}× the CPU time (${miss.toFixed(0)} µs against ${hit.toFixed(0)})`,
        target: `at most ${most}×`,
        met: miss / hit <= most,
      });
    }
  }
  return rows;
}
