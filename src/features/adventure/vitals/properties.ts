import type { Entity, Property } from "../../../sdk.js";
import { CHARACTER_VALUES } from "./rule-values.js";

const isOwn = (player: Entity, thing: Entity): boolean => thing === player;

/** The values that rules have of a character, and that a player can know too. The others are for builders and rules. */
const SHOWN: Readonly<Record<string, Pick<Property, "summary" | "known" | "words">>> = {
  level: {
    summary: "a player's level",
    known: (_, thing) => thing.isPlayer,
    words: { least: ["weakest"], most: ["strongest"] },
  },
  hp: { summary: "your own hit points", known: isOwn },
  mana: { summary: "your own mana", known: isOwn },
  moves: { summary: "your own moves", known: isOwn },
};

export const CHARACTER_PROPERTIES: readonly Property[] = CHARACTER_VALUES.flatMap(({ name, get }) => {
  const shown = SHOWN[name];
  return shown ? { name, get, ...shown } : [];
});
