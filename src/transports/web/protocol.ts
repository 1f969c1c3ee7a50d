// What crosses the WebSocket, as JSON. The page reads this file too, so it imports only types.
import type { Menu } from "../../commands/menu/messages.js";
import type { Part, RequestPart } from "../../commands/request-parts.js";

/** Where the socket is, from the page. */
export const SOCKET_PATH = "socket";

export interface Hello {
  readonly type: "hello";
  /** Names this loading of the page. */
  readonly tab?: string;
  /** The token of a session to take up again. */
  readonly resume?: string;
  /** The last output of that session that arrived. */
  readonly seen?: number;
  /** The feeds to send, in place of the default ones. */
  readonly feeds?: readonly string[];
  /** The `version` of the front that it has. A client that gives one is sent each that differs. */
  readonly front?: string;
}

/** What a world makes of the page. The page comes with one, and the addresses are relative to it. */
export interface Front {
  readonly version: string;
  /** Changes when the panels must be drawn afresh. */
  readonly panelsVersion: string;
  readonly title: string;
  readonly language: string;
  /** By key, the texts that the page does not have. */
  readonly labels: Readonly<Record<string, string>>;
  readonly icon: string;
  readonly theme?: "light" | "dark";
  readonly styles: readonly string[];
  readonly scripts: readonly string[];
}

/** What logs a character in: a way's `word`, and a value for each of its parts. */
export interface Credentials {
  readonly way: string;
  readonly values: readonly string[];
}

/** What a player does: a typed line, the command of a link or a button, or a form that was filled in. */
export type Input =
  | { readonly type: "line"; readonly text: string }
  | { readonly type: "command"; readonly text: string }
  | ({ readonly type: "login" } & Credentials);

export type InputMessage = (Input | ({ readonly type: "request" } & RequestPart)) & {
  /** Counts from 1 in each tab. An input whose number has already arrived is dropped. */
  readonly id?: number;
  /** A login that the page makes by itself, which never displaces another connection. */
  readonly automatic?: boolean;
};

/** The engine paces these, and answers each with one prompt. */
export const isInput = (message: PageMessage): message is InputMessage =>
  ["line", "command", "login", "request"].includes(message.type);

export type PageMessage =
  | Hello
  | InputMessage
  | { readonly type: "menu"; readonly text: string }
  | { readonly type: "complete"; readonly text: string }
  | { readonly type: "feeds"; readonly feeds: readonly string[] }
  | { readonly type: "ping" };

export interface LoginWay {
  readonly word: string;
  readonly summary: string;
  readonly parts: readonly { readonly prompt: string; readonly secret?: boolean }[];
}

export interface Welcome {
  readonly type: "welcome";
  readonly token: string;
  readonly resumed: boolean;
  /** The `id` of the last line that this session took from this tab. Later ones can be sent again. */
  readonly received: number;
  readonly title: string;
  readonly lineLength: number;
  readonly logins: readonly LoginWay[];
  /** The last `Remember` that this session sent to this tab. */
  readonly remember?: Credentials;
  /** The server's time, in milliseconds since 1970. */
  readonly now: number;
}

export interface PromptState {
  readonly text: string;
  readonly secret?: boolean;
  /** An editor is open, and this is what is being written in it. */
  readonly writing?: string;
}

export interface Player {
  readonly name: string;
  readonly colour: boolean;
  readonly screenReader: boolean;
  readonly guest: boolean;
}

export interface OutputMessage {
  readonly type: "output";
  /** Counts from 1 in each session. */
  readonly n: number;
  /** Markup, as `spans` reads it. */
  readonly text: string;
  readonly prompt?: PromptState;
  readonly refused?: boolean;
  /** The `id` of the line that this is the reply to. */
  readonly answers?: number;
  /** With `answers`: what a request asked for. It is not sent again after a break. */
  readonly result?: Part;
  /** With `answers`: whether that line may hold a password. */
  readonly secret?: boolean;
  /** With `secret`: how many of the line's first words may still be shown. */
  readonly openWords?: number;
  /** With `prompt`: the starts of the next typed line after which the rest is secret. */
  readonly secretStarts?: readonly string[];
  /** On an output that is sent again: the feeds of state that first came with it. */
  readonly omitted?: readonly string[];
  /** Comes with each prompt after login. */
  readonly player?: Player;
  readonly data?: readonly (readonly [name: string, value: unknown])[];
}

export interface Completions {
  readonly type: "completions";
  /** The line that was asked about. */
  readonly text: string;
  readonly fragment: string;
  readonly candidates: readonly string[];
}

export interface MenuMessage {
  readonly type: "menu";
  /** The ospec that was asked about. */
  readonly text: string;
  /** Absent if the player cannot see it. */
  readonly menu?: Menu;
}

export interface Goodbye {
  readonly type: "goodbye";
  readonly reason: "quit" | "replaced" | "removed" | "stopping" | "refused";
  readonly text?: string;
}

/** What to log in with after a restart. It holds no password, and is never sent again to a reloaded page. */
export interface Remember extends Credentials {
  readonly type: "remember";
}

export type ServerMessage =
  | Welcome
  | Remember
  | OutputMessage
  | Completions
  | MenuMessage
  | Goodbye
  | { readonly type: "front"; readonly front: Front }
  | { readonly type: "pong" };

const isAbsentOr = (type: string, value: unknown): boolean => value === undefined || typeof value === type;

const MAX_FEEDS = 100;
const areFeeds = (feeds: unknown = []): boolean =>
  Array.isArray(feeds) &&
  feeds.length <= MAX_FEEDS &&
  feeds.every((name) => typeof name === "string" && name.length <= 100);

const MAX_VALUES = 20;
const areValues = (values: unknown): boolean =>
  Array.isArray(values) && values.length <= MAX_VALUES && values.every((value) => typeof value === "string");

function fits({
  type,
  text,
  tab,
  resume,
  seen,
  feeds,
  front,
  id,
  way,
  values,
  name,
  at,
}: Record<string, unknown>): boolean {
  switch (type) {
    case "hello":
      return (
        isAbsentOr("string", tab) &&
        isAbsentOr("string", resume) &&
        isAbsentOr("number", seen) &&
        isAbsentOr("string", front) &&
        areFeeds(feeds)
      );
    case "feeds":
      return Array.isArray(feeds) && areFeeds(feeds);
    case "login":
      return typeof way === "string" && areValues(values) && isAbsentOr("number", id);
    case "request":
      return (
        typeof name === "string" &&
        typeof text === "string" &&
        isAbsentOr("number", at) &&
        isAbsentOr("number", id)
      );
    case "line":
    case "command":
    case "complete":
    case "menu":
      return typeof text === "string" && isAbsentOr("number", id);
    default:
      return type === "ping";
  }
}

/** Nothing, for text that is not one of the page's messages. */
export function readPageMessage(json: string): PageMessage | undefined {
  try {
    const message = JSON.parse(json);
    return fits(message) ? message : undefined;
  } catch {
    return undefined;
  }
}
