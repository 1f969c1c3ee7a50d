// Plays the resets of every zone once, in order, to learn where things start.

import type { SourceLocation } from "../../areas/yaml/source.js";
import { type Exit, type Item, isCircle, type Reset, type Zone } from "../../import-kit/index.js";
import { DEFAULT_LIMITS } from "../../world/limits.js";
import { append } from "../../world/lists.js";
import { DIRECTIONS, FIRST_DIAGONAL } from "../records.js";
import type { Catalogue, ThingEntry } from "./catalogue.js";
import { countOf, limitOf } from "./limits.js";

export interface Placed {
  readonly thing: ThingEntry;
  readonly limit: number | undefined;
  readonly count: number;
  readonly use?: "worn" | "wielded";
  /** The number of the place where it is worn or held. */
  readonly position?: number;
  /** The mobile that has it. */
  readonly carrier?: number;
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

export const weightOf = ({ weight }: Item): number => Math.min(Math.max(weight, 0), 1e9);

class Resetting {
  readonly stock: Stock = { rooms: new Map(), doors: new Map(), loads: new Map() };
  /** The newest of each object, which is the one that a P reset fills. */
  readonly #newest = new Map<number, Placed>();
  readonly #early: [Reset, Zone][] = [];
  /** How many of each thing have been loaded so far. */
  readonly #loaded = new Map<ThingEntry, number>();
  readonly #keepers: ReadonlySet<number>;
  #mobile: Placed | undefined;

  constructor(private readonly world: Catalogue) {
    const shops = world.zones.flatMap(({ lists }) => (lists.get("shops") ?? []) as { keeper: number }[]);
    this.#keepers = new Set(shops.map(({ keeper }) => keeper));
  }

  run(): Stock {
    for (const zone of this.world.zones) {
      this.#mobile = undefined;
      let ran = true;
      for (const reset of zone.resets) {
        // Merc and ROM ignore the flag, and hold back only what would be given to a mobile.
        const isDependent = isCircle(zone.format) ? reset.conditional : "GE".includes(reset.command);
        if (!ran && isDependent) this.#keep(reset, zone);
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
    const [vnum = -1, most = 0, where = -1] = args;
    const kind = command === "M" ? "mobile" : "object";
    const thing = (command === "M" ? this.world.mobiles : this.world.items).get(vnum);
    // What was meant for a mobile that is not imported must not go to the one before it.
    if (command === "M" && !(thing && this.world.rooms.has(where))) this.#mobile = undefined;
    if (!thing) return this.#keep(reset, zone, `the ${kind} ${vnum} is not in this world`);
    if (most < 1 && (command === "M" || isCircle(zone.format)))
      return this.#keep(reset, zone, `its limit is ${most}`);

    let holder: Placed | undefined;
    if (command === "P") {
      holder = this.#newest.get(where);
      // CircleMUD switches off a reset that finds no container.
      if (!holder && !isRetry && !isCircle(zone.format)) return this.#early.push([reset, zone]) > 0;
      if (!holder) return this.#keep(reset, zone, `no reset has placed its container, the object ${where}`);
      if (holder.depth + 1 >= DEFAULT_LIMITS.containerDepth)
        return this.#keep(reset, zone, "it nests too deep");
    } else if (command === "G" || command === "E") {
      holder = this.#mobile;
      if (!holder) return this.#keep(reset, zone, "no mobile has been placed to take the object");
    } else if (!this.world.rooms.has(where))
      return this.#keep(reset, zone, `the room ${where} is not in this world`);

    const list = holder?.contents ?? this.stock.rooms.get(where) ?? [];
    const carrier = command === "G" || command === "E" ? holder?.thing.record.vnum : undefined;
    const limit = limitOf(reset, zone.format, this.#keepers.has(carrier ?? -1));
    const loaded = this.#loaded.get(thing) ?? 0;
    const present = list.reduce((sum, each) => sum + (each.thing === thing ? each.count : 0), 0);
    const count = Math.min(countOf(reset, zone.format, present), (limit ?? Infinity) - loaded);
    if (count < 1) return this.#keep(reset, zone);
    this.#loaded.set(thing, loaded + count);

    // What is meant for a place that is filled already is only carried.
    const isInUse = command === "E" && !list.some(({ position }) => position === where);
    const placed: Placed = {
      thing,
      limit,
      count,
      carrier,
      location: reset.location,
      contents: [],
      use: isInUse ? (IN_HAND.has(where) ? "wielded" : "worn") : undefined,
      position: isInUse ? where : undefined,
      depth: (holder?.depth ?? 0) + 1,
    };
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
    const exit = room.exits.findLast((each) => each.side === side);
    if (!exit?.door)
      this.#keep(
        reset,
        zone,
        `the room ${vnum} has no door ${(side < FIRST_DIAGONAL && DIRECTIONS[side]) || side}`,
      );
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
