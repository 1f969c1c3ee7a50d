import type { DataMessage } from "../commands/feed.js";
import type { Menu } from "../commands/menu/messages.js";
import type { Part, RequestPart } from "../commands/request-parts.js";
import type { Settings } from "../commands/settings.js";
import type { Speaker } from "../text/language.js";
import type { Markup } from "../text/markup.js";

export interface Prompt {
  /** Plain text that ends in no newline, such as `here.bag> `. */
  readonly text: string;
  /** The answer is a password, to be hidden and kept out of any history. */
  readonly secret?: boolean;
  /** An editor is open, and this is what is being written in it, such as "a letter to Bob". */
  readonly writing?: string;
  /** The next line is kept as text, whatever its words are. */
  readonly takesProse?: boolean;
}

/** A way of logging in, by its first word, and a value for each of its parts. */
export interface LoginRequest {
  readonly way: string;
  readonly values: readonly string[];
}

/** What a link, a button, a form or a panel sends. It is never taken for typed text, and gets one reply as a line does. */
export type Control =
  | { readonly command: string }
  | { readonly login: LoginRequest }
  /** `answer` is called just before the reply, if there is a value to go with it. */
  | { readonly request: RequestPart; answer(part: Part): void };

/** An event as one observer may know it. */
export interface EventRecord {
  readonly type: string;
  /** What the observer read, without markup. */
  readonly text: string;
  readonly [detail: string]: unknown;
}

/** All that one turn has for one client, to be sent in one write. */
export interface Output {
  /** Lines joined by "\n", with none at the end. May be empty. */
  readonly text: Markup;
  /** Present on the greeting and on the one reply to each line; absent on what others cause. */
  readonly prompt?: Prompt;
  /** On a reply: whether the line was refused. */
  readonly refused?: boolean;
  /** On a reply, for a client that set `echoes` or `wantsEvents`: whether the line may hold a password, and must not be repeated. */
  readonly secret?: boolean;
  /** With `secret`: how many of the line's first words may still be shown. */
  readonly openWords?: number;
  readonly data?: readonly DataMessage[];
  /** Only for a client that set `wantsEvents`. */
  readonly events?: readonly EventRecord[];
}

/** What a transport gives the engine for each connection. */
export interface Client {
  /** Where it comes from, for limits, bans and logs. */
  readonly address: string;
  /** The client said that it drives a screen reader. A player's own setting overrides this. */
  readonly screenReader?: boolean;
  readonly links?: boolean;
  /** Its link has broken, and the connection is held in case it comes back. */
  readonly isLinkDown?: boolean;
  readonly wantsEvents?: boolean;
  /** It shows or keeps the lines that it sends, so each reply says whether its line was secret. */
  readonly echoes?: boolean;
  /** The feeds that it asked for, such as `Room` or `Char.Items`. With none, no data is made for it. */
  readonly feeds?: ReadonlySet<string>;
  deliver(output: Output): void;
  /** Takes what logs this character in again. It holds no password, and replaces any that came before. */
  remember?(login: LoginRequest): void;
  /** The engine is done with it: send what is waiting, then hang up. `replaced` means a newer login took over. */
  close(reason: "quit" | "replaced" | "removed" | "stopping"): void;
}

export interface Completion {
  /** The end of the line, which a candidate replaces. */
  readonly fragment: string;
  readonly candidates: readonly string[];
}

/** What the engine gives a transport in return. */
export interface Connection {
  /** The character's name, once logged in. */
  readonly name: string | undefined;
  /** What the player has chosen. Anything absent is for the client's own abilities to decide. */
  readonly settings: Settings;
  /** How many lines wait their turn. A reader that can pause should do so while this is high. */
  readonly backlog: number;
  /** Queues one line. The engine cleans it, and refuses in turn one over `limits.lineLength`. */
  input(line: string): void;
  /** Queues a control among the lines. */
  control?(control: Control): void;
  /** The starts of the next typed line after which the rest is secret, as `startLength` reads them. */
  readonly secretStarts?: readonly string[];
  complete(line: string): Completion;
  /** What can be done now with what an ospec names. Nothing, if it is not in sight. */
  menu?(ospec: string): Menu | undefined;
  /** Whether a line, if it were typed now, may hold a password, and so must not be shown. */
  holdsSecret?(line: string): boolean;
  /** Sends every feed afresh. Call it when `feeds` changes. */
  refresh(): void;
  /** Resolves once every queued line has been answered, or the connection has ended. */
  idle(): Promise<void>;
  /** The link is gone. Safe to call twice. */
  disconnect(): void;
}

export interface Login {
  readonly name: string;
  readonly builder?: boolean;
}

/** The engine, as transports see it. */
export interface Host {
  /** In whose language a transport says its own sentences. */
  readonly world: Speaker;
  readonly title: string;
  /** Milliseconds since 1970. */
  readonly startedAt: number;
  readonly playerCount: number;
  readonly lineLength: number;
  /** The names of the feeds for a client that does not say which it wants. */
  readonly defaultFeeds: readonly string[];
  /** Greets the client and asks it to log in; or, given `login`, puts that character straight into the world. */
  connect(client: Client, login?: Login): Connection;
}
