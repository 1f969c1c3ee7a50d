import type { Entity, Refusal } from "../../../sdk.js";
import { hasTrait } from "../effects/index.js";
import { hasVitals, vitalOf } from "../vitals/index.js";
import { boatKey, terrainKey, terrainTable } from "./components.js";
import { refuse } from "./messages.js";

type Terrain = NonNullable<ReturnType<ReturnType<typeof terrainTable.of>["get"]>>;

export function terrainOf(room: Entity): Terrain | undefined {
  const name = terrainKey.of(room);
  return name === undefined ? undefined : terrainTable.of(room.world).get(name);
}

/** The moves that it costs them to walk into a room. */
export function effortFor(who: Entity, room: Entity): number {
  const moves = terrainOf(room)?.moves ?? 0;
  if (!moves || who.enclosure || !who.isPlayer || who.isBuilder || !hasVitals(who)) return 0;
  return hasTrait(who, "flies") ? 1 : moves;
}

export function barsTheWay(who: Entity, room: Entity, vehicle: Entity | undefined): Refusal | undefined {
  const needed = terrainOf(room)?.needs;
  if (needed && !who.isBuilder && !hasTrait(who, "flies")) {
    if (needed === "wings") return refuse.needsWings();
    if (
      !hasTrait(who, "floats") &&
      ![vehicle ?? [], who.descendants()].flat().some((thing) => boatKey.at(thing, room))
    )
      return refuse.needsBoat();
  }
  const effort = effortFor(who, room);
  return effort && effort > vitalOf(who, "moves") ? refuse.exhausted() : undefined;
}
