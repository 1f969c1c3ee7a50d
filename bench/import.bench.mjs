// Imports a generated tbaMUD world of that game's size, then serves it twice.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { BIN } from "./support/servers.mjs";
import { writeSource } from "./support/source.mjs";

/** Has the program write its peak memory, in kilobytes, as it exits. */
const REPORT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

/** Runs the program until it exits, or stops it once it prints something that matches `ready`. */
async function run(args, ready) {
  const began = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_PEAK, BIN, ...args]);
  let [output, seconds] = ["", undefined];
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (data) => {
      output += data;
      if (seconds || !ready?.test(output)) return;
      seconds = (performance.now() - began) / 1000;
      setTimeout(() => child.kill("SIGINT"), 500);
    });
  }
  const [code] = await once(child, "close");
  if (code !== 0) throw new Error(`${args[0]} failed:\n${output.slice(-2000)}`);
  seconds ??= (performance.now() - began) / 1000;
  return { seconds, megabytes: Number(/peak (\d+)/.exec(output)[1]) / 1024 };
}

export default async function measure() {
  const folder = mkdtempSync(join(tmpdir(), "ospec-mud-bench-"));
  const importOf = (zones) => {
    writeSource(join(folder, `source-${zones}`), zones);
    return run(["import", join(folder, `source-${zones}`), join(folder, `areas-${zones}`)]);
  };
  try {
    const [quarter, whole] = [await importOf(32), await importOf(127)];
    const serve = [
      "serve",
      "--areas",
      join(folder, "areas-127"),
      "--data",
      join(folder, "data"),
      "--port",
      "0",
    ];
    const first = await run(serve, /127\.0\.0\.1/);
    const second = await run(serve, /127\.0\.0\.1/);
    const growth = [whole.seconds / quarter.seconds, whole.megabytes / quarter.megabytes];
    const cost = ({ seconds, megabytes }) => `${seconds.toFixed(1)} s, ${Math.round(megabytes)} MB`;
    return [
      { work: "import 12,700 rooms", figure: cost(whole), target: "under 10 s", met: whole.seconds < 10 },
      {
        work: "import four times the rooms",
        figure: `${growth[0].toFixed(1)} × the time, ${growth[1].toFixed(1)} × the memory`,
        target: "at most 5 ×",
        met: Math.max(...growth) <= 5,
      },
      {
        work: "serve 12,700 rooms, second start",
        figure: `${cost(second)} (first start: ${cost(first)})`,
        target: "under 3 s, within 300 MB",
        met: second.seconds < 3 && second.megabytes <= 300,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
