import type { Turn } from "../actions/turn.js";
import { outOfReach } from "../validation/roles.js";
import { confinementOf, isWithinReach } from "../world/authority.js";
import { areaOf } from "../world/blueprint.js";
import { Entity } from "../world/entity.js";

/** A destroyed entity is nowhere, so only its area can say whose it was. */
function isOutOfReach(area: string, entity: Entity): boolean {
  return entity.destroyed ? areaOf(entity.blueprint.path) !== area : !isWithinReach(area, entity);
}

/**
 * Runs a command for a rule or script of the actor. If its area is confined and the command changed anything beyond
 * that area's reach, it is undone, so this holds for verbs that know nothing of areas.
 */
export function runWithAuthority(turn: Turn, line: string): boolean {
  const { actor, world } = turn;
  const area = confinementOf(actor);
  if (area === undefined) return turn.run(line);
  let succeeded = false;
  turn.attempt(() => {
    const { steps, mark } = world.journal.current;
    succeeded = turn.run(line);
    if (!steps.slice(mark).some(({ subject }) => subject instanceof Entity && isOutOfReach(area, subject)))
      return;
    succeeded = false;
    return outOfReach(actor);
  });
  return succeeded;
}
