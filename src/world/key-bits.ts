// Most questions to an entity are about a key that it does not have, such as whether a player is a lamp. Blueprints and
// saved fields come in hundreds of shapes, which makes V8 slow to say so. So each key stands for one bit, an entity
// keeps the bits of the keys that it has, and a key whose bit is missing is not looked for.
import { numbering } from "./numbering.js";

/** V8 keeps an integer of this many bits without boxing it. */
const BITS = 30;

/** Nearly every blueprint has these, so they share the first bit and leave the others to keys that are rare. */
const COMMON = new Set([
  "path",
  "kind",
  "name",
  "ids",
  "description",
  "living",
  "exits",
  "contents",
  "extra",
]);

const numberOf = numbering();

export const bitOf = (key: string): number => (COMMON.has(key) ? 1 : 2 << (numberOf(key) % (BITS - 1)));

export function bitsOf(holder: object | undefined): number {
  let bits = 0;
  for (const key in holder) bits |= bitOf(key);
  return bits;
}
