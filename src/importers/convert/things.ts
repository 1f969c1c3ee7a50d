import type { Extra, Item, Mobile } from "../../import-kit/index.js";
import { bitsOf } from "../flags.js";
import type { Catalogue, ThingEntry } from "./catalogue.js";
import { type Detail, detailMap, detailsOf, joinTexts } from "./details.js";
import { type Stock, weightOf } from "./resets.js";
import { description } from "./text.js";

export interface ThingData extends Extra {
  ids: string[];
  description: string | undefined;
}

/** Bits of a container's second value. */
const CLOSABLE = 0;
const CLOSED = 2;
const LOCKED = 3;

function containerOf(entry: ThingEntry<Item>, world: Catalogue, stock: Stock): Extra | undefined {
  const { record, zone, name } = entry;
  const load = stock.loads.get(entry);
  const needed = Math.ceil(Math.round((load?.weight ?? 0) * 10) / 10);
  const called = `The object ${record.vnum} (${name})`;
  if (record.type !== "container") {
    if (!load) return undefined;
    world.warn(load.location, `${called} is not a container, but a reset fills it, so it becomes one.`);
    return { capacity: needed, closable: false };
  }
  const [room = 0, flags = 0, key = -1] = record.values;
  // tbaMUD takes a capacity of nothing to mean no limit.
  let capacity =
    zone.format === "tbaMUD" && !(+room > 0) ? undefined : Math.min(Math.max(+room || 0, 0), 1e9);
  if (load && capacity !== undefined && needed > capacity) {
    world.warn(
      load.location,
      `${called} holds ${capacity}, but resets put ${needed} in it, so it is enlarged.`,
    );
    capacity = needed;
  }
  const bits = bitsOf(String(flags), zone.format);
  const isClosed = bits.includes(CLOSED);
  const hasLid = isClosed || bits.includes(CLOSABLE);
  const keyThing = hasLid ? world.keyFor(+key, record.location, `object ${record.vnum}`) : undefined;
  return {
    capacity,
    closable: hasLid && undefined,
    open: isClosed ? false : undefined,
    locked: (isClosed && bits.includes(LOCKED)) || undefined,
    key: keyThing && world.refer(keyThing, zone),
  };
}

/** An extra description that answers to the object's own keywords is what looking at the object shows. */
function ownDescription(ids: readonly string[], all: readonly Detail[]): [own: Detail[], rest: Detail[]] {
  const shared = (detail: Detail): number => detail.ids.filter((id) => ids.includes(id)).length;
  const own = all.filter((detail) => shared(detail) === detail.ids.length);
  const [best] = all.filter(shared).sort((a, b) => shared(b) - shared(a));
  if (!own.length && best) own.push(best);
  return [own, all.filter((detail) => !own.includes(detail))];
}

export function itemData(entry: ThingEntry<Item>, world: Catalogue, stock: Stock): ThingData {
  const { record, zone, name } = entry;
  const { type, wear, values } = record;
  const details = detailsOf(record.descriptions, zone.format);
  const [own, rest] = ownDescription(entry.ids, details);
  const ids = [...new Set([...entry.ids, ...own.flatMap((detail) => detail.ids)])];
  const container = containerOf(entry, world, stock);
  const action = description(record.action, zone.format);
  // tbaMUD shows nothing for a long description that starts with a dot.
  const presence = zone.format === "tbaMUD" ? record.presence.replace(/^\.(?!\.)/, "") : record.presence;
  const mapped = world.mapped(zone, (mapping, context) => mapping.item?.(record, context));
  // A board's own code answers to the start of any of its keywords, so players never saw a description of that name.
  const isCovered = (detail: Detail): boolean =>
    Boolean(mapped.notices) && detail.ids.every((start) => ids.some((id) => id.startsWith(start)));
  return {
    name,
    ids,
    presence: description(presence, zone.format),
    description: own.map(({ text }) => text).reduce<string | undefined>(joinTexts, undefined),
    text: type === "note" ? action : undefined,
    details: detailMap(
      rest.filter((detail) => !isCovered(detail)),
      new Set(ids),
    ),
    weight: weightOf(record),
    fixed: !wear.includes("take") || undefined,
    ...mapped,
    container: container && (Object.values(container).every((value) => value === undefined) || container),
    extra: {
      type,
      values: values.some((value) => value !== 0) ? values : undefined,
      wear: wear.filter((place) => place !== "take"),
      action: type === "note" ? undefined : record.action,
      weight: record.weight === weightOf(record) ? undefined : record.weight,
      keywords: [entry, ...details].flatMap(({ keywords }) => keywords ?? []),
      ...record.extra,
    },
  };
}

export function mobileData(
  { record, zone, name, ids, keywords }: ThingEntry<Mobile>,
  world: Catalogue,
): ThingData {
  const { flags, extra } = record;
  return {
    name,
    ids,
    presence: description(record.presence, zone.format),
    description: description(record.description, zone.format),
    living: true,
    ...world.mapped(zone, (mapping, context) => mapping.mobile?.(record, context)),
    extra: { flags: flags.filter((flag) => flag !== "npc"), keywords: keywords && [keywords], ...extra },
  };
}
