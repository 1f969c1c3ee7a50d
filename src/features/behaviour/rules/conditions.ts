import { compare, contextOf, type Entity, fitsPattern, fold, LAST_COMMAND } from "../../../sdk.js";
import { evaluateExpression } from "./expressions.js";
import { RULE_CONDITIONS } from "./extending.js";
import type { Condition } from "./model.js";
import { findTargets, type Scene } from "./scene.js";
import { valueIn } from "./values.js";

const WORK_PER_CONDITION = 5;

export function carriedBy(player: Entity | undefined): Entity[] {
  const things = player?.descendants() ?? [];
  player?.world.work.spend(things.length >> 2);
  return things;
}

/** The `random` for a condition that is tested outside any act, where no `chance` holds. */
export const noDice = (): number => 1;

/** It only reads. */
export function conditionHolds(condition: Condition, scene: Scene, random: () => number): boolean {
  const { player } = scene;
  scene.owner.world.work.spend(WORK_PER_CONDITION);
  switch (condition.is) {
    case "not":
      return !conditionHolds(condition.of, scene, random);
    case "any":
      return condition.of.some((each) => conditionHolds(each, scene, random));
    case "all":
      return condition.of.every((each) => conditionHolds(each, scene, random));
    case "set":
      return valueIn(scene, condition.flag) !== 0;
    case "has":
      return carriedBy(player).some((thing) => thing.blueprint.path === condition.thing);
    case "expression":
      return evaluateExpression(condition.of, scene, random) !== 0;
    case "match":
      return findTargets(scene, condition.target).length > 0;
    case "open":
      return findTargets(scene, condition.target).some((thing) => thing.closure && !thing.isClosed);
    case "closed":
      return findTargets(scene, condition.target).some((thing) => thing.isClosed);
    case "locked":
      return findTargets(scene, condition.target).some((thing) => thing.isLocked);
    case "context":
    case "typed": {
      const text = player && (condition.is === "typed" ? player.get(LAST_COMMAND) : contextOf(player));
      return text !== undefined && condition.patterns.some((pattern) => fitsPattern(fold(text), pattern));
    }
    case "chance":
      return random() < condition.odds;
    case "=":
    case "!=":
    case "<":
    case "<=":
    case ">":
    case ">=":
      return compare(valueIn(scene, condition.flag), condition.is, condition.value);
    default: {
      // One whose module is not loaded does not hold.
      const added = condition as { is: string };
      return scene.owner.world.registry(RULE_CONDITIONS).get(added.is)?.holds(added, scene) ?? false;
    }
  }
}
