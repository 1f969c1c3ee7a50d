import type { Property } from "../../../sdk.js";
import { wearable, wieldable } from "./components.js";
import { isForHolding, slotKey } from "./slots.js";
import { IN_USE } from "./state.js";

export const EQUIPMENT_PROPERTIES: readonly Property[] = [
  {
    name: "worn",
    summary: "someone is wearing it",
    known: "seen",
    words: { adjectives: ["worn"], negations: ["unworn"] },
    get: (thing) => thing.get(IN_USE) === "worn",
  },
  {
    name: "wielded",
    summary: "someone is wielding it",
    known: "seen",
    words: { adjectives: ["wielded"], negations: ["unwielded"] },
    get: (thing) => thing.get(IN_USE) === "wielded",
  },
  {
    name: "wearable",
    summary: "it can be worn",
    known: "seen",
    words: { adjectives: ["wearable"] },
    get: wearable.of,
  },
  {
    name: "weapon",
    summary: "it can be wielded, and not only held as a torch or a wand is",
    known: "seen",
    words: { nouns: ["weapon"] },
    get(thing) {
      const slots = slotKey.of(thing);
      return slots?.length && slots.every(isForHolding) ? undefined : wieldable.of(thing);
    },
  },
];
