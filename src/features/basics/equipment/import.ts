import type { ImportMapping } from "../../../import-kit/index.js";

const NOT_WORN = /^(?:take|wield|hold|no-sacrifice|bit-\d+)$/;

const SLOTS = "finger neck body head legs feet hands arms shield about waist wrist wield hold float".split(
  " ",
);

export const equipmentMapping: ImportMapping = {
  name: "equipment",
  item({ type, wear }) {
    const slots = [...(type === "light" ? ["light"] : []), ...wear.filter((place) => SLOTS.includes(place))];
    return {
      wearable: wear.some((place) => !NOT_WORN.test(place)) || undefined,
      wieldable: wear.includes("wield") || wear.includes("hold") || type === "light" || undefined,
      slot: slots,
    };
  },
  placement: ({ use }) => (use ? { [use]: true } : {}),
};
