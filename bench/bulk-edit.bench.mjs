// A builder changes 2,000 blueprints of a saved, living world with one `set`, and reverts it, while a bystander looks.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeLivingWorld } from "./support/living.mjs";
import { connectAll } from "./support/load.mjs";
import { BIN, startMud, using } from "./support/servers.mjs";
import { FULL_SIZE } from "./support/source.mjs";
import { worstWait } from "./support/timing.mjs";
import { temporaryFolder } from "./support/worlds.mjs";

const ZONES = Number(process.env.BULK_ZONES ?? FULL_SIZE);
const PASSWORD = "a long enough secret";
const SET = "set --blueprints /*/*[not room and not living and weight][1..2000] weight = weight + 1";

const run = (args, input = "") => execFileSync(process.execPath, [BIN, ...args], { input });

/** On a busy machine a wait says little, so a module also notes the most CPU time between two rounds of the event loop. */
const probe = (file) => `import { readFileSync, writeFileSync } from "node:fs";
const cpuMs = () => Number(readFileSync("/proc/thread-self/schedstat", "latin1").split(" ")[0]) / 1e6;
export default {
  name: "slices",
  setup(api) {
    let last = cpuMs();
    let longest = 0;
    const timer = setInterval(() => {
      const now = cpuMs();
      longest = Math.max(longest, now - last);
      last = now;
    }, 1).unref();
    const report = () => {
      writeFileSync(${JSON.stringify(file)}, String(longest));
      longest = 0;
    };
    api.verb({ verb: "slices", summary: "Note the longest slice.", perform: report });
    api.onUnload(() => clearInterval(timer));
  },
};
`;

export default async function measure() {
  const areas = writeLivingWorld(ZONES);
  const noted = join(temporaryFolder(), "longest");
  mkdirSync(join(areas, "modules"), { recursive: true });
  writeFileSync(join(areas, "modules", "slices.ts"), probe(noted));
  const world = ["--areas", areas, "--data", join(temporaryFolder(), "data")];
  run(["play", ...world]);
  run(["account", "add", "mason", "--role", "builder", "--stdin", ...world], `${PASSWORD}\n`);
  return using(startMud(...world, "--no-rate-limit"), async (server) => {
    const openings = [["guest watcher"], [`connect mason ${PASSWORD}`, "goto /1-zone/100", "reload"]];
    const [bystander, builder] = await connectAll(server.port, 2, (index) => openings[index]);
    const longestSlice = async () => {
      await builder.send("slices");
      return Number(readFileSync(noted, "utf8"));
    };
    const rows = [];
    for (const [work, line, pattern] of [
      ["one `set` of 2,000 blueprints", SET, /You set 2,?000 keys/],
      ["its `revert`", "revert", /Saved in/],
    ]) {
      await longestSlice();
      const began = performance.now();
      let reply;
      const replied = builder.send(line).then((text) => {
        reply = text;
      });
      const [{ worst }] = await Promise.all([worstWait(bystander, () => reply !== undefined), replied]);
      if (!pattern.test(reply)) throw new Error(`"${line}" was answered with: ${reply}`);
      const seconds = ((performance.now() - began) / 1000).toFixed(1);
      rows.push({
        work: `a bystander's longest wait during ${work}`,
        figure: `${worst.toFixed(0)} ms; the longest slice took ${(await longestSlice()).toFixed(0)} ms of CPU, and all of it ${seconds} s`,
        target: "under 50 ms",
        met: worst < 50,
      });
    }
    return rows;
  });
}
