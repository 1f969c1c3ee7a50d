import type { Markup } from "../text/markup.js";
import type { Refusal } from "../validation/check.js";
import type { Client, Prompt } from "./client.js";
import type { PendingOutput } from "./recipient.js";
import { Reply } from "./reply.js";
import type { Scheduler } from "./scheduler.js";

/** A long reply goes out in pieces of about this many characters, ahead of its prompt. */
const MAX_HELD_TEXT = 32_768;

/** Gathers what one client is told into few writes: one for each reply, and one a round for what others cause. */
export class ClientWriter {
  /** The reply being gathered, from when a line starts until its prompt. */
  reply: Reply | undefined;
  /** What others have caused since the last write, which goes out when the turns at hand are done. */
  #news: Reply | undefined;

  constructor(
    private readonly client: Client,
    private readonly scheduler: Scheduler,
  ) {}

  /** Begins the reply to a line. News that has not gone out yet shares its write, unless the reply must stand alone. */
  startReply(standsAlone: boolean): Reply {
    if (standsAlone || this.client.wantsEvents) this.flush();
    this.reply = this.#news ?? new Reply();
    this.#news = undefined;
    this.reply.startedAt = performance.now();
    return this.reply;
  }

  add(pending: PendingOutput): void {
    if (!(pending.text || pending.data?.length || pending.states?.length)) return;
    if (this.reply) {
      if (this.reply.heldSize > MAX_HELD_TEXT) this.sendSoFar();
      this.reply.add(pending);
      return;
    }
    if (!this.#news) this.scheduler.beforeYielding(this);
    this.#news ??= new Reply();
    this.#news.add(pending);
  }

  refuse(refusal: Refusal): void {
    this.reply?.refuse(refusal, this.client.wantsEvents ?? false);
  }

  /** Sends the start of a reply that is not finished. A client that reads events only ever gets whole replies. */
  sendSoFar(): void {
    if (this.reply?.heldSize && !this.client.wantsEvents) this.client.deliver(this.reply.takePart());
  }

  /** Like `sendSoFar`, for a reply that is waiting. Its states go too, since no later ones are about to replace them. */
  sendWhilePaused(): void {
    if (this.reply?.hasStates && !this.client.wantsEvents) this.client.deliver(this.reply.take());
    else this.sendSoFar();
  }

  finishReply(prompt: Prompt): void {
    const { reply } = this;
    this.reply = undefined;
    if (reply) this.client.deliver(reply.take(prompt));
  }

  /** Sends all that is owed, and then a last line with no prompt. */
  sendFarewell(text: Markup): void {
    const reply = this.reply ?? this.startReply(false);
    reply.add({ text });
    if (reply.text) this.client.deliver(reply.take());
  }

  /** Sends the news. */
  flush(): void {
    const news = this.#news;
    this.#news = undefined;
    if (news) this.client.deliver(news.take());
  }

  /** Forgets what has not been sent, because the connection has ended. */
  discard(): void {
    this.reply = undefined;
    this.#news = undefined;
  }
}
