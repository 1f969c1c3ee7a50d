import { builtInExtensions } from "../../host/engine.js";
import {
  type Extra,
  type Format,
  type Help,
  IMPORT_MAPPINGS,
  type Room,
  type Ruleset,
  type Zone,
} from "../../import-kit/index.js";
import { append } from "../../world/lists.js";
import { Catalogue, claim, type Entry, type ThingEntry } from "./catalogue.js";
import { type Door, doorData, exitsOf, hangDoors } from "./doors.js";
import { wordsOf } from "./keywords.js";
import { playResets, type Stock } from "./resets.js";
import { type Furnishings, roomData } from "./rooms.js";
import { description, label, verbatim } from "./text.js";
import { itemData, mobileData, type ThingData } from "./things.js";

/** One file to be. What is undefined or empty in `data` is not to be written. */
export interface ConvertedArea {
  readonly name: string;
  readonly zone: Zone;
  readonly data: Extra;
}

export interface Converted {
  readonly world: Catalogue;
  readonly areas: readonly ConvertedArea[];
  readonly start: Entry<Room> | undefined;
  readonly exits: number;
  readonly doors: number;
}

/** The Temple of Midgaard, where every stock world of the family starts. */
const TEMPLE = 3001;

function chooseStart({ rooms }: Catalogue): Entry<Room> | undefined {
  const all = [...rooms.values()];
  return (
    rooms.get(TEMPLE) ?? all.find(({ record }) => record.exits.some(({ to }) => rooms.has(to))) ?? all[0]
  );
}

function placedOnce(stock: Stock): Set<ThingEntry> {
  const rooms = new Map<ThingEntry, number[]>();
  for (const [vnum, list] of stock.rooms) for (const { thing } of list) append(rooms, thing, vnum);
  return new Set([...rooms].flatMap(([thing, vnums]) => (new Set(vnums).size === 1 ? thing : [])));
}

const FIRST_IMMORTAL: Readonly<Record<Format, number>> = { CircleMUD: 31, tbaMUD: 31, Merc: 36, ROM: 51 };

/** ROM writes -1 less the level to hide an entry's keywords. CircleMUD has no levels, but a file for immortals. */
export const isForImmortals = ({ level }: Help, { format, name }: Zone): boolean =>
  Math.max(level, -1 - level) >= FIRST_IMMORTAL[format] || name === "wizhelp";

function helpData(zone: Zone): [topics: Map<string, unknown>, levels: Map<string, number>] {
  const { help, format } = zone;
  const topics = new Map<string, unknown>();
  const levels = new Map<string, number>();
  const taken = new Map<string, number>();
  for (const entry of help) {
    const words = wordsOf(entry.keywords, format);
    const topic = claim(taken, words.find((word) => !taken.has(word)) ?? words[0] ?? "topic");
    const ids = words.filter((word) => word !== topic);
    const text = description(entry.text, format) || "There is no help on this yet.";
    const role = isForImmortals(entry, zone) ? "builder" : undefined;
    topics.set(topic, ids.length || role ? { ids, text, role } : text);
    if (entry.level > 0) levels.set(topic, entry.level);
  }
  return [topics, levels];
}

/** Sorts values into a mapping by key for each zone. */
function byZone<T extends { zone: Zone; key: string }>(
  entries: Iterable<T>,
  dataOf: (entry: T) => unknown,
): (zone: Zone) => Map<string | number, unknown> {
  const lists = new Map<Zone, [string | number, unknown][]>();
  for (const entry of entries)
    append(lists, entry.zone, [/^\d+$/.test(entry.key) ? Number(entry.key) : entry.key, dataOf(entry)]);
  return (zone) => new Map(lists.get(zone));
}

/** Turns the zones of a world into the data of area files. */
export function convertWorld(zones: readonly Zone[], ruleset: Ruleset): Converted {
  const world = new Catalogue(zones, builtInExtensions().registry(IMPORT_MAPPINGS).all(), ruleset);
  const stock = playResets(world);
  const doors = hangDoors(world, stock);
  const things = new Map<ThingEntry, ThingData>();
  for (const item of world.items.values()) things.set(item, itemData(item, world, stock));
  for (const mobile of world.mobiles.values()) things.set(mobile, mobileData(mobile, world));
  const furnishings: Furnishings = { world, stock, doors, things, unique: placedOnce(stock) };

  const roomsOf = byZone(world.rooms.values(), (room) => roomData(room, furnishings));
  const distinctDoors = new Set<Door>(doors.values());
  const doorsOf = byZone(distinctDoors, (door) => doorData(door, world));
  const thingsOf = byZone(things.keys(), (thing) => things.get(thing));
  const start = chooseStart(world);
  const areas = zones.map((zone) => {
    const [help, levels] = helpData(zone);
    const data = {
      title: label(zone.title, zone.format),
      credits: verbatim(zone.credits),
      start: start?.zone === zone ? start.record.vnum : undefined,
      ...world.mapped(zone, (mapping, context) => mapping.zone?.(context)),
      rooms: roomsOf(zone),
      doors: doorsOf(zone),
      things: thingsOf(zone),
      help,
      extra: {
        ...zone.header,
        "help-levels": levels,
        ...Object.fromEntries(zone.lists),
        // They are under the area's own "triggers".
        triggers: undefined,
      },
    };
    return { name: world.areaOf(zone), zone, data };
  });
  const exits = [...world.rooms.values()].flatMap(({ record }) => exitsOf(record));
  return {
    world,
    areas,
    start,
    exits: exits.filter(({ to }) => world.rooms.has(to)).length,
    doors: distinctDoors.size,
  };
}
