import type { Extra, Item as ImportedItem, ImportMapping } from "../../../import-kit/index.js";

const LIQUIDS =
  "water,beer,wine,ale,dark ale,whisky,lemonade,firebreather,local speciality,slime mold juice,milk,tea,coffee,blood,salt water".split(
    ",",
  );

/** A vessel's values are what it holds, what it has, and the liquid. A fountain never runs dry. */
function liquidOf({ type, values: [holds, has, liquid] }: ImportedItem): Extra | undefined {
  if (type !== "drink" && type !== "fountain") return undefined;
  const of = typeof liquid === "string" && liquid ? liquid : (LIQUIDS[Number(liquid)] ?? "water");
  const drinks = (value: unknown): number => Math.max(0, Math.min(Math.floor(Number(value)) || 0, 1e6));
  return type === "fountain" || Number(holds) < 0
    ? { of }
    : { of, holds: Math.max(1, drinks(holds), drinks(has)), has: drinks(has) };
}

/** A shop lists a full vessel with what is in it. */
const nameInShops = (name: string, liquid: Extra | undefined): string | undefined =>
  liquid?.has && !name.includes(" of ") && !name.toLowerCase().includes(`${liquid.of}`)
    ? `${name} of ${liquid.of}`
    : undefined;

export const foodMapping: ImportMapping = {
  name: "food",
  item: (item, { label }) => ({
    edible: item.type === "food" || item.type === "pill" || undefined,
    drinkable: item.type === "potion" || undefined,
    liquid: liquidOf(item),
    "sold-as": nameInShops(label(item.name), liquidOf(item)),
  }),
};
