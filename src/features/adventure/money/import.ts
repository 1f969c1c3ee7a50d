import type { ImportMapping } from "../../../import-kit/index.js";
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
  mobile: ({ extra }) => ({ coins: amountOf(extra.gold ?? extra.wealth) }),
};
