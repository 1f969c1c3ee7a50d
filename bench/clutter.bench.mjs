// How the cost of a command grows with the number of things in the room.
import { connectAll, median, nameFor } from "./support/load.mjs";
import { startMud, using } from "./support/servers.mjs";
import { room, writeWorld } from "./support/worlds.mjs";

/** Every thing is of a kind of its own, so that none can be counted together with another. */
function timesInRoomOf(count) {
  const things = Object.fromEntries(
    Array.from({ length: count }, (_, i) => [`t${i}`, { name: `a ${nameFor(i)}`, description: "Small." }]),
  );
  const areas = writeWorld({
    bench: { title: "Bench", start: "hall", rooms: { hall: room("The Hall", Object.keys(things)) }, things },
  });
  return using(
    startMud("--scratch", "--areas", areas, "--limit", `carried-things=${count}`),
    async ({ port }) => {
      const [player] = await connectAll(port, 1, () => ["guest ann"]);
      const times = { look: [], "get all": [], "drop all": [] };
      for (let round = 0; round < 600_000 / count; round++) {
        for (const [line, taken] of Object.entries(times)) {
          const start = performance.now();
          if (!(await player.send(line)).includes(`a ${nameFor(count - 1)}.`))
            throw new Error(`"${line}" left something out.`);
          taken.push(performance.now() - start);
        }
      }
      return times;
    },
  );
}

export default async function measure() {
  const rows = [];
  const [huge, large] = [await timesInRoomOf(40_000), await timesInRoomOf(10_000)];
  for (const line of ["get all", "look"]) {
    const [a, b] = [median(huge[line]), median(large[line])];
    rows.push({
      work: `\`${line}\` among 40,000 things against 10,000`,
      figure: `${(a / b).toFixed(1)}× the time (${a.toFixed(1)} ms against ${b.toFixed(1)})`,
      target: "at most 5×",
      met: a / b <= 5,
    });
  }
  return rows;
}
