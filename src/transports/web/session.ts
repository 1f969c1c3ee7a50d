import { randomUUID } from "node:crypto";
import { EventEmitter } from "node:events";
import type { Part } from "../../commands/request-parts.js";
import type { Client, Connection, Host, LoginRequest, Output } from "../../engine/client.js";
import { linkText } from "../../engine/link-messages.js";
import { Intake } from "../intake.js";
import { Backlog } from "./backlog.js";
import type { Link } from "./link.js";
import {
  type Front,
  type Goodbye,
  type Hello,
  type InputMessage,
  isInput,
  type LoginWay,
  type PageMessage,
  type Player,
} from "./protocol.js";

export interface SessionOptions {
  readonly host: Host;
  readonly logins: () => readonly LoginWay[];
  readonly front: () => Front;
  readonly isGuest: (name: string) => boolean;
  /** How long a player whose link broke stays in the world. */
  readonly holdMs: number;
}

/** A page that closes its socket may only be reloading. */
const RELOAD_MS = 5000;

/** One connection to the engine. It outlasts a broken link for a while, so that the page can take it up again. */
export class WebSession extends EventEmitter<{ close: [] }> implements Client {
  readonly links = true;
  readonly echoes = true;
  feeds: ReadonlySet<string>;
  readonly token = randomUUID();
  /** A line that came from the page itself, not from the player, is waiting for its answer. */
  automatic = false;
  #engine: { connection: Connection; intake: Intake } | undefined;
  #link: Link | undefined;
  #tab: string | undefined;
  /** What this tab is to log in with after a restart. It is in each welcome, as the last may have lost it. */
  #login: LoginRequest | undefined;
  /** The version of the front that the page has, if it is a client that follows them. */
  #front: string | undefined;
  #paused = false;
  readonly #backlog = new Backlog();
  #count = 0;
  /** The id of the last line that was taken from this tab. */
  #received = 0;
  /** For each prompt that is owed, the id of the line that it will answer. The greeting answers none. */
  #unanswered: (number | undefined)[] = [undefined];
  /** The value that goes with the next reply. */
  #result: Part | undefined;
  /** Why the engine ended it while there was no link to tell. */
  #goodbye: Goodbye | undefined;
  #timer: NodeJS.Timeout | undefined;

  constructor(
    private readonly options: SessionOptions,
    readonly address: string,
  ) {
    super();
    this.feeds = new Set(options.host.defaultFeeds);
  }

  attach(link: Link, { tab, seen = 0, feeds, front }: Hello): void {
    const replaced: Goodbye = {
      type: "goodbye",
      reason: "replaced",
      text: linkText(this.options.host.world, "otherTab"),
    };
    // A copy of this tab has taken the session since.
    if (seen && tab !== this.#tab) return void link.end(replaced);
    this.#link?.end(replaced);
    clearTimeout(this.#timer);
    this.#link = link;
    if (feeds) this.feeds = new Set(feeds);
    this.#takeBackHeldLines();
    if (tab !== this.#tab) {
      this.#received = 0;
      this.#login = undefined;
      this.#unanswered.fill(undefined);
    }
    this.#tab = tab;
    if (this.#paused) link.pause();
    link.keepAlive();
    link.listener = { message: (message) => this.#obey(message), closed: (meant) => this.#hold(meant) };
    this.#front = front;
    if (front !== undefined) this.offer(this.options.front());
    const { host, logins } = this.options;
    const { title, lineLength } = host;
    link.send({
      type: "welcome",
      token: this.token,
      resumed: !!this.#engine,
      received: this.#received,
      title,
      lineLength,
      logins: logins(),
      remember: this.#login,
      now: Date.now(),
    });
    if (this.#engine) this.#catchUp(link, seen);
    else {
      const connection = host.connect(this);
      const source = { pause: () => this.#pause(true), resume: () => this.#pause(false) };
      this.#engine = { connection, intake: new Intake(connection, source) };
    }
  }

  /** Sends the page a front that is not the one that it has. */
  offer(front: Front): void {
    if (!this.#link || this.#front === undefined || this.#front === front.version) return;
    this.#front = front.version;
    this.#link.send({ type: "front", front });
  }

  remember(login: LoginRequest): void {
    this.#login = login;
    this.#link?.send({ type: "remember", ...login });
  }

  deliver({ text, prompt, refused, data, secret, openWords }: Output): void {
    const player = prompt && this.#player;
    const output = {
      type: "output",
      n: ++this.#count,
      text,
      prompt,
      refused: refused || undefined,
      player,
      answers: prompt && this.#unanswered.shift(),
      result: prompt && this.#result,
      secret: prompt && secret,
      openWords: prompt && openWords,
      secretStarts: prompt && this.#engine?.connection.secretStarts,
      data: data?.length ? data : undefined,
    } as const;
    if (prompt) this.#result = undefined;
    this.#backlog.add(output);
    this.#link?.send(output);
  }

  close(reason: Goodbye["reason"]): void {
    this.#goodbye ??= { type: "goodbye", reason };
    this.#engine?.intake.discard();
    if (this.#link || reason === "stopping") this.#finish();
  }

  get isLinkDown(): boolean {
    return !this.#link;
  }

  get #player(): Player | undefined {
    const { name, settings } = this.#engine?.connection ?? {};
    if (name === undefined) return undefined;
    return {
      name,
      colour: settings?.colour !== "off",
      screenReader: settings?.screenReader ?? false,
      guest: this.options.isGuest(name),
    };
  }

  #pause(paused: boolean): void {
    this.#paused = paused;
    if (paused) this.#link?.pause();
    else this.#link?.resume();
  }

  /** Each new link could otherwise add to a flood that the last was paused for. The page will send them again. */
  #takeBackHeldLines(): void {
    const held = this.#engine?.intake.discard();
    const first = held ? this.#unanswered.splice(-held)[0] : undefined;
    if (first !== undefined) this.#received = first - 1;
  }

  #catchUp(link: Link, seen: number): void {
    for (const output of this.#backlog.after(seen)) link.send(output);
    if (this.#goodbye) this.#finish();
    else this.#engine?.connection.refresh();
  }

  #obey(message: PageMessage): void {
    if (!this.#engine) return;
    const { connection, intake } = this.#engine;
    if (isInput(message)) this.#take(message, intake);
    else if (message.type === "menu")
      this.#link?.send({ type: "menu", text: message.text, menu: connection.menu?.(message.text) });
    else if (message.type === "complete")
      this.#link?.send({ type: "completions", text: message.text, ...connection.complete(message.text) });
    else if (message.type === "ping") this.#link?.send({ type: "pong" });
    else if (message.type === "feeds") {
      this.feeds = new Set(message.feeds);
      connection.refresh();
    } else this.#link?.refuse(linkText(this.options.host.world, "secondHello"));
  }

  #take(input: InputMessage, intake: Intake): void {
    const { id, automatic } = input;
    if (id !== undefined && id <= this.#received) return;
    this.#received = id ?? this.#received;
    this.#unanswered.push(id);
    if (input.type === "login") intake.push({ login: { way: input.way, values: input.values } });
    else if (input.type === "request")
      intake.push({ request: input, answer: (part) => (this.#result = part) });
    else intake.push(input.type === "command" ? { command: input.text } : input.text);
    if (automatic && !this.automatic) void this.#markAutomatic(intake);
  }

  async #markAutomatic(intake: Intake): Promise<void> {
    this.automatic = true;
    await intake.idle();
    this.automatic = false;
  }

  #hold(meant: boolean): void {
    this.#link = undefined;
    const { holdMs } = this.options;
    const wait = !this.#player ? 0 : meant ? Math.min(RELOAD_MS, holdMs) : holdMs;
    this.#timer = setTimeout(() => this.#finish(), wait);
  }

  #finish(): void {
    clearTimeout(this.#timer);
    if (this.#goodbye) this.#link?.end(this.#goodbye);
    this.#link = undefined;
    this.#engine?.intake.discard();
    this.#engine?.connection.disconnect();
    this.emit("close");
  }
}
