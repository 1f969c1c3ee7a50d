// The sums that selectors and rules share: their tree, and their arithmetic.

import { fold } from "../text/grammar.js";
import type { FlagValue } from "../world/flags.js";
import type { Ospec } from "./ast.js";

export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";
type Arithmetic = "+" | "-" | "*" | "/" | "%" | "min" | "max" | "abs";
export type Operator = Comparison | Arithmetic | "and" | "or" | "not";

/** A value that is read by name: `weight` or `e.dark`, `flag(lit)`, or the total `sum(i.weight)`. */
export interface Reference {
  readonly kind: "name" | "flag" | "sum";
  /** All of it, folded: `e.dark`. */
  readonly text: string;
  /** What stands before its last dot, if it has one, and the name after that. */
  readonly holder?: Ospec;
  readonly name: string;
  /** Where `name` starts in the source. */
  readonly offset: number;
}

/** A sum as it was written. A selector and a rule each decide what its names mean. */
export type Sum =
  | FlagValue
  | Reference
  | { readonly kind: "count"; readonly text: string; readonly ospec: Ospec }
  | { readonly kind: "dice"; readonly dice: number; readonly sides: number }
  | { readonly kind: "operation"; readonly op: Operator; readonly of: readonly Sum[] };

/** Results stay where whole numbers are exact. */
const MAX_NUMBER = 1e15;

/** Reads a number, `true`, `false` (which is 0) or else folded words. */
export function readFlagValue(text: string): FlagValue {
  const word = fold(text);
  if (word === "true" || word === "false") return word === "true" || 0;
  return /^-?\d{1,15}(?:\.\d{1,6})?$/.test(word) ? Number(word) : word;
}

export function compare(actual: FlagValue, sign: Comparison, wanted: FlagValue): boolean {
  if (sign === "=" || sign === "!=") return (actual === wanted) === (sign === "=");
  const difference = Number(actual) - Number(wanted);
  if (difference === 0) return sign === "<=" || sign === ">=";
  return sign === "<" || sign === "<=" ? difference < 0 : difference > 0;
}

/** A word counts as 0, and `true` as 1. */
const asNumber = (value: FlagValue): number => Number(value) || 0;

const bounded = (value: number): number =>
  Math.max(-MAX_NUMBER, Math.min(MAX_NUMBER, Number.isInteger(value) ? value : Number(value.toFixed(6)))) ||
  0;

const ARITHMETIC: Partial<Record<Operator, (...numbers: number[]) => number>> = {
  "+": (a = 0, b = 0) => a + b,
  "-": (a = 0, b = 0) => a - b,
  "*": (a = 0, b = 0) => a * b,
  "/": (a = 0, b = 0) => (b ? Math.trunc(a / b) : 0),
  "%": (a = 0, b = 0) => (b ? a % b : 0),
  min: Math.min,
  max: Math.max,
  abs: Math.abs,
};

/** Applies an operator. A test comes to `true` or 0, and `and` and `or` ask for no more values than they need. */
export function operate<T>(op: Operator, operands: readonly T[], read: (operand: T) => FlagValue): FlagValue {
  if (op === "and" || op === "or") {
    for (const each of operands) if ((read(each) !== 0) === (op === "or")) return op === "or" || 0;
    return op === "and" || 0;
  }
  if (op === "not") return read(operands[0] as T) === 0 || 0;
  const arithmetic = ARITHMETIC[op];
  if (arithmetic) return bounded(arithmetic(...operands.map((each) => asNumber(read(each)))));
  return compare(read(operands[0] as T), op as Comparison, read(operands[1] as T)) || 0;
}

export const totalOf = (values: readonly FlagValue[]): number =>
  bounded(values.reduce((total: number, value) => total + asNumber(value), 0));

export function sumOfDice({ dice, sides }: { dice: number; sides: number }, random: () => number): number {
  let total = 0;
  for (let die = 0; die < dice; die++) total += 1 + Math.floor(random() * sides);
  return total;
}
