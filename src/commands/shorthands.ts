import type { Entity } from "../world/entity.js";
import { extensionPoint, type OptionalHook } from "../world/registry.js";

/** Asked of every command before the parser, in scripts too, so that a word can mean something else for a while. */
export interface Shorthand extends OptionalHook {
  readonly name: string;
  /** The command that the line stands for, if it knows of one. It only reads. */
  expand(actor: Entity, line: string): string | undefined;
}

export const SHORTHANDS = extensionPoint<Shorthand>("shorthands", ({ name }) => name);

export function expandShorthand(actor: Entity, line: string): string {
  for (const shorthand of actor.world.registry(SHORTHANDS).all()) {
    const command = shorthand.expand(actor, line);
    if (command !== undefined) return command;
  }
  return line;
}
