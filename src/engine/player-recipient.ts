import type { GameEvent } from "../actions/events.js";
import { SETTINGS } from "../commands/settings.js";
import { promptOf, statusLine } from "../commands/status.js";
import { questionOf } from "../parser/modes.js";
import type { Markup } from "../text/markup.js";
import type { Viewer } from "../world/details.js";
import type { Entity } from "../world/entity.js";
import type { Client, Prompt } from "./client.js";
import { FollowedFeeds } from "./followed-feeds.js";
import type { FeedOutput, PendingOutput, Recipient } from "./recipient.js";

/** What a recipient needs of the session that it belongs to. */
export interface SessionHandle {
  readonly client: Client;
  readonly lastActive: number;
  receive(pending: PendingOutput): void;
  end(reason: Parameters<Client["close"]>[0], farewell?: string): void;
}

/** Ties a character to a connection: how it reads, and which feeds it follows. */
export class PlayerRecipient implements Recipient, Viewer {
  #status = "";
  #feeds: FollowedFeeds | undefined;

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

  /** Its feeds of state have been waiting for the last turn of a reply. */
  get owesState(): boolean {
    return this.wantsFeeds && this.#feeds?.owesState === true;
  }

  feed(events: readonly GameEvent[] | undefined, isMidReply: boolean): FeedOutput {
    this.#feeds ??= new FollowedFeeds(this, () => this.session.client.feeds);
    return this.#feeds.run(events, isMidReply);
  }

  newStatus(isBeforePrompt: boolean): Markup | undefined {
    const before = this.#status;
    const { line, isConstant } = statusLine(this);
    if (isConstant && !isBeforePrompt) return undefined;
    this.#status = line;
    return line !== before || (isConstant && !questionOf(this.who)?.prompt) ? line : undefined;
  }

  catchUpFeeds(): void {
    this.#feeds?.catchUp();
  }

  forgetFeeds(): void {
    this.#feeds?.forget();
  }

  receive(pending: PendingOutput): void {
    this.session.receive(pending);
  }
}
