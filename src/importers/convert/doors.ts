import type { Exit, Item, Room, Zone } from "../../import-kit/index.js";
import { oppositeOf } from "../../world/directions.js";
import type { Catalogue, Entry, ThingEntry } from "./catalogue.js";
import { naming } from "./keywords.js";
import type { Stock } from "./resets.js";
import { slug } from "./text.js";

export interface Door {
  readonly zone: Zone;
  readonly key: string;
  readonly name: string;
  readonly state: number;
  ids: string[];
  traits: string[];
  keyThing: ThingEntry<Item> | undefined;
  description?: string;
}

/** Keywords come in any order, so "wooden gate" is named by the first that is one of these, if any is. */
const NOUN =
  /^(?:(?:trap)?doors?|gates?|grate|grating|hatch|portcullis|drawbridge|curtains?|panel|wall|lid)$/;

/** Of two blocks for one direction, the source heeds the last. */
export const exitsOf = (room: Room): Exit[] => [
  ...new Map(room.exits.map((exit) => [exit.direction, exit])).values(),
];

function doorIn({ record, zone }: Entry<Room>, exit: Exit, world: Catalogue, stock: Stock): Door {
  const { ids } = naming(exit.keywords, zone.format, "", "door");
  const noun = ids.find((id) => NOUN.test(id)) ?? (ids[0] as string);
  return {
    zone,
    key: `${slug(noun, 2) || "door"}-${record.vnum}-${exit.direction}`,
    name: `the ${noun}`,
    state: stock.doors.get(exit) ?? 0,
    ids: [...new Set([...ids, "door"])],
    traits: [...(exit.door ?? [])],
    keyThing: world.keyFor(exit.key, exit.location, `the door ${exit.direction} of room ${record.vnum}`),
  };
}

function disagreement(a: Door, b: Door): string | undefined {
  if (a.keyThing && b.keyThing && a.keyThing !== b.keyThing) return "have different keys";
  return a.state === b.state ? undefined : "start in different states";
}

/** The door of each exit that has one. Exits that lead to each other share theirs, if they agree about it. */
export function hangDoors(world: Catalogue, stock: Stock): Map<Exit, Door> {
  const doors = new Map<Exit, Door>();
  for (const room of world.rooms.values()) {
    const { vnum } = room.record;
    for (const exit of exitsOf(room.record)) {
      if (!exit.door) continue;
      const door = doorIn(room, exit, world, stock);
      const beyond = world.rooms.get(exit.to)?.record;
      const back = beyond?.exits.findLast(({ direction }) => direction === oppositeOf(exit.direction));
      const other = back?.to === vnum ? doors.get(back) : undefined;
      const fault = other && disagreement(door, other);
      doors.set(exit, other && !fault ? other : door);
      if (fault) {
        const sides = `The two sides of the door between rooms ${exit.to} and ${vnum}`;
        world.warn(exit.location, `${sides} ${fault}, so each gets a door of its own.`);
      } else if (other) {
        other.ids = [...new Set([...other.ids, ...door.ids])];
        other.traits = [...new Set([...other.traits, ...door.traits])];
        other.keyThing ??= door.keyThing;
      }
    }
  }
  return doors;
}

export const doorData = (door: Door, world: Catalogue): object => ({
  name: door.name,
  ids: door.ids,
  description: door.description,
  open: door.state === 0 || undefined,
  locked: door.state === 2 || undefined,
  key: door.keyThing && world.refer(door.keyThing, door.zone),
  ...world.mapped(door.zone, (mapping) => mapping.door?.(door.traits)),
  extra: { flags: door.traits },
});
