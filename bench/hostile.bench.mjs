// How long a bystander waits while guests send hostile but legal lines to a server with a 512 MB heap.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { harass, hostileArea, sink } from "../test/support/hostile.mjs";
import { connectAll } from "./support/load.mjs";
import { startMud, using } from "./support/servers.mjs";
import { worstWait } from "./support/timing.mjs";
import { temporaryFolder } from "./support/worlds.mjs";

const SECONDS = Number(process.env.HOSTILE_SECONDS ?? 60);
const GUESTS = 12;
const SEED = 7;

export default function measure() {
  const areas = temporaryFolder();
  writeFileSync(join(areas, "lab.yaml"), hostileArea(SEED));
  const options = process.env.NODE_OPTIONS;
  process.env.NODE_OPTIONS = "--max-old-space-size=512";
  const starting = startMud("--areas", areas, "--data", temporaryFolder(), "--max-waiting-output", "500000");
  return using(starting, async (mud) => {
    process.env.NODE_OPTIONS = options ?? "";
    const [player] = await connectAll(mud.port, 1, () => ["create ann long enough"]);
    const end = performance.now() + SECONDS * 1000;
    const isOver = () => performance.now() > end;
    // A guest may be waiting out its rate when the time is up.
    let answered = 0;
    const counting = (count) => {
      answered = count;
      return isOver();
    };
    harass((line) => sink(mud.port, line), SEED, GUESTS, counting).catch(
      (error) => isOver() || console.error(error),
    );
    const { worst, p99 } = await worstWait(player, isOver);
    return [
      {
        work: `a player looking, while ${GUESTS} guests send generated hostile lines for ${SECONDS} s`,
        figure: `worst ${(worst / 50).toFixed(1)}× the 50 ms that one command may take (${worst.toFixed(0)} ms; p99 ${p99.toFixed(0)} ms; ${answered} lines)`,
        target: "at most 5×",
        met: worst <= 250,
      },
    ];
  });
}
