import type { GameEvent } from "../actions/events.js";
import { defineService } from "../actions/services.js";
import { type DataMessage, FEEDS, type Feed, type FeedStream } from "../commands/feed.js";
import type { Viewer } from "../world/details.js";
import { Reading } from "../world/readings.js";
import type { Clock } from "./clock.js";
import { type FeedOutput, RECIPIENT, type Recipient } from "./recipient.js";

/** Brings feeds up to date when no turn that their player noticed has done so. */
export interface FeedWaker {
  readonly clock: Clock;
  wake(feeds: FollowedFeeds): void;
}
export const FEED_WAKER = defineService<FeedWaker>("feed-waker");

interface Followed {
  readonly stream: FeedStream;
  /** Absent for a feed that only tells what happened. */
  readonly reading: Reading | undefined;
  /** The journal's version when it last ran. */
  version: number;
}

function isWanted(feed: Feed, wanted: ReadonlySet<string>): boolean {
  const name = `${feed.name}.`.toLowerCase();
  for (const asked of wanted) if (name.startsWith(`${asked}.`.toLowerCase())) return true;
  return false;
}

/** One connection's feeds, each with what it read when it last ran. */
export class FollowedFeeds {
  /** Its feeds of state have been waiting for the last turn of a reply. */
  owesState = false;
  #followed = new Map<Feed, Followed>();
  /** Which feeds there are, and whose they are. Any of them may depend on the definitions and on hooks too. */
  readonly #choice: Reading;
  #isForgotten = true;
  #timer: { readonly at: number; cancel(): void } | undefined;
  readonly #waker: FeedWaker;

  constructor(
    readonly recipient: Recipient,
    private readonly wanted: () => ReadonlySet<string> | undefined,
  ) {
    const { world } = recipient.viewer.who;
    this.#waker = world.registry(FEED_WAKER).all()[0] as FeedWaker;
    this.#choice = new Reading(world.journal, () => this.#wake());
  }

  /** Runs those that are due. `events` is absent if the player has noticed no turn. */
  run(events: readonly GameEvent[] | undefined, isMidReply: boolean): FeedOutput {
    const { viewer } = this.recipient;
    if (!viewer.who.env) return {};
    const now = this.#waker.clock.now();
    if (this.#isForgotten || this.#choice.isStale(now)) this.#choose(viewer);
    const { journal } = viewer.who.world;
    const data: DataMessage[] = [];
    const states: DataMessage[] = [];
    for (const [feed, followed] of this.#followed) {
      const { stream, reading, version } = followed;
      if (feed.isState && isMidReply) continue;
      if (!reading?.isStale(now) && !(events && (feed.isDue?.(events, version) ?? true))) continue;
      const told = events && !(feed.isState && this.owesState) ? events : [];
      for (const message of reading?.run(() => [...stream(viewer, told)]) ?? stream(viewer, told))
        (feed.isState && message[0] === feed.name ? states : data).push(message);
      if (reading) followed.version = journal.version;
    }
    this.owesState = isMidReply;
    this.#setTimer(now);
    return { data, states };
  }

  /** Whether a turn is needed to bring them up to date. Those of a connection that has ended are closed here. */
  needsTurn(): boolean {
    const { recipient } = this;
    if (recipient.viewer.who.get(RECIPIENT) !== recipient || !recipient.wantsFeeds) {
      this.#close();
      return false;
    }
    if (this.owesState) return false;
    const now = this.#waker.clock.now();
    if (this.#isForgotten || this.#choice.isStale(now)) return true;
    for (const { reading } of this.#followed.values()) if (reading?.isDue(now)) return true;
    this.#setTimer(now);
    return false;
  }

  /** The reply has begun to wait, so its states are sent now and not at its end. */
  catchUp(): void {
    this.owesState = false;
    this.#wake();
  }

  /** Has each of them sent afresh. */
  forget(): void {
    this.#close();
    this.#wake();
  }

  #choose({ who }: Viewer): void {
    const { world } = who;
    const wanted = this.wanted() ?? new Set();
    const before = this.#followed;
    this.#isForgotten = false;
    this.#choice.run(() => [who.get(RECIPIENT), world.dependOnHooks()]);
    this.#followed = new Map();
    for (const { reading } of before.values()) reading?.close();
    for (const feed of world.registry(FEEDS).all()) {
      if (!isWanted(feed, wanted)) continue;
      const stream = before.get(feed)?.stream ?? feed.open();
      const reading = feed.isState || feed.isDue ? new Reading(world.journal, () => this.#wake()) : undefined;
      this.#followed.set(feed, { stream, reading, version: 0 });
    }
  }

  #wake(): void {
    this.#waker.wake(this);
  }

  #setTimer(now: number): void {
    let at = Infinity;
    for (const { reading } of this.#followed.values()) at = Math.min(at, reading?.dueAt ?? at);
    if (at >= (this.#timer?.at ?? Infinity) || this.owesState) return;
    this.#timer?.cancel();
    const cancel = this.#waker.clock.after(at - now, () => {
      this.#timer = undefined;
      this.#wake();
    });
    this.#timer = { at, cancel };
  }

  #close(): void {
    for (const { reading } of this.#followed.values()) reading?.close();
    this.#followed = new Map();
    this.#choice.close();
    this.#isForgotten = true;
    this.#timer?.cancel();
    this.#timer = undefined;
  }
}
