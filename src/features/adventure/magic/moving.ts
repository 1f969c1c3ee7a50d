import {
  areaOf,
  type Blueprint,
  blueprintsWhere,
  type Entity,
  permitted,
  placeFrom,
  type TurnContext,
  travel,
  validate,
} from "../../../sdk.js";
import { membersWith } from "../../social/groups/index.js";
import { disengage } from "../combat/index.js";
import type { SpellDeed } from "./hooks.js";
import { refuse } from "./messages.js";

function move(ctx: TurnContext, who: Entity, how: "recall" | "teleport"): void {
  const area = areaOf(who.outermost.blueprint.path);
  const nearby = (): Entity[] =>
    blueprintsWhere(ctx.world, isRoom).flatMap(
      ({ path }) => (areaOf(path) === area && placeFrom(who, path)) || [],
    );
  // Only within the area, and only where they could walk in, so that it skips no lock on the way between areas.
  const rooms =
    how === "recall"
      ? [ctx.world.startRoom]
      : nearby().filter((thing) => !validate(permitted("enter"), { actor: who, thing }));
  const room = rooms[Math.floor(ctx.random() * rooms.length)];
  if (!room || room === who.env || !who.isPlayer) return;
  disengage(who);
  travel(ctx.as(who), room);
}
const isRoom = ({ kind }: Blueprint): boolean => kind === "room";

export const MOVING_DEEDS: readonly SpellDeed[] = (["recall", "teleport"] as const).map((name) => ({
  name,
  moves: true,
  check: ({ actor, target = actor }) =>
    membersWith(actor).includes(target) ? undefined : refuse.notInGroup({ target }, target),
  perform: (ctx, { target }) => move(ctx, target, name),
}));
