import type { Entity } from "../../world/entity.js";
import { extensionPoint } from "../../world/registry.js";

/** Says another way a line that is no command, or whose words name nothing. It only reads. */
export interface Rephraser {
  readonly name: string;
  /** The command that the line stands for, if it knows of one. */
  rephrase(actor: Entity, line: string): string | undefined;
}

export const REPHRASERS = extensionPoint<Rephraser>("rephrasers", ({ name }) => name);

export function* rephrasings(actor: Entity, line: string): Generator<string> {
  for (const rephraser of actor.world.registry(REPHRASERS).all()) {
    const command = rephraser.rephrase(actor, line);
    if (command !== undefined) yield command;
  }
}
