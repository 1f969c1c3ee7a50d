import type { Entity } from "../../../sdk.js";
import { alignmentOf } from "../../adventure/vitals/index.js";
import type { SheetPart } from "../../basics/ruleset/index.js";
import { conditionLevel } from "./appetite.js";
import { ageOf, armourClassOf, attributeOf, stateOf } from "./attributes.js";
import { burdenOf } from "./limits.js";
import { says } from "./messages.js";
import { circleOf, isCircle } from "./tables.js";

function linesOf(who: Entity): string[] {
  const score = (name: Parameters<typeof attributeOf>[1]): number => attributeOf(who, name);
  return [
    says.attributes({
      str: score("str"),
      percent: score("str-add"),
      int: score("int"),
      wis: score("wis"),
      dex: score("dex"),
      con: score("con"),
      cha: score("cha"),
    }),
    says.standing({ age: ageOf(who), armourClass: armourClassOf(who), alignment: alignmentOf(who) }),
    says.burden(burdenOf(who)),
    ...(["hunger", "thirst"] as const).flatMap((condition) =>
      conditionLevel(who, condition) ? [] : says.ranOut({ condition }),
    ),
    ...(conditionLevel(who, "drunk") > circleOf(who.world).appetite.drunk
      ? [says.sated({ condition: "drunk" })]
      : []),
  ];
}

/** What `score` shows of this ruleset. */
export const circleSheet: SheetPart = {
  name: "circle",
  lines: (who) => (isCircle(who.world) ? linesOf(who) : []),
  activity: (who) => stateOf(who) && says.stateNote({ state: stateOf(who), thing: who }),
};
