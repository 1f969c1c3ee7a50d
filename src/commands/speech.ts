import type { ActorEvent, EventKind } from "../actions/events.js";
import { permitted } from "../validation/check.js";
import { ignores } from "../validation/speech.js";
import type { Entity } from "../world/entity.js";

/** `words` are a player's own, and only ever inserted as they are. */
export interface Speech extends ActorEvent {
  readonly words: string;
}

const mayEcho = permitted("echo");

/** The same event, unnoticed by those who ignore its actor. If a guard of "echo" refuses, the actor reads that instead. */
export const ignorable = <D extends ActorEvent>(kind: EventKind<D>): EventKind<D> => ({
  ...kind,
  audience(data) {
    const listeners: Entity[] = [];
    for (const listener of kind.audience(data))
      if (!ignores(listener, data.actor.name)) listeners.push(listener);
    return listeners;
  },
  render: (data, viewer) =>
    (viewer.who === data.actor &&
      "words" in data &&
      mayEcho.test({ actor: data.actor, thing: data.actor })?.message) ||
    kind.render(data, viewer),
});
