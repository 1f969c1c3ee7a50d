// A generated world in tbaMUD's format. At 127 zones it has that game's numbers: 12,700 rooms, about 3,700 kinds of
// mobile and 7,300 placed, 4,800 kinds of object, 330 shops and 1,461 triggers.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const FULL_SIZE = 127;
const [ROOMS, MOBILES, OBJECTS] = [100, 29, 38];
const WORDS = "moss stone river lantern narrow old bright under the and of a wind arch path cold".split(" ");

let seed = 1;
function word() {
  seed = (seed * 48_271) % 2_147_483_647;
  return WORDS[seed % WORDS.length];
}
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index)).join("");
const words = (count) => times(count, () => `${word()} `).trim();
const prose = (lines) => `${times(lines, () => `${words(13)}\n`)}~\n`;
/** A zone's part of a total for the whole world. */
const shareOf = (total, zone) =>
  Math.floor((total * (zone + 1)) / FULL_SIZE) - Math.floor((total * zone) / FULL_SIZE);

/** The first mobile of each zone is the foe: it stays put, barely hurts, and outlasts any benchmark. */
const FOE = 0;
export const FOE_ROOMS = [4, 14, 24, 34, 44, 54, 64, 74];
const KEEPERS = [1, 2, 3];

const script = (...lines) => `${lines.join("\n")}\n${times(8, () => `* ${words(13)}\n`)}~\n`;
/** By what they are attached to, then their type, chance and argument: the commonest kinds in tbaMUD's world. */
const TRIGGERS = [
  () => `0 g 100\n~\n${script("if %actor.is_pc%", "  wait 1 sec", "  emote nods to %actor.name%.", "end")}`,
  () => `0 b 10\n~\n${script(`emote mutters about the ${word()}.`)}`,
  () => `0 d 100\nmorning~\n${script("wait 1 sec", "emote yawns.")}`,
  () => `0 k 20\n~\n${script("eval blows %blows% + 1", "global blows", "emote snarls.")}`,
  () => `2 g 100\n~\n${script("wait 1 sec", `%send% %actor% The ${word()} stirs.`)}`,
  () => `2 c 100\npray~\n${script("%send% %actor% Nothing answers.")}`,
  () => `2 b 5\n~\n${script(`%echo% A ${word()} wind blows.`)}`,
  () => `1 c 7\nrub~\n${script("%send% %actor% It shines a little.")}`,
];
const [ON_MOBILES, IN_FIGHTS, ON_ROOMS, ON_OBJECTS] = [[0, 1, 2, 8, 9], 3, [4, 5, 6], 7];

function zoneFiles(zone, zones) {
  const base = zone * ROOMS;
  const attach = (trigger) => (trigger === undefined ? "" : `T ${base + trigger}\n`);
  const exit = (side, to, isDoor) =>
    `D${side}\n${prose(to % 2)}${isDoor ? "gate~\n1" : "~\n0"} -1 ${(to + zones * ROOMS) % (zones * ROOMS)}\n`;
  const room = (index) => {
    const vnum = base + index;
    const near = (step) => base + ((index + step + ROOMS) % ROOMS);
    const row = exit(1, near(1), index % 10 === 9) + exit(3, near(-1), index % 10 === 0);
    const column = index % 10 ? "" : exit(0, near(10)) + exit(2, near(-10));
    const stairs = index % 20 === 5 ? exit(4, vnum + ROOMS) + exit(5, vnum - ROOMS) : "";
    const detail = index % 4 ? "" : `E\ncarving ${word()}~\n${prose(3)}`;
    const trigger = attach(index % 19 === 7 ? ON_ROOMS[index % 3] : undefined);
    return `#${vnum}\nThe ${words(2)}~\n${prose(4)}${zone} 8 0 0 0 0\n${row}${column}${stairs}${detail}S\n${trigger}`;
  };
  const naming = (noun) => `${noun} ${word()}~\na ${word()} ${noun}~\nA ${noun} is here, by the ${word()}.`;
  const mobile = (index) => {
    const flags = index === FOE || KEEPERS.includes(index) || index % 3 ? 10 : 72;
    const figures = index === FOE ? "1 20 9 1d1+30000 1d1+0" : "9 17 4 1d1+90 1d2+1";
    const trigger = attach(index === FOE ? IN_FIGHTS : ON_MOBILES[index - 4]);
    return `#${base + index}\n${naming(index === FOE ? "dummy" : "warden")}\n~\n${prose(3)}${flags} 0 0 0 0 0 0 0 0 E\n${figures}\n90 8100\n8 8 1\nE\n${trigger}`;
  };
  const item = (index) => {
    const kind = index % 2 ? "9 0 0 0 0 ad 0 0 0 0 0 0 0\n2 0 0 0" : "15 0 0 0 0 a 0 0 0 0 0 0 0\n50 5 -1 0";
    const trigger = attach(index < 2 ? ON_OBJECTS : undefined);
    return `#${base + index}\n${naming(index % 2 ? "jerkin" : "casket")}~\n~\n${kind}\n2 10 0 0 0\n${trigger}E\nseam~\n${prose(2)}`;
  };
  const trigger = (index) => `#${base + index}\nThe ${word()}~\n${TRIGGERS[index % TRIGGERS.length]()}`;
  const wares = (index) => times(5, (ware) => `${base + 5 * index + ware}\n`);
  const shop = (index) =>
    `#${base + index}~\n${wares(index)}-1\n1.2\n0.5\n9\n-1\n${times(5, () => `%s ${words(5)}~\n`)}${times(2, () => "%s %d coins.~\n")}0\n0\n${base + KEEPERS[index]}\n0\n${base + 91 + index}\n-1\n0\n28\n0\n0\n`;
  const place = (kind, where) => `M 0 ${base + kind} 99 ${base + where}\n`;
  const foes = FOE_ROOMS.map((where) => place(FOE, where)).join("");
  const keepers = KEEPERS.map(
    (kind, index) => place(kind, 91 + index) + times(5, (ware) => `G 1 ${base + 5 * index + ware} 99 -1\n`),
  ).join("");
  const others = times(shareOf(7300, zone) - FOE_ROOMS.length - KEEPERS.length, (index) => {
    const [thing, where] = [base + 2 * (index % (OBJECTS / 2)), 2 * index + 1];
    const worn = index % 4 ? `E 1 ${thing + 1} 99 5\n` : "";
    const chest = index % 5 ? "" : `O 0 ${thing} 99 ${base + where}\nP 1 ${base + 1} 99 ${thing}\n`;
    return place(4 + (index % (MOBILES - 4)), where) + worn + chest;
  });
  return {
    wld: `${times(ROOMS, room)}$\n`,
    mob: `${times(MOBILES, mobile)}$\n`,
    obj: `${times(OBJECTS, item)}$\n`,
    trg: `${times(shareOf(1461, zone), trigger)}$\n`,
    shp: `CircleMUD v3.0 Shop File~\n${times(shareOf(330, zone), shop)}$~\n`,
    zon: `#${zone}\nNone.~\nZone~\n${base} ${base + 99} 30 2\n${foes}${keepers}${others}S\n$\n`,
  };
}

export function writeSource(folder, zones) {
  seed = 1;
  for (let zone = 0; zone < zones; zone++) {
    for (const [kind, text] of Object.entries(zoneFiles(zone, zones))) {
      mkdirSync(join(folder, kind), { recursive: true });
      writeFileSync(join(folder, kind, `${zone}.${kind}`), text);
    }
  }
}
