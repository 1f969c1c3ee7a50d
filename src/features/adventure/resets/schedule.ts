import {
  areaOf,
  type Entity,
  type Interceptor,
  savedTable,
  type TurnContext,
  unseen,
  type World,
} from "../../../sdk.js";
import { type AreaTask, type AwakeArea, IS_AWAKE, zoneOf } from "../../behaviour/active-areas/index.js";
import { Restocking } from "./restock.js";

/** When each area, or copy of one, was last reset, or first visited. */
const LAST_RESET = savedTable<number>("resets");

/** Call it for a room of a copy that is being removed. */
export const forgetResets = (room: Entity): void =>
  room.world.records.set(LAST_RESET, zoneOf(room), undefined);

const resetEvery = (world: World, area: string): number =>
  (world.definitions.areas.get(area)?.resetEvery ?? 0) * 1000;

/** The room by which a sleeping area is entered would be seen before the area's own reset had run. */
export const restockOnArrival: Interceptor = {
  name: "resets",
  acts: ["approach"],
  allows(turn, { thing: room }) {
    if (!room) return true;
    const { world, now, actor } = turn;
    const area = areaOf(room.blueprint.path);
    if (!actor.isPlayer || turn.use(IS_AWAKE)(zoneOf(room))) return true;
    const every = resetEvery(world, area);
    const last = world.records.get(LAST_RESET, zoneOf(room)) ?? now;
    if (every && last + every <= now)
      turn.onBehalfOf(room, () => new Restocking(world, "polite").restock(room));
    return true;
  },
};

/** Some of an area's rooms and doors have had its timed reset. */
export const placesReset = unseen<{ places: readonly Entity[] }>("reset");

function resetIfDue({ world, now }: TurnContext, area: AwakeArea): void {
  const every = resetEvery(world, area.path);
  const last = world.records.get(LAST_RESET, area.zone);
  if (!every) return;
  const left = last === undefined ? 0 : Math.min(last, now) + every - now;
  area.setTimer("reset", left > 0 ? left : Math.max(every, 1000), (ctx) => resetIfDue(ctx, area));
  if (left > 0) return;
  world.records.set(LAST_RESET, area.zone, now);
  if (last === undefined) return;
  area.inRounds("restock", undefined, (ctx, places) => {
    const restocking = new Restocking(world, "polite");
    for (const place of places) ctx.onBehalfOf(place, () => restocking.restock(place));
    ctx.emit(placesReset, { places });
  });
}

export const areaResets: AreaTask = {
  name: "resets",
  start(area) {
    if (resetEvery(area.world, area.path)) area.setTimer("reset", 0, (ctx) => resetIfDue(ctx, area));
  },
};
