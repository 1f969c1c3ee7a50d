import { type Blueprint, clean, type Entity, fold, withOwnKeys } from "../../../../sdk.js";
import { pileValue } from "../../../adventure/money/index.js";
import { IN_USE } from "../../../basics/equipment/index.js";
import { countObjects, keywordsOf, objectsIn } from "../finding.js";
import { abbreviated, bitsIn, firstWord, unseal } from "../language/words.js";
import { attributeOf, LOADED } from "../state.js";
import { objectTimer } from "../waits.js";
import { fitsPlace } from "./places.js";
import {
  COMMON_FIELDS,
  extraOf,
  type FieldReader,
  type FieldTable,
  flagsText,
  keptNumber,
  listIn,
  nextIn,
} from "./table.js";

const EXTRA_FLAGS =
  "GLOW HUM NO_RENT NO_DONATE NO_INVIS INVISIBLE MAGIC NO_DROP BLESS ANTI_GOOD ANTI_EVIL ANTI_NEUTRAL ANTI_MAGE ANTI_CLERIC ANTI_THIEF ANTI_WARRIOR NO_SELL QUEST_ITEM".split(
    " ",
  );
const AFFECT_FLAGS =
  "- BLIND INVIS DET-ALIGN DET-INVIS DET-MAGIC SENSE-LIFE WATWALK SANCT GROUP CURSE INFRA POISON PROT-EVIL PROT-GOOD SLEEP NO_TRACK FLY SCUBA SNEAK HIDE - CHARM".split(
    " ",
  );

const flagsSet = (thing: Entity, key: string, names: readonly string[]): string[] =>
  bitsIn(firstWord(String(extraOf(thing)[key] ?? 0))[0]).flatMap((bit) => names[bit] ?? []);

function typeOf(thing: Entity): string {
  const type = String(
    extraOf(thing).type ?? (thing.blueprint.container ? "container" : pileValue(thing) ? "money" : "other"),
  );
  return type === "drink" ? "LIQ CONTAINER" : type.startsWith("type-") ? "UNDEFINED" : type.toUpperCase();
}

const value =
  (index: number): FieldReader =>
  (thing) =>
    attributeOf(thing, `val${index}`) ??
    Number(listIn(thing, "values")[index] ?? (index ? 0 : (pileValue(thing) ?? 0)));

/** `oset(shortdesc a red hat)`. The clone gets a blueprint of its own. */
function restring(thing: Entity, text: string): boolean {
  const [key, rest] = firstWord(clean(unseal(text)).slice(0, 200));
  const changes: Readonly<Record<string, Partial<Blueprint>>> = {
    alias: { ids: fold(rest).split(" ") },
    longdesc: { presence: rest.replaceAll("{", "{{") },
    shortdesc: { name: rest },
  };
  const change = rest && changes[abbreviated(key, Object.keys(changes)) ?? ""];
  if (change) thing.world.rebase(thing, withOwnKeys(thing.blueprint, change));
  return Boolean(change);
}

const holderOf = (thing: Entity, isInUse: boolean): Entity | undefined =>
  thing.env?.isLiving && Boolean(thing.get(IN_USE)) === isInUse ? thing.env : undefined;

export const OBJECT_FIELDS: FieldTable = {
  ...COMMON_FIELDS,
  name: (thing) => keywordsOf(thing).join(" "),
  shortdesc: ({ name }) => name,
  type: typeOf,
  is_pc: () => -1,
  room: ({ outermost }) => outermost,
  is_inroom: ({ env }) => (env?.isRoom ? env : undefined),
  carried_by: (thing) => holderOf(thing, false),
  worn_by: (thing) => holderOf(thing, true),
  contents: (thing) => objectsIn(thing)[0],
  next_in_list: (thing) => thing.env && nextIn(objectsIn(thing.env), thing),
  count: (thing, name) => countObjects(name, objectsIn(thing)),
  has_in: (thing, name) => countObjects(name, objectsIn(thing)) > 0,
  cost: keptNumber("cost", (thing) => extraOf(thing).cost, 1),
  cost_per_day: keptNumber("rent", (thing) => extraOf(thing).rent, 1),
  weight: (thing, amount, run) =>
    Number(keptNumber("weight", () => thing.blueprint.weight ?? 1, 1)(thing, amount, run)) +
    Math.round(thing.load),
  timer: (thing, _, { ctx }) =>
    objectTimer(ctx, thing) ?? (thing.get(LOADED) ? 0 : Number(extraOf(thing).timer ?? 0)),
  val0: value(0),
  val1: value(1),
  val2: value(2),
  val3: value(3),
  extra: (thing, name) =>
    name
      ? flagsSet(thing, "flags", EXTRA_FLAGS).includes(unseal(name))
      : flagsText(flagsSet(thing, "flags", EXTRA_FLAGS)),
  affects: (thing, name) => flagsSet(thing, "affects", AFFECT_FLAGS).includes(unseal(name)),
  wearflag: (thing, place) => fitsPlace(thing, place),
  oset: restring,
};
