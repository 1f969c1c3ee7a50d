// Imports a generated tbaMUD world of that game's size, then serves it twice.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../bin/ospec-mud.js", import.meta.url));
const [ROOMS, MOBILES, OBJECTS, TRIGGERS] = [100, 30, 38, 12];
const WORDS = "moss stone river lantern narrow old bright under the and of a wind arch path cold".split(" ");
/** Has the program write its peak memory, in kilobytes, as it exits. */
const REPORT_PEAK =
  "data:text/javascript,process.on('exit',()=>console.error('peak',process.resourceUsage().maxRSS))";

let seed = 1;
function word() {
  seed = (seed * 48_271) % 2_147_483_647;
  return WORDS[seed % WORDS.length];
}
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("");
const prose = (lines) => `${times(lines, () => `${times(13, () => `${word()} `).trim()}\n`)}~\n`;

function zoneFiles(zone, zones) {
  const base = zone * 100;
  const exit = (side, to, isDoor) =>
    to < 0 || to >= zones * 100 ? "" : `D${side}\n${prose(to % 2)}${isDoor ? "gate~\n1" : "~\n0"} -1 ${to}\n`;
  const room = (index) => {
    const vnum = base + index;
    const row = exit(1, vnum + 1, index % 20 === 0) + exit(3, vnum - 1, index % 20 === 1);
    const column = index % 6 ? "" : exit(0, vnum + 100) + exit(2, vnum - 100);
    const detail = index % 4 ? "" : `E\ncarving ${word()}~\n${prose(3)}`;
    return `#${vnum}\nThe ${word()} ${word()}~\n${prose(5)}${zone} 8 0 0 0 0\n${row}${column}${detail}S\n`;
  };
  const naming = (noun) => `${noun} ${word()}~\na ${word()} ${noun}~\nA ${noun} is here, by the ${word()}.`;
  const mobile = (index) =>
    `#${base + index}\n${naming("warden")}\n~\n${prose(3)}${index % 3 ? 10 : 72} 0 0 0 0 0 0 0 0 E\n9 17 4 1d1+90 1d2+1\n90 8100\n8 8 1\nE\n`;
  const item = (index) =>
    `#${base + index}\n${naming("casket")}~\n~\n15 0 0 0 0 a 0 0 0 0 0 0 0\n50 5 -1 0\n2 10 0 0 0\nE\ncasket~\n${prose(2)}`;
  const trigger = (index) => `#${base + index}\nGreeting~\n0 g 100\n~\n${prose(10)}`;
  const resets = times(50, (index) => {
    const [thing, where] = [base + (index % OBJECTS), base + 2 * index];
    const chest = index % 3 ? "" : `O 0 ${thing} 99 ${where}\nP 1 ${base} 99 ${thing}\n`;
    return `M 0 ${base + (index % MOBILES)} 2 ${where}\nE 1 ${thing} 99 17\n${chest}`;
  });
  return {
    wld: times(ROOMS, room),
    mob: times(MOBILES, mobile),
    obj: times(OBJECTS, item),
    trg: times(TRIGGERS, trigger),
    zon: `#${zone}\nNone.~\nZone ${word()}~\n${base} ${base + 99} 30 2\n${resets}S\n`,
  };
}

export function writeSource(folder, zones) {
  for (let zone = 0; zone < zones; zone++) {
    for (const [kind, text] of Object.entries(zoneFiles(zone, zones))) {
      mkdirSync(join(folder, kind), { recursive: true });
      writeFileSync(join(folder, kind, `${zone}.${kind}`), `${text}$\n`);
    }
  }
}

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
