import type { ImportContext, ImportMapping, Zone } from "../../../import-kit/index.js";
import { alike } from "../../../sdk.js";
import { importedWhole, mercLevelOf } from "../../basics/ruleset/index.js";

interface ShopRecord {
  readonly keeper: number;
  readonly buys: readonly (string | number)[];
  readonly "sells-at": number;
  readonly "buys-at": number;
  readonly sells?: readonly number[];
  readonly rooms?: readonly number[];
  readonly hours?: readonly number[];
  readonly opens?: number;
  readonly closes?: number;
}

const SHOPS = new WeakMap<readonly Zone[], Map<number, ShopRecord[]>>();

function shopsOf(keeper: number, zones: readonly Zone[]): ShopRecord[] {
  let shops = SHOPS.get(zones);
  if (!shops) {
    const all = zones.flatMap(({ lists }) => (lists.get("shops") ?? []) as ShopRecord[]);
    shops = new Map(
      alike(all, (shop) => String(shop.keeper)).map((group) => [Number(group[0].keeper), group]),
    );
    SHOPS.set(zones, shops);
  }
  return shops.get(keeper) ?? [];
}

/** Its rooms, unless no reset puts its keeper in any of them, when it would never trade. */
function roomsOf(keeper: number, records: readonly ShopRecord[], zones: readonly Zone[]): number[] {
  const rooms = records.flatMap((record) => record.rooms ?? []).map(Number);
  const isAtPost = zones.some(({ resets }) =>
    resets.some(
      ({ command, args: [vnum, , room = -1] }) => command === "M" && vnum === keeper && rooms.includes(room),
    ),
  );
  return isAtPost ? rooms : [];
}

/** In Merc and ROM, a keeper never runs out of what resets give it. */
function givenTo(keeper: number, zones: readonly Zone[]): number[] {
  const given: number[] = [];
  for (const { resets } of zones) {
    let mobile: number | undefined;
    for (const {
      command,
      args: [vnum = -1],
    } of resets) {
      if (command === "M") mobile = vnum;
      else if (command === "G" && mobile === keeper) given.push(vnum);
    }
  }
  return given;
}

const TYPE_WORDS: Readonly<Record<string, string>> = {
  liq: "drink",
  liqcontainer: "drink",
  drinkcon: "drink",
  fire: "furniture",
};

/** CircleMUD writes a type as a number or a word, and may add keywords that narrow it, which are passed over. */
function categoryOf(written: string | number, { zone, itemType }: ImportContext): string | undefined {
  const [word = ""] = /^\d+|^[a-z]+/i.exec(String(written)) ?? [];
  return /^\d/.test(word)
    ? itemType(Number(word), zone.format)
    : (TYPE_WORDS[word.toLowerCase()] ?? word.toLowerCase()) || undefined;
}

/** The sources are open through the whole of the closing hour. */
function hoursOf({ hours, opens = 0, closes = 23 }: ShopRecord): string[] | undefined {
  const [a = 0, b = 0, c = 0, d = 0] = (hours ?? [opens, closes]).map((hour) =>
    Math.max(0, Math.min(Number(hour) || 0, 23)),
  );
  if (a === 0 && b === 23) return undefined;
  return [`${a}-${b + 1}`, ...(d > c ? [`${c}-${d + 1}`] : [])];
}

export const shopMapping: ImportMapping = {
  name: "shops",
  item(item, context) {
    const cost = context.zone.format === "Merc" ? 10 * mercLevelOf(item, context) ** 2 : item.extra.cost;
    return { cost: importedWhole(cost, 1e9), category: item.type };
  },
  // CircleMUD's keeper also sells, once, whatever else resets give it.
  placement({ vnum, carrier, use }, { zones }) {
    const records = carrier === undefined ? [] : shopsOf(carrier, zones);
    return {
      "for-sale":
        (!use && records.length > 0 && records.every(({ sells }) => sells?.includes(vnum) === false)) ||
        undefined,
    };
  },
  zone({ zone, refer, note }) {
    for (const { keeper } of (zone.lists.get("shops") ?? []) as ShopRecord[])
      if (refer("mobile", keeper) === undefined) note("kept", "a shop whose keeper is not in this world");
    return {};
  },
  mobile({ vnum }, context) {
    const { zones, refer } = context;
    const records = shopsOf(vnum, zones);
    const [first] = records;
    if (!first) return {};
    const rateOf = (written: number): number =>
      Math.max(0, Math.min((Number(written) || 0) / (first.sells ? 1 : 100), 1000));
    const known = <T>(all: (T | undefined)[]): T[] => [...new Set(all)].filter((each) => each !== undefined);
    // At home the list starts with what the keeper was given last.
    const given = givenTo(vnum, zones);
    const wares = (first.sells ? records.flatMap(({ sells = [] }) => sells) : given).toSorted(
      (a, b) => given.indexOf(Number(b)) - given.indexOf(Number(a)),
    );
    return {
      shop: {
        sells: known(wares.map((each) => refer("item", Number(each)))),
        buys: known(records.flatMap(({ buys }) => buys.map((type) => categoryOf(type, context)))),
        "sells-at": rateOf(first["sells-at"]),
        "buys-at": rateOf(first["buys-at"]),
        hours: hoursOf(first),
        rooms: known(roomsOf(vnum, records, zones).map((room) => refer("room", room))),
      },
    };
  },
};
