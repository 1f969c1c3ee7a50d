import type { GameEvent } from "../actions/events.js";
import type { DataMessage } from "../commands/feed.js";
import type { Markup } from "../text/markup.js";
import type { Viewer } from "../world/details.js";
import { transientField } from "../world/fields.js";
import type { EventRecord } from "./client.js";

/** What one turn has for one observer. */
export interface PendingOutput {
  text: Markup;
  records?: EventRecord[];
  data?: DataMessage[];
  /** Messages that each replace any earlier one of their name. */
  states?: DataMessage[];
}

export type FeedOutput = Pick<PendingOutput, "data" | "states">;

/** A connected player, as a turn sees them. */
export interface Recipient {
  readonly viewer: Viewer;
  readonly wantsEvents: boolean;
  readonly wantsFeeds: boolean;
  /**
   * There are no `events` if they noticed no turn. With `isMidReply`, more turns follow before the prompt, so feeds
   * of state can wait.
   */
  feed(events: readonly GameEvent[] | undefined, isMidReply: boolean): FeedOutput;
  /** The status line, if it has changed since this was last called. */
  newStatus(isBeforePrompt: boolean): Markup | undefined;
  /** What the feeds remember sending was in a turn that was undone. */
  forgetFeeds(): void;
  receive(pending: PendingOutput): void;
}

/** Kept on the character, so that a login that is undone gives the character back to whoever had it. */
export const RECIPIENT = transientField<Recipient>("engine:recipient");
