import type { Problem } from "../../areas/problems.js";
import type { SourceLocation } from "../../areas/yaml/source.js";
import type {
  Extra,
  ImportContext,
  ImportMapping,
  Item,
  Mobile,
  Numbered,
  Room,
  Ruleset,
  Zone,
} from "../../import-kit/index.js";
import { withoutArticle } from "../../text/grammar.js";
import { append } from "../../world/lists.js";
import { bitsOfFields, ITEM_TYPES, nameIn } from "../flags.js";
import { naming } from "./keywords.js";
import { description, label, slug } from "./text.js";

/** A record, with the place that it gets in the new world. */
export interface Entry<T> {
  readonly record: T;
  readonly zone: Zone;
  readonly key: string;
}

export interface ThingEntry<T extends Item | Mobile = Item | Mobile> extends Entry<T> {
  readonly name: string;
  readonly ids: string[];
  /** Its keywords, if its ids are not the same. */
  readonly keywords: string | undefined;
}

/** Names that mean something else at the top of an areas folder, or to Windows. */
const RESERVED = /^(?:players|modules|ruleset|lib-text|con|prn|aux|nul|com\d|lpt\d)$/;

/** Returns `wanted`, or the first `wanted-2`, `wanted-3`… that is not yet taken, and takes it. */
export function claim(taken: Map<string, number>, wanted: string): string {
  let name = wanted;
  while (taken.has(name)) {
    taken.set(wanted, (taken.get(wanted) ?? 1) + 1);
    name = `${wanted}-${taken.get(wanted)}`;
  }
  taken.set(name, 1);
  return name;
}

const itemType: ImportContext["itemType"] = (type, format) => nameIn(ITEM_TYPES, type, format);
const bits: ImportContext["bits"] = (written, format) =>
  bitsOfFields(String(written ?? 0).split(" "), format);

/** Every record of a world by vnum, and the notes taken while converting them. */
export class Catalogue {
  readonly rooms = new Map<number, Entry<Room>>();
  readonly items = new Map<number, ThingEntry<Item>>();
  readonly mobiles = new Map<number, ThingEntry<Mobile>>();
  readonly problems: Problem[] = [];
  /** What the features have counted for the summary. */
  readonly notes = { runs: new Map<string, number>(), kept: new Map<string, number>() };
  readonly #areas = new Map<Zone, string>();

  constructor(
    readonly zones: readonly Zone[],
    private readonly mappings: readonly ImportMapping[],
    readonly ruleset: Ruleset,
  ) {
    const names = new Map<string, number>();
    for (const zone of zones) {
      const name = slug(label(zone.name, zone.format), 6) || "zone";
      this.#areas.set(zone, claim(names, RESERVED.test(name) ? `${name}-zone` : name));
      const keys = new Set<string>();
      for (const record of zone.rooms)
        this.#enter(this.rooms, "room", { record, zone, key: `${record.vnum}` });
      for (const item of zone.items)
        this.#enter(this.items, "object", thingEntry(item, zone, "object", keys));
      for (const mobile of zone.mobiles)
        this.#enter(this.mobiles, "mobile", thingEntry(mobile, zone, "mobile", keys));
    }
  }

  #enter<E extends Entry<Numbered>>(table: Map<number, E>, kind: string, entry: E): void {
    const { vnum, location, written } = entry.record;
    const first = table.get(vnum)?.record;
    if (!first) return void table.set(vnum, entry);
    this.warn(
      location,
      `The ${kind} ${vnum} is also defined at ${first.location}. This one is kept under "extra".`,
    );
    append(entry.zone.lists, "duplicates", written);
  }

  /** The keys that the features make of a record. Lists that several give, such as rules, are joined. */
  mapped(zone: Zone, map: (mapping: ImportMapping, context: ImportContext) => Extra | undefined): Extra {
    const refer: ImportContext["refer"] = (kind, vnum) => {
      const entry = this[`${kind}s`].get(vnum);
      return entry && this.refer(entry, zone);
    };
    const { format } = zone;
    const context: ImportContext = {
      zone,
      zones: this.zones,
      ruleset: this.ruleset,
      refer,
      itemType,
      bits,
      pathOf: (other) => `/${this.areaOf(other)}`,
      note: (fate, what) => void this.notes[fate].set(what, (this.notes[fate].get(what) ?? 0) + 1),
      prose: (text) => description(text, format),
      label: (text) => label(text, format),
    };
    const keys: Extra = {};
    for (const mapping of this.mappings) {
      for (const [key, value] of Object.entries(map(mapping, context) ?? {})) {
        const before = keys[key];
        if (value !== undefined)
          keys[key] = Array.isArray(before) && Array.isArray(value) ? [...before, ...value] : value;
      }
    }
    return keys;
  }

  areaOf(zone: Zone): string {
    return this.#areas.get(zone) as string;
  }

  /** How the file of `from` refers to something. */
  refer({ zone, key }: { zone: Zone; key: string }, from: Zone): string | number {
    if (zone !== from) return `/${this.areaOf(zone)}/${key}`;
    return /^\d+$/.test(key) ? Number(key) : key;
  }

  /** The object that turns a lock. Builders write 0 for none, though in some worlds object 0 exists. */
  keyFor(vnum: number, location: SourceLocation, lock: string): ThingEntry<Item> | undefined {
    const item = this.items.get(vnum);
    if (vnum === 0) return item?.record.type === "key" ? item : undefined;
    if (!item && isVnum(vnum))
      this.warn(location, `The key to ${lock}, object ${vnum}, is not in this world.`);
    return item;
  }

  warn(location: SourceLocation, message: string): void {
    this.problems.push(location.warning(message));
  }
}

/** Whether a reference is meant to lead anywhere. tbaMUD's 65535 is an unsigned -1. */
export const isVnum = (vnum: number): boolean => vnum > 0 && vnum !== 65_535;

function thingEntry<T extends Item | Mobile>(
  record: T,
  zone: Zone,
  kind: string,
  keys: Set<string>,
): ThingEntry<T> {
  const shown = label(record.name, zone.format).replace(/^(?:an?|the|some) /i, (article) =>
    article.toLowerCase(),
  );
  const { ids, written } = naming(record.keywords, zone.format, shown, kind);
  const name = shown || `the ${ids[0]}`;
  const words = slug(withoutArticle(name), 4).replace(/(?:-(?:of|an?|the|and|with|in|to|for))+$/, "") || kind;
  // Objects and mobiles are numbered apart, but share an area's keys.
  const key = keys.has(`${words}-${record.vnum}`)
    ? `${words}-${kind}-${record.vnum}`
    : `${words}-${record.vnum}`;
  keys.add(key);
  return { record, zone, key, name, ids, keywords: written };
}
