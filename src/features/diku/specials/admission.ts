// Rooms that not everyone may enter.

import { defineComponent, type Entity, fold, type Guard, type Refusal } from "../../../sdk.js";
import { effectsOn, effectTable } from "../../adventure/effects/index.js";
import { levelOf } from "../../adventure/vitals/index.js";
import { checkNames } from "../../basics/ruleset/index.js";
import { refuse } from "./messages.js";

export const admitsKey = defineComponent({
  key: "admits",
  on: ["room"],
  schema: ({ keys, flag, whole, word }) =>
    keys({
      staff: flag.describe("Only builders and admins."),
      players: whole(1, 1000).describe("It has room for this many players."),
      occupants: whole(1, 1000).describe("It has room for this many, players or not."),
      "up-to-level": whole(1, 1000).describe("The highest level that may enter."),
      "on-foot": flag.describe("No one but staff arrives by magic."),
      with: word.describe("An effect that a player must have, such as breathing water."),
    }).describe("Who may enter. Builders always may."),
  read: (admits) => ({ ...admits, ...(admits.with && { with: fold(admits.with) }) }),
  check(context) {
    for (const { value, locate } of context.uses)
      if (value.with) checkNames(context, "effect", effectTable.in(context.world), [value.with], locate());
  },
});

/** What cannot be worn need only be carried. */
const hasEffect = (who: Entity, effect: string): boolean =>
  effectsOn(who).includes(effect) ||
  [...who.contents].some((thing) => !thing.blueprint.wearable && effectsOn(thing).includes(effect));

function refusalAt(room: Entity, who: Entity, isOnFoot: boolean): Refusal | undefined {
  const admits = admitsKey.of(room);
  if (!admits || who.isBuilder) return undefined;
  who.world.work.spend(room.occupants.size + who.contents.size);
  const others = [...room.occupants].filter((other) => other !== who);
  if (admits.staff) return refuse.staffOnly();
  if (admits["on-foot"] && !isOnFoot) return refuse.onFootOnly();
  if (levelOf(who) > (admits["up-to-level"] ?? Infinity))
    return refuse.beginnersOnly({ level: admits["up-to-level"] });
  if (admits.with && who.isPlayer && !hasEffect(who, admits.with))
    return refuse.needsEffect({ effect: admits.with });
  const isFull =
    others.length >= (admits.occupants ?? Infinity) ||
    others.filter(({ isPlayer }) => isPlayer).length >= (admits.players ?? Infinity);
  return isFull ? refuse.roomFull() : undefined;
}

export const admission: Guard = {
  name: "admits",
  acts: ["enter"],
  test: ({ actor, thing, exit }) => refusalAt(thing, actor, exit !== undefined),
};
