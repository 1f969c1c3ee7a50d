import type { Entity } from "../world/entity.js";
import { ROLE, type Role } from "../world/fields.js";

const RANKS: readonly Role[] = ["player", "builder", "admin"];

/** Each role may do all that those below it may. */
export const hasRole = (who: Entity, role: Role = "player"): boolean =>
  role === "player" || RANKS.indexOf(who.get(ROLE) ?? "player") >= RANKS.indexOf(role);
