import { isDeepStrictEqual } from "node:util";
import type { Exit, Extra, Room, Zone } from "../../import-kit/index.js";
import { type Catalogue, type Entry, isVnum, type ThingEntry } from "./catalogue.js";
import { type Detail, detailMap, detailsOf, joinTexts } from "./details.js";
import { type Door, exitsOf } from "./doors.js";
import type { Placed, Stock } from "./resets.js";
import { description, label } from "./text.js";
import type { ThingData } from "./things.js";

/** What is settled before the rooms are written. */
export interface Furnishings {
  readonly world: Catalogue;
  readonly stock: Stock;
  readonly doors: ReadonlyMap<Exit, Door>;
  readonly things: ReadonlyMap<ThingEntry, ThingData>;
  /** The things that are placed in one room and no other. */
  readonly unique: ReadonlySet<ThingEntry>;
}

function contentsData(list: readonly Placed[], zone: Zone, world: Catalogue, isInRoom = false): unknown[] {
  const runs: { count: number; entry: Extra }[] = [];
  for (const { thing, count, limit, use, carrier, contents } of list) {
    const isOnFloor = isInRoom && "type" in thing.record;
    const entry = {
      thing: world.refer(thing, zone),
      ...world.mapped(zone, (mapping, context) =>
        mapping.placement?.({ use, limit, carrier, isOnFloor, vnum: thing.record.vnum }, context),
      ),
      ...(contents.length > 0 && { contents: contentsData(contents, zone, world) }),
    };
    const last = runs.at(-1);
    if (last && last.count + count <= 100_000 && isDeepStrictEqual(last.entry, entry)) last.count += count;
    else runs.push({ count, entry });
  }
  return runs.map(({ count, entry }) => {
    if (count > 1) return { thing: entry.thing, count, ...entry };
    return Object.keys(entry).length > 1 ? entry : entry.thing;
  });
}

/** An exit as we write it, if anything is left of it, and the rest of what the source says of it. */
function exitData(
  exit: Exit,
  { record, zone }: Entry<Room>,
  details: readonly Detail[],
  { world, doors }: Furnishings,
): [unknown, Extra] {
  const target = world.rooms.get(exit.to);
  const isLost = !target && isVnum(exit.to);
  if (isLost) {
    const leads = `The exit ${exit.direction} of room ${record.vnum} leads to room ${exit.to}`;
    world.warn(exit.location, `${leads}, which is not in this world.`);
  }
  const door = doors.get(exit);
  const to = target && world.refer(target, zone);
  // `look north` shows the exit, where the source would show an extra description of that name.
  const view = details.find(({ ids }) => ids.includes(exit.direction))?.text;
  const own = description(exit.description, zone.format);
  const text = view ? joinTexts(own, view) : own;
  const rest = {
    to: isLost || !(target || text || door) ? exit.to : undefined,
    keywords: door ? undefined : label(exit.keywords, zone.format),
    key: isVnum(exit.key) && !door?.keyThing ? exit.key : undefined,
  };
  const keys = door && world.mapped(zone, (mapping) => mapping.exit?.(exit.door ?? []));
  return [
    text || door ? { to, description: text, door: door && world.refer(door, zone), ...keys } : to,
    rest,
  ];
}

/** Builders describe a door or a fixture with an extra description of its room, which the thing itself would hide. */
function lendDescriptions(
  details: readonly Detail[],
  things: readonly { ids: string[]; description?: string }[],
): void {
  for (const thing of things) {
    const hidden = details.filter(({ ids }) => ids.some((id) => thing.ids.includes(id)));
    const best = hidden.find(({ ids }) => ids.includes(thing.ids[0] as string)) ?? hidden[0];
    thing.description ||= best?.text;
  }
}

export function roomData(room: Entry<Room>, furnishings: Furnishings): Extra {
  const { record, zone } = room;
  const { world, stock, doors, things, unique } = furnishings;
  const details = detailsOf(record.descriptions, zone.format);
  const exits = exitsOf(record);
  const replaced = record.exits.filter((exit) => !exits.includes(exit));
  for (const { location, direction } of replaced)
    world.warn(
      location,
      `Room ${record.vnum} has another exit ${direction}, so this one is only kept under "extra".`,
    );
  const written = exits.map(
    (exit) => [exit.direction, ...exitData(exit, room, details, furnishings)] as const,
  );

  const placed = stock.rooms.get(record.vnum) ?? [];
  const ownDoors = exits.flatMap((exit) => doors.get(exit) ?? []);
  const dataOf = ({ thing }: Placed): ThingData => things.get(thing) as ThingData;
  const fixtures = placed.filter(({ thing }) => unique.has(thing)).map(dataOf);
  lendDescriptions(
    details,
    fixtures.filter(({ fixed }) => fixed),
  );
  // With two doors, there is no telling which is meant by "door".
  lendDescriptions(
    ownDoors.length > 1 ? details.filter(({ ids }) => !ids.includes("door")) : details,
    ownDoors,
  );
  const hiding = new Set([...ownDoors, ...placed.map(dataOf)].flatMap(({ ids }) => ids));

  return {
    title: label(record.title, zone.format) || `Room ${record.vnum}`,
    description: description(record.description, zone.format),
    exits: new Map(written.map(([direction, exit]) => [direction, exit])),
    details: detailMap(details, hiding),
    contents: contentsData(placed, zone, world, true),
    ...world.mapped(zone, (mapping, context) => mapping.room?.(record, context)),
    extra: {
      flags: record.flags,
      ...record.extra,
      exits: new Map(written.map(([direction, , rest]) => [direction, rest])),
      "replaced-exits": replaced.map(({ location, side, ...exit }) => exit),
      keywords: details.flatMap(({ keywords }) => keywords ?? []),
    },
  };
}
