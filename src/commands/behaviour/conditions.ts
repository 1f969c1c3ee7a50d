import { contextOf } from "../../ospec/context.js";
import { fold } from "../../text/grammar.js";
import { fitsPattern } from "../../text/wildcard.js";
import type { Comparison, Condition, Flag, FlagValue } from "../../world/conduct.js";
import type { Entity } from "../../world/entity.js";
import { IN_USE } from "../../world/fields.js";
import { flagOf } from "../../world/flags.js";
import { LAST_COMMAND } from "../dispatch.js";
import { findAll, holderOf, type Scene } from "./scene.js";

const WORK_PER_CONDITION = 5;

export function valueIn(scene: Scene, flag: Flag): FlagValue {
  const holder = holderOf(scene, flag);
  return (holder && flagOf(holder, flag.name)) ?? 0;
}

function compare(actual: FlagValue, sign: Comparison, wanted: FlagValue): boolean {
  if (sign === "=" || sign === "!=") return (actual === wanted) === (sign === "=");
  const difference = Number(actual) - Number(wanted);
  return (sign.endsWith("=") && difference === 0) || (sign.startsWith("<") ? difference < 0 : difference > 0);
}

function carriedBy(player: Entity | undefined): Entity[] {
  const things = player?.descendants() ?? [];
  player?.world.work.spend(things.length >> 2);
  return things;
}

/** It only reads. */
export function holds(condition: Condition, scene: Scene, random: () => number): boolean {
  const { player } = scene;
  scene.owner.world.work.spend(WORK_PER_CONDITION);
  switch (condition.is) {
    case "not":
      return !holds(condition.of, scene, random);
    case "any":
      return condition.of.some((each) => holds(each, scene, random));
    case "all":
      return condition.of.every((each) => holds(each, scene, random));
    case "set":
      return valueIn(scene, condition.flag) !== 0;
    case "has":
    case "wears":
      return carriedBy(player).some(
        (thing) => thing.blueprint.path === condition.thing && (condition.is === "has" || thing.get(IN_USE)),
      );
    case "match":
      return findAll(scene, condition.target).length > 0;
    case "open":
      return findAll(scene, condition.target).some((thing) => thing.closure && !thing.isClosed);
    case "closed":
      return findAll(scene, condition.target).some((thing) => thing.isClosed);
    case "locked":
      return findAll(scene, condition.target).some((thing) => thing.isLocked);
    case "context":
    case "typed": {
      const text = player && (condition.is === "typed" ? player.get(LAST_COMMAND) : contextOf(player));
      return text !== undefined && condition.patterns.some((pattern) => fitsPattern(fold(text), pattern));
    }
    case "chance":
      return random() < condition.odds;
    default:
      return compare(valueIn(scene, condition.flag), condition.is, condition.value);
  }
}
