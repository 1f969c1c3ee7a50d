import type { Property } from "../../../sdk.js";
import { edible } from "./components.js";
import { liquidIn } from "./liquids.js";

export const FOOD_PROPERTIES: readonly Property[] = [
  {
    name: "edible",
    summary: "it can be eaten",
    known: "seen",
    words: { adjectives: ["edible"], negations: ["inedible"] },
    get: (thing) => edible.of(thing) !== undefined,
  },
  {
    name: "empty",
    for: "vessels",
    summary: "it has no drink left in it",
    known: "seen",
    get: (thing) => liquidIn(thing) && liquidIn(thing)?.drinks === 0,
  },
];
