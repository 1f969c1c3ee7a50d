// From starting `play` on the shipped world to its first prompt, against a Node that does nothing.
import { join } from "node:path";
import { median } from "./support/load.mjs";
import { BIN } from "./support/servers.mjs";
import { timeOf } from "./support/timing.mjs";
import { temporaryFolder } from "./support/worlds.mjs";

export default async function measure() {
  const folder = temporaryFolder();
  const ways = {
    "a saved world": () => ["--data", join(folder, "0")],
    "its first start": (round) => ["--data", join(folder, `${round + 1}`)],
    "`--scratch`": () => ["--scratch"],
  };
  const rows = [];
  for (const [way, flags] of Object.entries(ways)) {
    const [plays, bare] = [[], []];
    for (let round = 0; round < 11; round++) {
      plays.push(await timeOf([BIN, "play", ...flags(round)], true));
      bare.push(await timeOf(["-e", "0"], false));
    }
    const [a, b] = [median(plays), median(bare)];
    const figure = `${(a / b).toFixed(1)}× \`node -e 0\` (${a.toFixed(0)} ms against ${b.toFixed(0)})`;
    rows.push({
      work: `\`play\` to its first prompt, ${way}`,
      figure,
      target: "at most 8×",
      met: a / b <= 8,
    });
  }
  return rows;
}
