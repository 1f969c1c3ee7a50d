// The numbers of a player that `set` can change.

import type { Entity, TurnContext, World } from "../../../sdk.js";
import { addCoins, BANKED, coinsOf, MAX_COINS } from "../../adventure/money/index.js";
import { changeVital, EXPERIENCE, setAlignment, type Vital, vitalOf } from "../../adventure/vitals/index.js";
import { ATTRIBUTES, type CircleCharacter, isCircle, setCharacter } from "../circle/index.js";

export interface PlayerField {
  readonly names: readonly [string, ...string[]];
  readonly range: readonly [least: number, most: number];
  isOffered?(world: World): boolean;
  set(ctx: TurnContext, who: Entity, value: number): void;
}

const LARGE = 1e6;

const circleField = (
  names: PlayerField["names"],
  range: PlayerField["range"],
  changes: (value: number) => CircleCharacter,
): PlayerField => ({
  names,
  range,
  isOffered: isCircle,
  set: (_, who, value) => setCharacter(who, changes(value)),
});

const vitalFields = (vital: Vital, name: string, ...others: string[]): PlayerField[] => [
  {
    names: [name, ...others],
    range: [vital === "hp" ? 1 : 0, LARGE],
    set: (ctx, who, value) => changeVital(ctx, who, vital, value - vitalOf(who, vital)),
  },
  circleField([`max${name}`], [1, LARGE], (value) => ({ maximums: { [vital]: value } })),
];

export const FIELDS: readonly PlayerField[] = [
  ...vitalFields("hp", "hit", "hitpoints", "hp"),
  ...vitalFields("mana", "mana"),
  ...vitalFields("moves", "move", "moves"),
  { names: ["align", "alignment"], range: [-1000, 1000], set: (_, who, value) => setAlignment(who, value) },
  { names: ["gold"], range: [0, MAX_COINS], set: (_, who, value) => addCoins(who, value - coinsOf(who)) },
  { names: ["bank"], range: [0, MAX_COINS], set: ({ world }, who, value) => world.set(who, BANKED, value) },
  {
    names: ["exp", "experience"],
    range: [0, 1e15],
    set: ({ world }, who, value) => world.set(who, EXPERIENCE, value),
  },
  circleField(["level"], [1, 34], (level) => ({ level })),
  circleField(["practices"], [0, 100], (practices) => ({ practices })),
  circleField(["hitroll"], [-20, 20], (hit) => ({ bonuses: { hit } })),
  circleField(["damroll"], [-20, 20], (damage) => ({ bonuses: { damage } })),
  circleField(["ac"], [-100, 100], (value) => ({ bonuses: { armour: (100 - value) / 10 } })),
  ...[...ATTRIBUTES, "str-add"].map((name) =>
    circleField([name.replace("-", "")], name === "str-add" ? [0, 100] : [3, 25], (value) => ({
      attributes: { [name]: value },
    })),
  ),
  ...(["hunger", "thirst", "drunk"] as const).map((name) =>
    circleField([name], [-1, 24], (value) => ({ conditions: { [name]: value } })),
  ),
];

export const fieldsIn = (world: World): PlayerField[] =>
  FIELDS.filter((field) => field.isOffered?.(world) ?? true);
