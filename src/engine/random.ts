import { randomInt } from "node:crypto";

const SECURE_RANGE = 2 ** 47;

/** From 0 up to 1, and no number says anything of another. Players see many, and cards are dealt from the rest. */
export const secureRandom = (): number => randomInt(SECURE_RANGE) / SECURE_RANGE;

/** A small generator of numbers from 0 up to 1: a Weyl sequence through an integer hash. */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };
}
