// The names that earlier releases exported. Programs that use them keep working.
import type { ActorEvent } from "./actions/events.js";
import type { TurnContext } from "./actions/turn.js";
import { transientField } from "./world/fields.js";

/** @deprecated Use `TurnContext`. */
export type Moment = TurnContext;
/** @deprecated Use `ActorEvent`. */
export type Deed = ActorEvent;
/** @deprecated Use `transientField`. */
export const passingField = transientField;
