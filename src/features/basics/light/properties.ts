import type { Property } from "../../../sdk.js";
import { light } from "./components.js";
import { isShining } from "./shining.js";

export const LIGHT_PROPERTIES: readonly Property[] = [
  {
    name: "lit",
    summary: "it is giving light",
    known: "seen",
    words: { adjectives: ["lit", "lighted", "burning"], negations: ["unlit"] },
    get: (thing) => light.of(thing) && isShining(thing),
  },
];
