// `check` on a world of 10,000 rooms, and `reload` of one changed file of it, through the real program.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const PROGRAM = fileURLToPath(new URL("../bin/ospec-mud.js", import.meta.url));
const [ZONES, ROOMS, THINGS] = [100, 100, 30];

const room = (zone, n, wording) => `  r${n}:
    title: Room ${n} of zone ${zone}
    description: >
      A ${wording} passage runs on between damp walls, and the lamps along it have
      mostly gone out. Something drips in the dark ahead, and a draught carries
      the smell of old rope.
    exits:
      north: ${n < ROOMS - 1 ? `r${n + 1}` : `/z${(zone + 1) % ZONES}/r0`}
      south: r${(n + ROOMS - 1) % ROOMS}
      east: { to: r${(n + 10) % ROOMS}, description: The passage goes on. }
    details:
      lamps: Most are cold.
    contents: [t${n % THINGS}]
`;

// One of them is locked, since a world with no locks is quicker to check.
const thing = (n) =>
  `  t${n}:\n    name: a crate\n    ids: [crate, box]\n    description: It is nailed shut.\n${n === 1 ? "    container: { locked: true, key: t0 }\n" : ""}`;

function writeZone(dir, zone, wording = "long") {
  const rooms = Array.from({ length: ROOMS }, (_, n) => room(zone, n, wording)).join("");
  const things = Array.from({ length: THINGS }, (_, n) => thing(n)).join("");
  writeFileSync(join(dir, `z${zone}.yaml`), `${zone ? "" : "start: r0\n"}rooms:\n${rooms}things:\n${things}`);
}

async function timed(work) {
  const began = performance.now();
  await work();
  return performance.now() - began;
}

/** The time of each of several reloads, from sending the line to its prompt. */
async function reloads(dir, flags, pause = 0) {
  const child = spawn(process.execPath, [PROGRAM, "play", ...flags, "--builder", "--areas", dir], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const reply = async () => {
    let text = "";
    while (!/> \s*$/.test(text)) text += (await once(child.stdout, "data"))[0];
    return text;
  };
  await reply();
  await setTimeout(pause);
  const times = [];
  for (let round = 0; round < 7; round++) {
    writeZone(dir, round * 10, `long (${flags[0]} ${round})`);
    times.push(
      await timed(async () => {
        child.stdin.write("reload\n");
        const text = await reply();
        if (!text.includes(`Changed: /z${round * 10}/r0`)) throw new Error(text);
      }),
    );
  }
  child.stdin.end();
  await once(child, "exit");
  return times;
}

function reloadRow(work, times, check) {
  const median = times.toSorted((a, b) => a - b)[times.length >> 1];
  const figure = `${median.toFixed(0)} ms (the first: ${times[0].toFixed(0)} ms), ${(check / median).toFixed(0)} times as fast as \`check\``;
  return { work, figure, target: "under 200 ms", met: median < 200 };
}

export default async function measure() {
  const dir = mkdtempSync(join(tmpdir(), "ospec-bench-"));
  try {
    for (let zone = 0; zone < ZONES; zone++) writeZone(dir, zone);
    const check = await timed(() => execFileSync(process.execPath, [PROGRAM, "check", "--strict", dir]));
    const scratch = await reloads(dir, ["--scratch"]);
    const saved = ["--data", join(dir, ".data")];
    execFileSync(process.execPath, [PROGRAM, "play", ...saved, "--areas", dir], { input: "" });
    // The pause is the builder's, in which the files are parsed in the background.
    const durable = await reloads(dir, saved, 1000 + check);
    return [
      {
        work: "`check` on 10,000 rooms in 100 files",
        figure: `${(check / 1000).toFixed(1)} s`,
        target: "under 5 s",
        met: check < 5000,
      },
      reloadRow("`reload` of one changed file of that world", scratch, check),
      reloadRow("the same, saved to disk, after a restart", durable, check),
    ];
  } finally {
    rmSync(dir, { recursive: true });
  }
}
