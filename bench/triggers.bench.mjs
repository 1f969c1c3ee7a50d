// What a world of tbaMUD's size, full of triggers, costs once its last player has left.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connectAll } from "./support/load.mjs";
import { startMud, using } from "./support/servers.mjs";
import { ROOMS_IN_A_ZONE, room, temporaryFolder, writeWorld } from "./support/worlds.mjs";

const ZONES = 127;
const TRIGGERS_IN_A_ZONE = 12;
const SECONDS = 30;

const script =
  "while 1\n  eval count %count% + 1\n  global count\n  say That makes %count%.\n  wait 1 s\ndone";

function zone(number) {
  const first = number * ROOMS_IN_A_ZONE;
  const vnums = Array.from({ length: ROOMS_IN_A_ZONE }, (_, at) => first + at);
  const scripted = vnums.slice(0, TRIGGERS_IN_A_ZONE);
  const each = (list, entry) => Object.fromEntries(list.map(entry));
  return {
    start: number ? undefined : first,
    triggers: each(scripted, (vnum) => [
      vnum,
      { for: "character", when: ["load", "random", ...(vnum === first ? ["global"] : [])], script },
    ]),
    things: each(scripted, (vnum) => [`clerk-${vnum}`, { name: "a clerk", living: true, attach: [vnum] }]),
    rooms: each(vnums, (vnum) => [
      vnum,
      room("An Office", [`clerk-${first + (vnum % TRIGGERS_IN_A_ZONE)}`], {
        east: first + ((vnum + 1) % ROOMS_IN_A_ZONE),
      }),
    ]),
  };
}

const lastWrite = (folder) =>
  Math.max(
    ...readdirSync(folder)
      .filter((name) => name.startsWith("world.db"))
      .map((name) => statSync(join(folder, name)).mtimeMs),
  );

export default async function measure() {
  const areas = writeWorld(
    Object.fromEntries(Array.from({ length: ZONES }, (_, number) => [`z${number}`, zone(number)])),
  );
  const data = join(temporaryFolder(), "data");
  const { share, wrote } = await using(startMud("--areas", areas, "--data", data), async (mud) => {
    const [player] = await connectAll(mud.port, 1, () => ["guest Ada"]);
    await sleep(15_000);
    player.close();
    // Long enough for V8 to finish tidying its heap, which it does once after any activity.
    await sleep(30_000);
    const before = await mud.usage();
    const written = lastWrite(data);
    await sleep(SECONDS * 1000);
    const after = await mud.usage();
    return {
      share: (after.cpuMicros - before.cpuMicros) / (SECONDS * 1e4),
      wrote: lastWrite(data) !== written,
    };
  });
  return [
    {
      work: `${ZONES * ROOMS_IN_A_ZONE} rooms and ${ZONES * TRIGGERS_IN_A_ZONE} looping triggers, after the last player has left`,
      figure: `${share.toFixed(2)}% of a core, and ${wrote ? "some" : "no"} writes`,
      target: "under 1%, and none",
      met: share < 1 && !wrote,
    },
  ];
}
