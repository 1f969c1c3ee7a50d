import type { GameEvent } from "../actions/events.js";
import { type DataMessage, FEEDS, type Feed, type FeedStream } from "../commands/feed.js";
import { SETTINGS } from "../commands/settings.js";
import { promptOf, statusLine } from "../commands/status.js";
import { questionOf } from "../parser/modes.js";
import type { Markup } from "../text/markup.js";
import type { Viewer } from "../world/details.js";
import type { Entity } from "../world/entity.js";
import type { Client, Prompt } from "./client.js";
import type { PendingOutput, Recipient } from "./recipient.js";

/** What a recipient needs of the session that it belongs to. */
export interface SessionHandle {
  readonly client: Client;
  readonly lastActive: number;
  receive(pending: PendingOutput): void;
  end(reason: Parameters<Client["close"]>[0], farewell?: string): void;
}

function isWanted(feed: Feed, wanted: ReadonlySet<string>): boolean {
  const name = `${feed.name}.`.toLowerCase();
  for (const asked of wanted) if (name.startsWith(`${asked}.`.toLowerCase())) return true;
  return false;
}

/** Ties a character to a connection: how it reads, and which feeds it follows. */
export class PlayerRecipient implements Recipient, Viewer {
  /** Its feeds of state have been waiting for the last turn of a reply. */
  owesState = false;
  #status = "";
  #streams: Map<Feed, FeedStream> | undefined;

  constructor(
    readonly who: Entity,
    readonly session: SessionHandle,
  ) {}

  get viewer(): Viewer {
    return this;
  }

  get screenReader(): boolean {
    return this.who.get(SETTINGS)?.screenReader ?? this.session.client.screenReader ?? false;
  }

  get brief(): boolean {
    return this.who.get(SETTINGS)?.brief ?? false;
  }

  get links(): boolean {
    return this.session.client.links ?? false;
  }

  get prompt(): Prompt {
    const question = questionOf(this.who);
    if (!question?.prompt) return { text: promptOf(this.who) };
    const { prompt, secret, writing, takesProse } = question;
    return { text: prompt, secret, writing, takesProse };
  }

  get wantsEvents(): boolean {
    return this.session.client.wantsEvents ?? false;
  }

  get wantsFeeds(): boolean {
    return (this.session.client.feeds?.size ?? 0) > 0;
  }

  feed(events: readonly GameEvent[], isMidReply: boolean): Pick<PendingOutput, "data" | "states"> {
    const wanted = this.session.client.feeds;
    if (!wanted || !this.who.env) return {};
    this.#streams ??= new Map();
    const data: DataMessage[] = [];
    const states: DataMessage[] = [];
    for (const feed of this.who.world.registry(FEEDS).all()) {
      if (!isWanted(feed, wanted) || (feed.isState && isMidReply)) continue;
      const stream = this.#streams.get(feed) ?? feed.open();
      this.#streams.set(feed, stream);
      for (const message of stream(this, feed.isState && this.owesState ? [] : events))
        (feed.isState && message[0] === feed.name ? states : data).push(message);
    }
    this.owesState = isMidReply;
    return { data, states };
  }

  newStatus(): Markup | undefined {
    const before = this.#status;
    const { line, isConstant } = statusLine(this);
    this.#status = line;
    return line !== before || (isConstant && !questionOf(this.who)?.prompt) ? line : undefined;
  }

  forgetFeeds(): void {
    this.#streams = undefined;
  }

  receive(pending: PendingOutput): void {
    this.session.receive(pending);
  }
}
