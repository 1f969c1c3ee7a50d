import { type Entity, transientField } from "../../../sdk.js";

const SITTING = transientField<{ readonly on: Entity; readonly arrival: number }>("sitting", {
  safe: "visitors",
});

/** What someone sits on: the room, for its floor. Leaving, or losing the seat, stands them up. */
export function postureOf(who: Entity): Entity | undefined {
  const sitting = who.get(SITTING);
  const holds = sitting?.arrival === who.arrival && (sitting.on === who.env || sitting.on.env === who.env);
  return holds ? sitting.on : undefined;
}

export const setPosture = (who: Entity, on: Entity | undefined): void =>
  who.world.set(who, SITTING, on && { on, arrival: who.arrival });
