// How long a bystander waits while guests keep generated hostile areas awake on a server with a 512 MB heap, and
// whether the world that they leave starts again.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { runWorld } from "../dist/index.js";
import * as api from "../dist/unstable.js";
import { chance } from "../test/support/hostile.mjs";
import { hostileDen, TOWN, vocabularyOf } from "../test/support/hostile-author.mjs";
import { greedyArea, KINDS_OF_GREED } from "./support/greedy.mjs";
import { connectAll, nameFor } from "./support/load.mjs";
import { startMud, using } from "./support/servers.mjs";
import { worstWait } from "./support/timing.mjs";
import { temporaryFolder, writeWorld } from "./support/worlds.mjs";

const SECONDS = Number(process.env.AUTHORS_SECONDS ?? 120);
const SEED = Number(process.env.AUTHORS_SEED ?? 7);
const LINES = ["buy 100 crate", "look", "get crate", "drop all"];

function hostileAreas(random) {
  const confined = [...KINDS_OF_GREED, ...KINDS_OF_GREED].map((kind, at) =>
    greedyArea(random, kind, nameFor(at)),
  );
  // A trusted area has no budgets, but its timers must not hold anyone up either.
  const areas = [...confined, greedyArea(random, "work")];
  return Object.fromEntries(areas.map((area, at) => [`area${at}`, area]));
}

function withRuleset(folder) {
  copyFileSync(new URL("../areas/ruleset.yaml", import.meta.url), join(folder, "ruleset.yaml"));
  return folder;
}

/** The area that tries every verb, action, step, script command and field on its visitor. */
async function thievingArea() {
  const den = { rooms: { 1: { title: "Empty" } } };
  const running = await runWorld({ areas: withRuleset(writeWorld({ town: TOWN, den })) });
  const vocabulary = vocabularyOf(api, running.world);
  await running.close();
  return hostileDen(SEED, vocabulary, 3);
}

async function visit(guest, lines, pause, isOver) {
  for (let step = 0; !isOver(); await sleep(pause)) await guest.send(lines[step++ % lines.length]);
}

export default async function measure() {
  const hostile = hostileAreas(chance(SEED));
  const names = Object.keys(hostile);
  const den = await thievingArea();
  const town = structuredClone(TOWN);
  for (const name of names) town.rooms[town.start].exits[name] = `/${name}/den`;
  const areas = withRuleset(writeWorld({ town, den: den.area, ...hostile }));
  const flags = ["--areas", areas, "--data", temporaryFolder()];
  process.env.NODE_OPTIONS = "--max-old-space-size=512";

  const { worst, p99, heapMb, named } = await using(startMud(...flags), async (mud) => {
    const [player] = await connectAll(mud.port, 1, () => ["create ann long enough"]);
    const guests = await connectAll(mud.port, names.length, (at) => [`guest g${nameFor(at)}`]);
    const [bob] = await connectAll(mud.port, 1, () => ["guest bob", "south"]);
    const end = performance.now() + SECONDS * 1000;
    const isOver = () => performance.now() > end;
    const [waits] = await Promise.all([
      worstWait(player, isOver),
      visit(bob, den.lines, 25, isOver),
      ...guests.map((guest, at) => guest.send(names[at]).then(() => visit(guest, LINES, 1000, isOver))),
    ]);
    const named = names.filter((name) => mud.log().includes(`/${name} `)).length;
    return { ...waits, ...(await mud.usage(true)), named };
  });
  const startMs = await using(startMud(...flags), (mud) => mud.startMs);
  return [
    {
      work: `a player looking, while guests keep ${names.length + 1} generated hostile areas awake for ${SECONDS} s`,
      figure: `worst ${(worst / 50).toFixed(1)}× the 50 ms that one command may take (${worst.toFixed(0)} ms; p99 ${p99.toFixed(0)} ms); the log names ${named} areas`,
      target: "at most 5×",
      met: worst <= 250,
    },
    {
      work: "the world that they leave",
      figure: `${heapMb.toFixed(0)} MB of heap; starts again in ${(startMs / 1000).toFixed(1)} s`,
      target: "starts with a 512 MB heap",
      met: true,
    },
  ];
}
