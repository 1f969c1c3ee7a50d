// Private copies of an area of 50 rooms, 5 doors and 25 things: the time to enter a new one, and the memory that idle ones hold.
import { runWorld } from "../dist/index.js";
import { median } from "./support/load.mjs";
import { writeWorld } from "./support/worlds.mjs";

const [ROOMS, COPIES] = [50, 2000];

function crypt() {
  const doorAfter = (n) => (n % 10 === 4 ? `door${n}` : undefined);
  const room = (n) => ({
    title: `Vault ${n}`,
    description: "Water runs down the walls.",
    exits: {
      north: n + 1 < ROOMS ? { to: `r${n + 1}`, door: doorAfter(n) } : undefined,
      south: n ? { to: `r${n - 1}`, door: doorAfter(n - 1) } : "/town/square",
    },
    contents: n % 2 ? [n % 10 === 1 ? "bat" : "urn"] : undefined,
  });
  const numbers = Array.from({ length: ROOMS }, (_, n) => n);
  return {
    instance: "player",
    reset: "15m",
    rooms: Object.fromEntries(numbers.map((n) => [`r${n}`, room(n)])),
    doors: Object.fromEntries(numbers.filter(doorAfter).map((n) => [doorAfter(n), { name: "a grate" }])),
    things: { urn: { name: "an urn" }, bat: { name: "a bat", living: true, wander: "20s" } },
  };
}

const nameOf = (n) =>
  `p${[...n.toString(26)].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26))).join("")}x`;

/** The time of the processor and not of the clock, so that other work on the machine counts for little. */
async function cpuTime(work) {
  const start = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

function heap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed / 2 ** 20;
}

export default async function measure() {
  const town = { start: "square", rooms: { square: { title: "Square", exits: { north: "/crypt/r0" } } } };
  const mud = await runWorld({ areas: writeWorld(JSON.parse(JSON.stringify({ town, crypt: crypt() }))) });
  const before = heap();
  const times = [];
  for (let n = 0; n < COPIES; n++) {
    const player = await mud.join(nameOf(n));
    times.push(await cpuTime(() => player.send("north")));
    await player.leave();
  }
  const copies = mud.world.instances("/crypt/r0").size - 1;
  if (copies !== COPIES) throw new Error(`There are ${copies} copies.`);
  const added = heap() - before;
  const idle = await cpuTime(() => mud.wait(3_600_000));
  await mud.close();
  const time = median(times);
  const slow = times.toSorted((a, b) => a - b)[Math.floor(COPIES * 0.95)];
  return [
    {
      work: "entering a new copy of 50 rooms, 5 doors and 25 things",
      figure: `${time.toFixed(1)} ms of CPU (95% within ${slow.toFixed(1)})`,
      target: "under 10 ms",
      met: time < 10,
    },
    {
      work: "2,000 idle copies of it, with their owners",
      figure: `${added.toFixed(0)} MB of heap, and ${idle.toFixed(1)} ms of CPU in an hour`,
      target: "under 100 MB",
      met: added < 100,
    },
  ];
}
