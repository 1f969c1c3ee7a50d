// What crosses the WebSocket, as JSON. The page reads this file too, so it imports nothing.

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
}

export type PageMessage =
  | Hello
  /** A login that the page makes by itself is `automatic`, and never displaces another connection. */
  | { readonly type: "line"; readonly text: string; readonly automatic?: boolean }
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
}

export interface OutputMessage {
  readonly type: "output";
  /** Counts from 1 in each session. */
  readonly n: number;
  /** Markup, as `spans` reads it. */
  readonly text: string;
  readonly prompt?: PromptState;
  readonly refused?: boolean;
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

export interface Goodbye {
  readonly type: "goodbye";
  readonly reason: "quit" | "replaced" | "removed" | "stopping" | "refused";
  readonly text?: string;
}

export type ServerMessage = Welcome | OutputMessage | Completions | Goodbye | { readonly type: "pong" };

const isAbsentOr = (type: string, value: unknown): boolean => value === undefined || typeof value === type;

/** Nothing, for text that is not one of the page's messages. */
export function readPageMessage(json: string): PageMessage | undefined {
  try {
    const message = JSON.parse(json);
    const { type, text, tab, resume, seen } = message;
    const fits =
      type === "hello"
        ? isAbsentOr("string", tab) && isAbsentOr("string", resume) && isAbsentOr("number", seen)
        : type === "ping" || ((type === "line" || type === "complete") && typeof text === "string");
    return fits ? message : undefined;
  } catch {
    return undefined;
  }
}
