import { z } from "zod";
import { DURATION, seconds } from "../text/durations.js";

// Building blocks of the schema. A check's message follows the key's name: `"weight" must be 0 or more.`

export const duration = z
  .string()
  .regex(DURATION, "must be a time with its unit, such as 90s, 15m or 1h30m")
  .refine((text) => seconds(text) !== 0, "must be longer than no time at all");

export const text = z.string();
export const flag = z.boolean();

/** A key, an id or a reference. */
export const word = z
  .string()
  .min(1, "must not be empty")
  .max(200, "must be at most 200 characters long")
  .meta({ id: "word" });

export const words = z.array(word);

export const amount = z.number().min(0, "must be 0 or more").max(1e12, "must be at most 1e12");

export const whole = (least: number, most: number): z.ZodNumber => {
  const message = `must be a whole number from ${least} to ${most}`;
  return z.number().int(message).min(least, message).max(most, message);
};

/** Leaves out what is undefined, so that blueprints are small and survive JSON unchanged. */
export function compact<T extends object>(value: T): T {
  const result: Partial<T> = {};
  for (const key in value) if (value[key] !== undefined) result[key] = value[key];
  return result as T;
}

export const unlessEmpty = <T>(list: readonly T[] | undefined): readonly T[] | undefined =>
  list?.length ? list : undefined;
