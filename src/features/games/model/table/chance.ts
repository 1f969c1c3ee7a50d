import { createHash } from "node:crypto";

/** All the luck that rules may use. */
export interface Chance {
  /** A whole number from 0 up to `count`. */
  below(count: number): number;
  /** From 1 to `sides`, which is 6 by default. */
  roll(sides?: number): number;
  pick<T>(items: readonly T[]): T;
  /** A copy, in random order. */
  shuffle<T>(items: readonly T[]): T[];
}

/** `next` gives numbers from 0 up to 1. */
export function chanceFrom(next: () => number): Chance {
  const below = (count: number): number => Math.floor(next() * count);
  return {
    below,
    roll: (sides = 6) => 1 + below(sides),
    pick: <T>(items: readonly T[]) => items[below(items.length)] as T,
    shuffle<T>(items: readonly T[]) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const index = below(last + 1);
        const item = shuffled[index] as T;
        shuffled[index] = shuffled[last] as T;
        shuffled[last] = item;
      }
      return shuffled;
    },
  };
}

/** The numbers for one use of chance in a game. They are hashed, so that no number says anything of another. */
export function secretNumbers(seed: string, roll: number): () => number {
  let count = 0;
  return () => createHash("sha256").update(`${seed} ${roll} ${count++}`).digest().readUIntBE(0, 6) / 2 ** 48;
}

/** Quick and predictable numbers, for searching. The seed is from 0 up to 1. */
export function quickNumbers(seed: number): () => number {
  const modulus = 2 ** 31 - 1;
  let state = 1 + Math.floor(seed * (modulus - 1));
  return () => {
    state = (state * 48271) % modulus;
    return state / modulus;
  };
}
