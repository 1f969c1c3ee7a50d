import type { ImportMapping } from "../../sdk.js";

export const foodMapping: ImportMapping = {
  name: "food",
  item: ({ type, values }) => ({
    edible: type === "food" || type === "pill" || undefined,
    drinkable: type === "potion" || type === "fountain" || (type === "drink" && values[1] !== 0) || undefined,
  }),
};
