// An object that was enchanted, renamed or partly used differs from its prototype. Both records are converted as an
// import would convert them, and the keys that come out differently become the thing's own.
import { isDeepStrictEqual } from "node:util";
import { formatOf } from "../../areas/format.js";
import { isError } from "../../areas/problems.js";
import { readArea } from "../../areas/read-area.js";
import { Source } from "../../areas/yaml/source.js";
import { type Extra, emptyZone, IMPORT_MAPPINGS, type Item } from "../../import-kit/index.js";
import { type Blueprint, withOwnKeys } from "../../world/blueprint.js";
import { atOnce } from "../../world/slices.js";
import type { World } from "../../world/world.js";
import { Catalogue, type ThingEntry } from "../convert/catalogue.js";
import { itemData } from "../convert/things.js";
import { bitsOfFields, flagNames, ITEM_TYPES, nameIn, unlessZero, WEAR_FLAGS } from "../flags.js";
import { toYaml } from "../yaml.js";
import type { SavedObject } from "./read/objects.js";
import { withAtCodes } from "./text.js";

const FORMAT = "tbaMUD";
const NOWHERE = new Source("", "").at(0);

/** What an object with no prototype starts from. */
export const BLANK: Blueprint = {
  path: "/-/belonging",
  kind: "thing",
  name: "an object",
  ids: ["object"],
  description: "",
};

/** The record that a blueprint was imported from, as far as a saved object can change it. */
function recordOf({ name, ids, weight = 0, fixed, extra: all = {} }: Blueprint): Item {
  const { type = "other", values = [0, 0, 0, 0], wear = [], action, weight: _, keywords, ...extra } = all;
  return {
    vnum: 1,
    location: NOWHERE,
    written: "",
    keywords: ids.join(" "),
    name,
    presence: "",
    action: "",
    descriptions: [],
    type: String(type),
    wear: [...(fixed ? [] : ["take"]), ...(wear as string[])],
    values: values as number[],
    weight,
    extra,
  };
}

/** The prototype's own spelling is kept, unless the flags have changed. */
function flagsOr(written: unknown, fields: readonly string[] | undefined): unknown {
  const before = bitsOfFields(String(written ?? 0).split(" "), FORMAT);
  return !fields || isDeepStrictEqual(before, bitsOfFields(fields, FORMAT)) ? written : unlessZero(fields);
}

function changed(record: Item, saved: SavedObject, isBlank: boolean): Item {
  const { texts, numbers, flags } = saved;
  const { extra } = record;
  const applies = [...((extra.applies ?? []) as unknown[])];
  for (const [index, apply] of saved.applies) applies[index] = apply;
  const type =
    numbers.Type === undefined ? record.type : (nameIn(ITEM_TYPES, numbers.Type, FORMAT) ?? "other");
  // tbaMUD adds what a vessel or a container holds to its weight, where the engine works that out.
  const keepsWeight = !isBlank && ["drink", "fountain", "container"].includes(type);
  return {
    ...record,
    type,
    keywords: texts.Name ?? record.keywords,
    name: withAtCodes(texts.Shrt ?? record.name),
    presence: withAtCodes(texts.Desc ?? ""),
    action: withAtCodes(texts.ADes ?? ""),
    descriptions: saved.descriptions.map(({ keywords, text }) => ({ keywords, text: withAtCodes(text) })),
    wear: flags.Wear ? flagNames(WEAR_FLAGS, flags.Wear, FORMAT) : record.wear,
    values: saved.values?.slice(0, 4) ?? record.values,
    weight: keepsWeight ? record.weight : (numbers.Wght ?? record.weight),
    extra: {
      ...extra,
      ...(saved.applies.size > 0 && { applies: Array.from(applies, (each) => each ?? { to: 0, by: 0 }) }),
      ...(numbers.Cost !== undefined && { cost: numbers.Cost }),
      ...(flags.Flag && { flags: flagsOr(extra.flags, flags.Flag) }),
      ...(flags.Perm && { affects: flagsOr(extra.affects, flags.Perm) }),
    },
  };
}

/** A record's keys as a blueprint holds them. Nothing, if no area file could have them. */
function keysOf(world: World, record: Item): Extra | undefined {
  const zone = emptyZone(FORMAT, "belongings");
  zone.items.push(record);
  const catalogue = new Catalogue([zone], world.registry(IMPORT_MAPPINGS).all(), "circle");
  const entry = catalogue.items.get(record.vnum) as ThingEntry<Item>;
  const data = itemData(entry, catalogue, { rooms: new Map(), loads: new Map(), doors: new Map() });
  const text = toYaml({ things: new Map([["thing", data]]) }, "");
  const { drafts, problems } = atOnce(readArea("belongings.yaml", Buffer.from(text), formatOf(world)));
  return problems.some(isError) ? undefined : { ...drafts[0]?.written };
}

/** The blueprint for a saved object, which is mostly just its prototype. Nothing, if the changes make no sense. */
export function blueprintFor(world: World, prototype: Blueprint, saved: SavedObject): Blueprint | undefined {
  const record = recordOf(prototype);
  const next = changed(record, saved, prototype === BLANK);
  if (JSON.stringify(record) === JSON.stringify(next)) return prototype;
  const [before, after] = [prototype === BLANK ? {} : keysOf(world, record), keysOf(world, next)];
  if (!before || !after) return undefined;
  const own: Extra = {};
  for (const key of Object.keys({ ...before, ...after }))
    if (!isDeepStrictEqual(before[key], after[key])) own[key] = after[key];
  // A lid's state is kept on the thing, and its key is known only to the prototype.
  if (own.container) own.container = prototype.container ?? { open: true, ...(own.container as object) };
  if (own.container === prototype.container) delete own.container;
  return Object.keys(own).length ? withOwnKeys(prototype, own) : prototype;
}
