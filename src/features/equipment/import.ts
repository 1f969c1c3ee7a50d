import type { ImportMapping } from "../../sdk.js";

const NOT_WORN = /^(?:take|wield|hold|no-sacrifice|bit-\d+)$/;

export const equipmentMapping: ImportMapping = {
  name: "equipment",
  item: ({ type, wear }) => ({
    wearable: wear.some((place) => !NOT_WORN.test(place)) || undefined,
    wieldable: wear.includes("wield") || wear.includes("hold") || type === "light" || undefined,
  }),
  placement: ({ use }) => (use ? { [use]: true } : {}),
};
