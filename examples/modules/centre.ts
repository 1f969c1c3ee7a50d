import { defineModule, defineStrategy, MARKS, STRATEGIES } from "ospec-mud";

const centre = defineStrategy({
  name: "centre",
  summary: "Taking the middle cell wins.",
  priority: 50,
  judge: ({ position: { cells }, mover }) =>
    cells[(cells.length - 1) / 2] === MARKS[mover] ? { winner: mover, how: "in the middle" } : undefined,
});

export default defineModule({ name: "centre", setup: (api) => api.add(STRATEGIES, centre) });
