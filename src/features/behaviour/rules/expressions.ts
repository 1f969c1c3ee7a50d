import { type FlagValue, operate, sumOfDice, totalOf } from "../../../sdk.js";
import { narrowedTo } from "./authority.js";
import type { Expression } from "./model.js";
import { findEvery, holdersOf, type Scene } from "./scene.js";
import { valueHeldBy, valueIn } from "./values.js";

const WORK_PER_NODE = 4;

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
    return totalOf(holders.map((holder) => valueHeldBy(scene, holder, name)));
  }
  if ("dice" in expression) {
    world.work.spend(expression.dice);
    return sumOfDice(expression, random);
  }
  return operate(expression.op, expression.of, (each) => evaluateExpression(each, scene, random));
}
