import {
  canLookAt,
  defineCommand,
  type Entity,
  eyesOf,
  indented,
  one,
  type PropertyValue,
  propertiesIn,
  propertyOf,
} from "../../../sdk.js";
import { says } from "./messages.js";

const THING = one(canLookAt, { onShow: true });

const worded = (value: PropertyValue | undefined): string =>
  value === undefined
    ? says.unset()
    : typeof value === "boolean"
      ? says.truth({ holds: value })
      : String(value);

/** A line for each property in which the two differ, of those that `who` may know. */
function differences(who: Entity, first: Entity, second: Entity): string[] {
  return propertiesIn(who.world).flatMap(({ name }) => {
    const [left, right] = [first, second].map((thing) => propertyOf(thing, name, eyesOf(who)));
    const isAlike = name === "name" || (left || 0) === (right || 0);
    return isAlike ? [] : says.difference({ name, first: worded(left), second: worded(right) });
  });
}

export const compare = defineCommand({
  verb: "compare",
  summary: "See how two things differ. Either may be for sale in a shop.",
  group: "Looking",
  local: true,
  yields: true,
  menu: false,
  args: { first: THING, second: THING },
  natural: ["compare {first} with|to|and|against {second}"],
  perform(turn, { first, second }) {
    const lines = differences(turn.actor, first, second);
    turn.tell(
      lines.length ? indented(says.compared({ first, second }), lines) : says.alike({ first, second }),
    );
  },
});
