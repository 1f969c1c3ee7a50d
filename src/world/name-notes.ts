import { isClosable } from "./blueprint.js";
import type { Entity } from "./entity.js";
import { defineMessages } from "./messages.js";
import { extensionPoint, type OptionalHook } from "./registry.js";

/** A word in brackets after a thing's name in a list, such as "worn". It only reads. */
export interface NameNote extends OptionalHook {
  readonly name: string;
  note(thing: Entity): string | undefined;
}
/** Add a note here to put a word in brackets, such as `(lit)`, after the name of a thing in a list. */
export const NAME_NOTES = extensionPoint<NameNote>("name-notes", ({ name }) => name);

const says = defineMessages("notes", { lid: "{isClosed? closed|open}{thing:}" });

/** " (open)", " (worn)" and the like. Whether something is locked does not show until it is tried. */
export function stateOf(thing: Entity): string {
  let state = isClosable(thing.blueprint) ? ` (${says.lid({ thing, isClosed: thing.isClosed })})` : "";
  for (const each of thing.world.registry(NAME_NOTES).all()) {
    const note = each.note(thing);
    if (note) state += ` (${note})`;
  }
  return state;
}

export const nameWithState = (thing: Entity): string => thing.name + stateOf(thing);
