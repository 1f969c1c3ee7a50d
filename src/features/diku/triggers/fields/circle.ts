// The fields of a character that the circle ruleset keeps for real. In other worlds scripts keep them to themselves.

import { clean, type Entity } from "../../../../sdk.js";
import { levelOf } from "../../../adventure/vitals/index.js";
import { TITLE } from "../../../social/profiles/index.js";
import {
  ATTRIBUTES,
  type Attribute,
  advanceTo,
  armourClassOf,
  attributeOf,
  baseAttributeOf,
  characterOf,
  circleOf,
  conditionLevel,
  isCircle,
  practicesOf,
  SAVES,
  saveModifierOf,
  setCharacter,
} from "../../circle/index.js";
import { clamp, toNumber } from "../language/words.js";
import type { FieldReader, FieldTable } from "./table.js";

function changeAttribute(who: Entity, name: Attribute, by: number): void {
  const { most } = circleOf(who.world).attributes;
  const [least, limit] = name === "str-add" ? [0, 100] : [3, who.isPlayer ? most.player : most.mobile];
  setCharacter(who, { attributes: { [name]: clamp(baseAttributeOf(who, name) + by, least, limit) } });
}

const attribute =
  (name: Attribute): FieldReader =>
  (who, amount) => {
    if (amount) changeAttribute(who, name, toNumber(amount));
    return attributeOf(who, name);
  };

const condition =
  (name: Parameters<typeof conditionLevel>[1]): FieldReader =>
  (who, value) => {
    const { most } = circleOf(who.world).appetite;
    if (value && who.isPlayer)
      setCharacter(who, { conditions: { [name]: clamp(toNumber(value), -1, most) } });
    return conditionLevel(who, name);
  };

const save =
  (kind: (typeof SAVES)[number]): FieldReader =>
  (who, amount) => {
    const own = characterOf(who).saves?.[kind] ?? 0;
    if (amount) setCharacter(who, { saves: { [kind]: clamp(own + toNumber(amount), -1e4, 1e4) } });
    return saveModifierOf(who, kind);
  };

const FIELDS: FieldTable = {
  ...Object.fromEntries(ATTRIBUTES.map((name) => [name, attribute(name)])),
  ...Object.fromEntries(SAVES.map((kind) => [`saving_${kind}`, save(kind)])),
  stradd: attribute("str-add"),
  hunger: condition("hunger"),
  thirst: condition("thirst"),
  drunk: condition("drunk"),
  armor: armourClassOf,
  prac(who, amount) {
    if (amount && who.isPlayer)
      setCharacter(who, { practices: clamp(practicesOf(who) + toNumber(amount), 0, 1e6) });
    return practicesOf(who);
  },
  level(who, level, { ctx }) {
    // Scripts know staff by a level above any mortal's.
    if (!level) return who.isBuilder ? Math.max(31, levelOf(who)) : levelOf(who);
    if (who.isPlayer) advanceTo(ctx, who, clamp(toNumber(level), 1, 30));
    return "";
  },
  title(who, title) {
    if (title && who.isPlayer) who.world.set(who, TITLE, clean(title).slice(0, 80));
    return who.get(TITLE);
  },
};

/** The same fields, of which the ruleset answers for its own in a world that has it. */
export const withCircleFields = (fields: FieldTable): FieldTable =>
  Object.fromEntries(
    Object.entries(fields).map(([name, usual]): [string, FieldReader] => {
      const own = FIELDS[name];
      return [name, own ? (who, ...rest) => (isCircle(who.world) ? own : usual)(who, ...rest) : usual];
    }),
  );
