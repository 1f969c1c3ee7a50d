import type { z } from "zod";
import { memoised, type SchemaKit, seconds, type TurnContext } from "../../../sdk.js";

const DICE = /^(?:(\d{1,3})d(\d{1,6}))?(?:(?:^|(?<=\d) ?(?=[+-]))([+-]? ?\d{1,9}))?$/;

export type Dice = string | number;

export const isDice = (text: string): boolean => DICE.test(text);

export const diceSchema = ({ z, whole }: SchemaKit): z.ZodType<Dice> =>
  z.union([whole(0, 1e9), z.string().min(1).regex(DICE, "must be a number, or dice such as 2d6+3")]);

const parsed = memoised(4096, (dice) => {
  const [, count = "0", sides = "0", plus = "0"] = DICE.exec(dice) ?? [];
  return {
    count: Number(sides) ? Number(count) : 0,
    sides: Number(sides),
    plus: Number(plus.replace(" ", "")),
  };
});

export function rollDice(ctx: TurnContext, dice: Dice): number {
  const { count, sides, plus } = parsed(String(dice));
  let total = plus;
  for (let die = 0; die < count; die++) total += 1 + Math.floor(ctx.random() * sides);
  return Math.max(0, total);
}

export function averageOf(dice: Dice): number {
  const { count, sides, plus } = parsed(String(dice));
  return Math.max(0, plus + (count * (sides + 1)) / 2);
}

export const hasLuck = (ctx: TurnContext, percent: number): boolean => ctx.random() * 100 < percent;

export const millisecondsIn: (duration: string) => number = memoised(
  1024,
  (duration) => seconds(duration) * 1000,
);
