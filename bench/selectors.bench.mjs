// A filtered and sorted query over a whole world, and what a plain ospec costs against another revision. All in CPU time.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { importWorld } from "./support/living.mjs";
import { median } from "./support/load.mjs";
import { otherProgram } from "./support/revision.mjs";
import { BIN } from "./support/servers.mjs";
import { writeHall } from "./support/work.mjs";
import { temporaryFolder } from "./support/worlds.mjs";

const QUERIES = [
  "/*/*[living and level > 5][by -level][1..10]",
  "/*/*[not room or count(exits) < 3][by name]",
];
const PLAIN = ["apple", "here.bag", "apple.sticker", "(apple,bag)", "me.unicorn"];

/** Gives a world the verb `measure`, which saves the results of `body`, run inside the server. */
function addProbe(areas, body) {
  mkdirSync(join(areas, "modules"), { recursive: true });
  const source = `import { writeFileSync } from "node:fs";
import { defineCommand, defineModule, expandObjects, MATCH_DETAIL } from "ospec-mud";
function cpuOf(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
const measure = (world, actor) => { ${body} };
const perform = ({ world, actor }) =>
  writeFileSync(process.env.BENCH_RESULT, JSON.stringify(world.work.within(Infinity, () => measure(world, actor))));
export default defineModule({ name: "probe", setup: (api) => api.verb(defineCommand({ verb: "measure", summary: "Measure.", perform })) });`;
  writeFileSync(join(areas, "modules", "probe.mjs"), source);
  return areas;
}

function probe(program, areas) {
  const file = join(temporaryFolder(), "result.json");
  // With one thread, the collector's and the compiler's work is counted in full, and once.
  execFileSync(process.execPath, ["--single-threaded", program, "play", "--scratch", "--areas", areas], {
    input: "measure\n",
    env: { ...process.env, BENCH_RESULT: file },
  });
  return JSON.parse(readFileSync(file, "utf8"));
}

/** The larger world is the same one with each of its areas copied nine times. */
const OVER_THE_WORLD = `
  const time = () => ({
    size: world.size,
    times: ${JSON.stringify(QUERIES)}.map((query) => Array.from({ length: 11 }, () => cpuOf(() => expandObjects(query, world)))),
  });
  const small = time();
  const blueprints = new Map(world.definitions.blueprints);
  const rooms = [...world.entities()].filter((entity) => !entity.env && !entity.isPlayer);
  for (let copy = 1; copy < 10; copy++)
    for (const each of world.definitions.blueprints.values()) {
      const path = "/" + copy + "x" + each.path.slice(1);
      blueprints.set(path, { ...each, path });
    }
  world.define({ ...world.definitions, blueprints });
  for (let copy = 1; copy < 10; copy++) {
    const clone = (entity, env) => {
      const made = world.create(blueprints.get("/" + copy + "x" + entity.blueprint.path.slice(1)), env);
      for (const inner of entity.contents) if (!inner.isPlayer) clone(inner, made);
    };
    for (const room of rooms) clone(room);
  }
  return [small, time()];`;

const IN_A_ROOM = `
  const once = () => ${JSON.stringify(PLAIN)}.forEach((ospec) => expandObjects(ospec, actor, "(here,me)", MATCH_DETAIL));
  return Math.min(...Array.from({ length: 15 }, () => cpuOf(() => { for (let i = 0; i < 5000; i++) once(); })));`;

function worldRows() {
  const [small, large] = probe(BIN, addProbe(importWorld(), OVER_THE_WORLD));
  return QUERIES.flatMap((query, at) => {
    const [time, longer] = [median(small.times[at]), median(large.times[at])];
    return [
      {
        work: `\`${query}\` over ${small.size.toLocaleString("en")} entities`,
        figure: `${time.toFixed(1)} ms of CPU`,
        target: "under 30 ms",
        met: time < 30,
      },
      {
        work: `the same over ${large.size.toLocaleString("en")}`,
        figure: `${longer.toFixed(0)} ms, ${(longer / time).toFixed(1)}× as much`,
        target: "at most 15×",
        met: longer / time <= 15,
      },
    ];
  });
}

function plainRow() {
  const [areas, other] = [addProbe(writeHall(), IN_A_ROOM), otherProgram()];
  const rounds = Array.from({ length: 3 }, () => [probe(BIN, areas), probe(other, areas)]);
  const [now, before] = [0, 1].map(
    (at) => Math.min(...rounds.map((round) => round[at])) / (5 * PLAIN.length),
  );
  return {
    work: "an ospec without selectors, against `BENCH_AGAINST`",
    figure: `${(now / before).toFixed(2)}× the CPU (${now.toFixed(2)} µs against ${before.toFixed(2)})`,
    target: "within 5%",
    met: now / before <= 1.05,
  };
}

export default function measure() {
  return [...worldRows(), plainRow()];
}
