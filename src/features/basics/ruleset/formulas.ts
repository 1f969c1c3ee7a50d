// A ruleset's numbers that depend on who acts, and on whom. They are the sums that rules and selectors have.

import type { z } from "zod";
import {
  advice,
  type CheckContext,
  type Definitions,
  type Entity,
  excerpt,
  extensionPoint,
  fold,
  memoised,
  OspecError,
  operate,
  parseSum,
  type SchemaKit,
  type SourceLocation,
  type Sum,
  sumOfDice,
  type TurnContext,
} from "../../../sdk.js";
import { averageOf, isDice, rollDice } from "./dice.js";

/** A sum such as `1d8 + level / 4`, or the one of `values` that the sum `by` counts to from 0, and perhaps a sum more. */
export type Formula =
  number | string | { readonly by: string; readonly values: readonly number[]; readonly plus?: string };

export function formulaSchema({ z }: SchemaKit): z.ZodType<Formula> {
  const [number, sum] = [z.number().min(0).max(1e9), z.string().min(1).max(200)];
  return z.union([
    number,
    sum,
    z.strictObject({
      by: sum.describe("A sum, such as `me.level`."),
      values: z.array(z.number()).describe("The number for each value of `by`, counting from 0."),
      plus: sum.optional().describe("A sum that is added to that."),
    }),
  ]);
}

/** Gives what may follow `me.` and `target.` in a formula. It only reads. */
export interface FormulaValues {
  readonly name: string;
  names(definitions: Definitions): Iterable<string>;
  /** Nothing, for a name that is not one of its own. */
  value(who: Entity, name: string): number | undefined;
}
export const FORMULA_VALUES = extensionPoint<FormulaValues>("formula-values", ({ name }) => name);

/** What a formula's names stand for. `level` is a spell's, `saved` is 1 or 0, and `weight` is that of what is stolen. */
export interface Terms {
  readonly me: Entity;
  readonly target?: Entity;
  readonly level?: number;
  readonly saved?: number;
  readonly weight?: number;
}
const PLAIN_NAMES = ["level", "saved", "weight"] as const;

const parsed = memoised(1024, (text) => parseSum(fold(text)));

function valueOfName(terms: Terms, text: string): number {
  const [holder, name] = text.split(".");
  if (name === undefined) return terms[holder as (typeof PLAIN_NAMES)[number]] ?? 0;
  const who = holder === "me" ? terms.me : terms.target;
  for (const source of who?.world.registry(FORMULA_VALUES).all() ?? []) {
    const value = source.value(who as Entity, name);
    if (value !== undefined) return value;
  }
  return 0;
}

export const workOut = (ctx: TurnContext, formula: Formula, terms: Terms): number =>
  evaluate(formula, terms, ctx);

/** What it comes to if each of its dice shows its average. */
export const expectedOf = (formula: Formula, terms: Terms): number => evaluate(formula, terms);

function evaluate(formula: Formula, terms: Terms, ctx?: TurnContext): number {
  if (typeof formula === "number") return formula;
  if (typeof formula === "object") {
    const { by, values, plus = 0 } = formula;
    const index = Math.max(0, Math.min(Math.floor(evaluate(by, terms, ctx)), values.length - 1));
    return (values[index] ?? 0) + evaluate(plus, terms, ctx);
  }
  if (isDice(formula)) return ctx ? rollDice(ctx, formula) : averageOf(formula);
  const read = (sum: Sum): number => {
    if (typeof sum !== "object") return Number(sum) || 0;
    if (sum.kind === "dice")
      return ctx ? sumOfDice(sum, () => ctx.random()) : (sum.dice * (sum.sides + 1)) / 2;
    return sum.kind === "operation" ? Number(operate(sum.op, sum.of, read)) : valueOfName(terms, sum.text);
  };
  return read(parsed(formula));
}

const namesIn = (sum: Sum): string[] =>
  typeof sum !== "object" || sum.kind === "dice"
    ? []
    : sum.kind === "operation"
      ? sum.of.flatMap(namesIn)
      : [sum.text];

function faultIn(text: string, known: () => string[]): string | undefined {
  try {
    const unknown = namesIn(parsed(text)).find((name) => !known().includes(name));
    return unknown && `"${excerpt(unknown)}" means nothing in a formula.${advice(unknown, known())}`;
  } catch (error) {
    if (!(error instanceof OspecError)) throw error;
    return `"${excerpt(text)}" is neither dice such as 2d6+3 nor a formula: ${error.reason}`;
  }
}

/** Reports a formula that cannot be read, or that names what nothing gives. */
export function checkFormulas(
  context: CheckContext<unknown>,
  formulas: readonly (Formula | undefined)[],
  location: SourceLocation | undefined,
): void {
  const known = (): string[] => [
    ...PLAIN_NAMES,
    ...context
      .registered(FORMULA_VALUES)
      .flatMap((source) => [...source.names(context.world)])
      .flatMap((name) => [`me.${name}`, `target.${name}`]),
  ];
  for (const text of formulas.flatMap((each) => (typeof each === "object" ? [each.by, each.plus] : each))) {
    const fault = typeof text === "string" && !isDice(text) && faultIn(text, known);
    if (fault && location) context.problems.push(location.error(fault));
  }
}
