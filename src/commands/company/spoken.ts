import type { Entity } from "../../world/entity.js";
import { ignores } from "../../world/ignoring.js";
import type { Deed, EventKind } from "../events.js";

/** `words` are a player's own, and only ever inserted as they are. */
export interface Speech extends Deed {
  readonly words: string;
}

/** The same event, unnoticed by those who ignore its actor. */
export const ignorable = <D extends Deed>(kind: EventKind<D>): EventKind<D> => ({
  ...kind,
  audience(data) {
    const listeners: Entity[] = [];
    for (const listener of kind.audience(data))
      if (!ignores(listener, data.actor.name)) listeners.push(listener);
    return listeners;
  },
});
