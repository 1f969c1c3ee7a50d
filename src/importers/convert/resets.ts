// Plays the resets of every zone once, in order, to learn where things start.

import { append, type Exit, type Item, isCircle, type Reset, type Zone } from "../../areas/foreign.js";
import type { SourceLocation } from "../../areas/yaml/source.js";
import { DEFAULT_LIMITS } from "../../world/limits.js";
import { DIRECTIONS } from "../records.js";
import type { Catalogue, ThingEntry } from "./catalogue.js";

export interface Placed {
  readonly thing: ThingEntry;
  readonly limit: number | undefined;
  readonly count: number;
  readonly use?: "worn" | "wielded";
  readonly depth: number;
  readonly contents: Placed[];
  readonly location: SourceLocation;
}

export interface Stock {
  /** By vnum. */
  readonly rooms: Map<number, Placed[]>;
  /** 0 is open, 1 closed and 2 locked. */
  readonly doors: Map<Exit, number>;
  /** The most weight that resets put in each object, and the first reset to put any. */
  readonly loads: Map<ThingEntry, { weight: number; location: SourceLocation }>;
}

/** The slots of a light, a weapon and something held. */
const IN_HAND = new Set([0, 16, 17]);
const MAX_COUNT = 1000;
const MAX_LIMIT = 1_000_000;

/** Merc heeds the limit only for mobiles, and ROM for all but objects in rooms. */
function limitOf({ command, args: [, most = 0] }: Reset, { format }: Zone): number | undefined {
  const isHeeded = command === "M" || isCircle(format) || (format === "ROM" && command !== "O");
  return isHeeded && most > 0 ? Math.min(most, MAX_LIMIT) : undefined;
}

export const weightOf = ({ weight }: Item): number => Math.min(Math.max(weight, 0), 1e9);

class Resetting {
  readonly stock: Stock = { rooms: new Map(), doors: new Map(), loads: new Map() };
  /** The newest of each object, which is the one that a P reset fills. */
  readonly #newest = new Map<number, Placed>();
  readonly #early: [Reset, Zone][] = [];
  #mobile: Placed | undefined;

  constructor(private readonly world: Catalogue) {}

  run(): Stock {
    for (const zone of this.world.zones) {
      this.#mobile = undefined;
      let ran = true;
      for (const reset of zone.resets) {
        if (reset.command === "M") this.#mobile = undefined;
        if (!ran && reset.conditional && isCircle(zone.format)) this.#keep(reset, zone);
        else ran = this.#apply(reset, zone);
      }
    }
    // A container that is placed after its contents is filled by the second reset.
    for (const [reset, zone] of this.#early) this.#apply(reset, zone, true);
    for (const placed of this.stock.rooms.values()) this.#weigh(placed);
    return this.stock;
  }

  /** Returns whether the reset would run in its source. */
  #apply(reset: Reset, zone: Zone, isRetry = false): boolean {
    const { command, args } = reset;
    if (command === "D") return this.#setDoor(reset, zone);
    if (!"MOGEP".includes(command)) return !this.#keep(reset, zone);
    const [vnum = -1, most = 0, where = -1, count = 1] = args;
    const kind = command === "M" ? "mobile" : "object";
    const thing = (command === "M" ? this.world.mobiles : this.world.items).get(vnum);
    if (!thing) return this.#keep(reset, zone, `the ${kind} ${vnum} is not in this world`);
    if (most < 1 && isCircle(zone.format)) return this.#keep(reset, zone, `its limit is ${most}`);

    let holder: Placed | undefined;
    if (command === "P") {
      holder = this.#newest.get(where);
      if (!holder && !isRetry) return this.#early.push([reset, zone]) > 0;
      if (!holder) return this.#keep(reset, zone, `no reset places its container, the object ${where}`);
      if (holder.depth + 1 >= DEFAULT_LIMITS.containerDepth)
        return this.#keep(reset, zone, "it nests too deep");
    } else if (command === "G" || command === "E") {
      holder = this.#mobile;
      if (!holder) return this.#keep(reset, zone, "no mobile has been placed to take the object");
    } else if (!this.world.rooms.has(where))
      return this.#keep(reset, zone, `the room ${where} is not in this world`);

    const placed: Placed = {
      thing,
      limit: limitOf(reset, zone),
      location: reset.location,
      contents: [],
      count: command === "P" ? Math.min(Math.max(count, 1), MAX_COUNT) : 1,
      use: command === "E" ? (IN_HAND.has(where) ? "wielded" : "worn") : undefined,
      depth: (holder?.depth ?? 0) + 1,
    };
    const list = holder?.contents ?? this.stock.rooms.get(where) ?? [];
    if (!holder) this.stock.rooms.set(where, list);
    // Of several clones, only the last can be filled.
    const last = { ...placed, count: 1, contents: [] };
    if (placed.count > 1) list.push({ ...placed, count: placed.count - 1 });
    list.push(last);
    if (command === "M") this.#mobile = last;
    else this.#newest.set(vnum, last);
    return true;
  }

  #setDoor(reset: Reset, zone: Zone): boolean {
    const [vnum = -1, side = -1, state = 0] = reset.args;
    const room = this.world.rooms.get(vnum)?.record;
    if (!room) return this.#keep(reset, zone, `the room ${vnum} is not in this world`);
    const exit = room.exits.findLast(({ direction }) => direction === DIRECTIONS[side]);
    if (!exit?.door) this.#keep(reset, zone, `the room ${vnum} has no door ${DIRECTIONS[side] ?? side}`);
    else if (state < 0 || state > 2) this.#keep(reset, zone, `${state} is not a door's state`);
    else this.stock.doors.set(exit, state);
    return true;
  }

  #keep(reset: Reset, zone: Zone, fault?: string): false {
    if (fault) this.world.warn(reset.location, `This reset is only kept under "extra", as ${fault}.`);
    append(zone.lists, "resets", reset.written);
    return false;
  }

  #weigh(list: readonly Placed[]): number {
    let total = 0;
    for (const { thing, contents, count } of list) {
      const weight = this.#weigh(contents);
      const earlier = this.stock.loads.get(thing);
      const location = earlier?.location ?? contents[0]?.location;
      if (location) this.stock.loads.set(thing, { location, weight: Math.max(weight, earlier?.weight ?? 0) });
      total += count * (weight + ("weight" in thing.record ? weightOf(thing.record) : 0));
    }
    return total;
  }
}

export const playResets = (world: Catalogue): Stock => new Resetting(world).run();
