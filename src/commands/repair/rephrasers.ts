import type { Refusal } from "../../validation/check.js";
import type { Entity } from "../../world/entity.js";
import { extensionPoint } from "../../world/registry.js";

/**
 * The command that a line stands for; or commands that it may stand for, of which the first that would work is run
 * and named to the player; or why it cannot be done.
 */
export type Rephrasing = string | readonly string[] | Refusal | undefined;

/** Is asked about a player's line that is no command, or whose words name nothing. It only reads. */
export interface Rephraser {
  readonly name: string;
  rephrase(actor: Entity, line: string): Rephrasing;
}

export const REPHRASERS = extensionPoint<Rephraser>("rephrasers", ({ name }) => name);
