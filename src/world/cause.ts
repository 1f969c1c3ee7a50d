import type { Entity } from "./entity.js";

/**
 * Why something is being done, as opposed to who does it. When a rule forces a player to drop a sword, the player is
 * the actor and the rule's area is the cause.
 */
export type Cause =
  /** A line that `who` typed, or a control that they pressed. */
  | { readonly by: "player"; readonly who: Entity }
  /** A command of `who` that needs a role, such as `force` or `clone`. */
  | { readonly by: "staff"; readonly who: Entity }
  /** A rule, script, reset or character of the area at this path. */
  | { readonly by: "area"; readonly area: string; readonly wasConfined?: boolean }
  /** The server's own upkeep, or a module's timer. */
  | { readonly by: "engine" };

export const BY_ENGINE: Cause = { by: "engine" };
