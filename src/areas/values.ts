import { z } from "zod";
import { DURATION, seconds } from "../text/durations.js";
import type { ExtensionPoint } from "../world/registry.js";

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

/** The key or path of one of these kinds, which a form offers as a list. `reader.refer` is what checks it. */
export const reference = (...kinds: ("room" | "thing" | "door")[]): z.ZodString =>
  word.meta({ refers: kinds });

export const words = z.array(word);

export const amount = z.number().min(0, "must be 0 or more").max(1e12, "must be at most 1e12");

export const whole = (least: number, most: number): z.ZodNumber => {
  const message = `must be a whole number from ${least} to ${most}`;
  return z.number().int(message).min(least, message).max(most, message);
};

/** A mapping with these keys and no others, all of them optional. */
export const keys = <Shape extends z.ZodRawShape>(shape: Shape) => z.strictObject(shape).partial();

export const BUILDING_BLOCKS = { z, duration, text, flag, word, words, reference, amount, whole, keys };

/**
 * What a component's schema can be made from. Besides `z`, it has these schemas:
 *
 * - `text` is any string, `word` a short one that is not empty, and `words` a list of those.
 * - `flag` is true or false, `amount` a number from 0, and `whole(1, 10)` a whole number within bounds.
 * - `duration` is a time such as `90s`. Its value stays text, which `seconds` turns into a number.
 * - `reference("thing")` is the key or path of a thing, a room or a door.
 * - `keys({ … })` is a mapping that has only those keys, all of them optional.
 */
export type SchemaKit = typeof BUILDING_BLOCKS & {
  /** What is plugged into a point, for a schema that other modules extend. It is made again when that changes. */
  registered<T>(point: ExtensionPoint<T>): readonly T[];
  /** Marks a mapping that modules add keys to. While one is missing, an unknown key there is kept, with a warning. */
  extensible<Schema extends z.ZodObject>(name: string, schema: Schema): Schema;
};
