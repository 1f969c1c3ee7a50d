import { type ImportMapping, isCircle } from "../../../import-kit/index.js";
import { importedWhole } from "../../basics/ruleset/index.js";

const amountOf = (value: unknown): number | undefined => importedWhole(value, 1e9) || undefined;

/** ROM has 100 silver to the gold piece, and prices in silver, which is the coin here. */
export const moneyMapping: ImportMapping = {
  name: "money",
  item({ type, values: [coins, gold], extra }, { zone }) {
    if (type !== "money") return {};
    if (zone.format === "ROM") return { coins: amountOf(Number(coins) + 100 * Number(gold)) };
    return { coins: amountOf(coins) ?? amountOf(extra.cost) };
  },
  // Merc reads a mobile's gold, and gives it none.
  mobile: ({ extra }, { zone }) => ({
    coins: zone.format === "Merc" ? undefined : amountOf(extra.gold ?? extra.wealth),
  }),
  // Merc and ROM take the price off what they lay on a floor, though coins are still coins.
  placement({ vnum, isOnFloor }, { zone, zones }) {
    if (!isOnFloor || isCircle(zone.format)) return {};
    const isCoins = zones.some(({ items }) =>
      items.some((item) => item.vnum === vnum && item.type === "money"),
    );
    return { worthless: !isCoins || undefined };
  },
};
