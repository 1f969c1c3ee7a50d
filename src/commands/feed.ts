import type { GameEvent } from "../actions/events.js";
import type { Viewer } from "../world/details.js";
import { extensionPoint } from "../world/registry.js";

/** Structured data for a client, named as in GMCP: `["Room.Info", {…}]`. */
export type DataMessage = readonly [name: string, value: unknown];

/** Called after each turn that the viewer took part in or noticed, with the events that they noticed. */
export type FeedStream = (
  viewer: Viewer,
  events: readonly GameEvent[],
) => Iterable<readonly [name: string, value: unknown]>;

/** Structured data for clients that ask for it, over GMCP or the web. */
export interface Feed {
  /** Such as `Room.Info`. A client that asks for `Room` gets it too. */
  readonly name: string;
  /**
   * It tells how things stand, not what happened. Its stream then also runs, with no events, whenever something that
   * it read of the world has changed. It runs for the last turn of a reply alone, and a message of its own name
   * replaces one that has not been sent yet.
   */
  readonly isState?: boolean;
  /**
   * With this, the stream runs when something that it read has changed, and otherwise only for the noticed turns that
   * this returns true for. `since` is the journal's version when it last ran.
   */
  isDue?(events: readonly GameEvent[], since: number): boolean;
  /** A client that does not say which feeds it wants is sent this one. */
  readonly isDefault?: boolean;
  /** Makes the stream for one connection, which may remember what it last sent. It only reads the world. */
  open(): FeedStream;
}

/**
 * Add a feed here to send structured data to clients, by GMCP or to the web page. `valueFeed` and `textPanel` make
 * the common kinds.
 */
export const FEEDS = extensionPoint<Feed>("feeds", (feed) => feed.name);
