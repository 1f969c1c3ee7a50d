import type { FlagHolder, FlagValue } from "../../../sdk.js";
import { narrowedTo } from "./authority.js";
import type { Comparison, Expression, Operator } from "./model.js";
import { findEvery, holdersOf, type Scene } from "./scene.js";
import { valueHeldBy, valueIn } from "./values.js";

const WORK_PER_NODE = 4;
/** Results stay where whole numbers are exact. */
const MAX_NUMBER = 1e15;

export function compare(actual: FlagValue, sign: Comparison, wanted: FlagValue): boolean {
  if (sign === "=" || sign === "!=") return (actual === wanted) === (sign === "=");
  const difference = Number(actual) - Number(wanted);
  return (sign.endsWith("=") && difference === 0) || (sign.startsWith("<") ? difference < 0 : difference > 0);
}

/** A word counts as 0, and `true` as 1. */
const asNumber = (value: FlagValue): number => Number(value) || 0;
const bounded = (value: number): number =>
  Math.max(-MAX_NUMBER, Math.min(MAX_NUMBER, Number(value.toFixed(6)))) || 0;

const SUMS: Partial<Record<Operator, (...numbers: number[]) => number>> = {
  "+": (a = 0, b = 0) => a + b,
  "-": (a = 0, b = 0) => a - b,
  "*": (a = 0, b = 0) => a * b,
  "/": (a = 0, b = 0) => (b ? Math.trunc(a / b) : 0),
  "%": (a = 0, b = 0) => (b ? a % b : 0),
  min: Math.min,
  max: Math.max,
  abs: Math.abs,
};

/**
 * Works out the value of an expression that a rule wrote. A test comes to `true` or 0. It does not change the world.
 */
export function evaluateExpression(expression: Expression, scene: Scene, random: () => number): FlagValue {
  const { world } = scene.owner;
  world.work.spend(WORK_PER_NODE);
  if (typeof expression !== "object") return expression;
  if ("flag" in expression) return valueIn(scene, expression.flag);
  if ("count" in expression) return findEvery(scene, expression.count, true).length;
  if ("sum" in expression) {
    const { target, name } = expression.sum;
    const holders = target
      ? findEvery(scene, target)
      : holdersOf(narrowedTo(scene, ["thing", "other"]), expression.sum);
    return bounded(
      holders.reduce(
        (sum: number, holder: FlagHolder) => sum + asNumber(valueHeldBy(scene, holder, name)),
        0,
      ),
    );
  }
  if ("dice" in expression) {
    world.work.spend(expression.dice);
    let total = 0;
    for (let die = 0; die < expression.dice; die++) total += 1 + Math.floor(random() * expression.sides);
    return total;
  }
  const { op, of } = expression;
  const isTrue = (each: Expression): boolean => evaluateExpression(each, scene, random) !== 0;
  if (op === "and") return of.every(isTrue) || 0;
  if (op === "or") return of.some(isTrue) || 0;
  if (op === "not") return !of.some(isTrue) || 0;
  const values = of.map((each) => evaluateExpression(each, scene, random));
  const sum = SUMS[op];
  return sum
    ? bounded(sum(...values.map(asNumber)))
    : compare(values[0] ?? 0, op as Comparison, values[1] ?? 0) || 0;
}
