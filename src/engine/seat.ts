import type { GameEvent } from "../commands/events.js";
import type { Markup } from "../text/markup.js";
import type { Viewer } from "../world/details.js";
import { passingField } from "../world/fields.js";
import type { DataMessage, EventRecord } from "./client.js";

/** What one turn has for one observer. */
export interface Parcel {
  text: Markup;
  records?: EventRecord[];
  data?: DataMessage[];
  /** Messages that each replace any earlier one of their name. */
  states?: DataMessage[];
}

/** A connected player, as a turn sees them. */
export interface Seat {
  readonly viewer: Viewer;
  readonly wantsEvents: boolean;
  readonly wantsFeeds: boolean;
  /** With `isMidReply`, more turns follow before the prompt, so feeds of state can wait. */
  feed(events: readonly GameEvent[], isMidReply: boolean): Pick<Parcel, "data" | "states">;
  /** What the feeds remember sending was in a turn that was undone. */
  forgetFeeds(): void;
  receive(parcel: Parcel): void;
}

/** Kept on the character, so that a login that is undone gives the seat back to whoever had it. */
export const SEAT = passingField<Seat>("seat");
