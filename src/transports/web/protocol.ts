// What crosses the WebSocket, as JSON. The page reads this file too, so it imports only types.
import type { Menu } from "../../commands/menu/messages.js";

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
  /** The feeds to send, in place of the usual three. */
  readonly feeds?: readonly string[];
}

export interface Line {
  readonly type: "line";
  readonly text: string;
  /** Counts from 1 in each tab. A line whose number has already arrived is dropped. */
  readonly id?: number;
  /** A login that the page makes by itself, which never displaces another connection. */
  readonly automatic?: boolean;
}

export type PageMessage =
  | Hello
  | Line
  | { readonly type: "menu"; readonly text: string }
  | { readonly type: "complete"; readonly text: string }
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
  /** The server's time, in milliseconds since 1970. */
  readonly now: number;
}

export interface PromptState {
  readonly text: string;
  readonly secret?: boolean;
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

export type ServerMessage =
  Welcome | OutputMessage | Completions | MenuMessage | Goodbye | { readonly type: "pong" };

const isAbsentOr = (type: string, value: unknown): boolean => value === undefined || typeof value === type;

const MAX_FEEDS = 100;
const areFeeds = (feeds: unknown = []): boolean =>
  Array.isArray(feeds) &&
  feeds.length <= MAX_FEEDS &&
  feeds.every((name) => typeof name === "string" && name.length <= 100);

/** Nothing, for text that is not one of the page's messages. */
export function readPageMessage(json: string): PageMessage | undefined {
  try {
    const message = JSON.parse(json);
    const { type, text, tab, resume, seen, feeds, id } = message;
    const fits =
      type === "hello"
        ? isAbsentOr("string", tab) &&
          isAbsentOr("string", resume) &&
          isAbsentOr("number", seen) &&
          areFeeds(feeds)
        : type === "ping" ||
          (["line", "complete", "menu"].includes(type) &&
            typeof text === "string" &&
            isAbsentOr("number", id));
    return fits ? message : undefined;
  } catch {
    return undefined;
  }
}
