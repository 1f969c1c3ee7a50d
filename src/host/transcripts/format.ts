// The text of a transcript, read into steps. docs/build/testing.md describes it.

import { seconds } from "../../text/durations.js";
import { UserError } from "../../user-error.js";
import type { AccountRole } from "../../world/accounts.js";

export type Action =
  | { readonly kind: "type"; readonly who?: string; readonly prompt: string; readonly line: string }
  | {
      readonly kind: "join";
      readonly who?: string;
      readonly role?: AccountRole;
      readonly asked?: boolean;
      readonly room?: string;
    }
  | { readonly kind: "leave"; readonly who: string }
  | { readonly kind: "wait"; readonly milliseconds: number };

export interface Step {
  readonly action: Action;
  /** The line that states the action. Text at the very top is a first arrival, and has none. */
  readonly head: string | undefined;
  readonly expected: string[];
  /** The lines of the file that it fills, from 0, with `end` left out. */
  readonly start: number;
  end: number;
}

export interface Transcript {
  world?: string;
  seed?: number;
  now?: number;
  /** Who types where no name is given, unless someone joins first. */
  name?: string;
  role?: AccountRole;
  /** A world made of these files, by relative name. */
  files?: ReadonlyMap<string, string>;
  readonly steps: Step[];
}

/** A fault in how a transcript is written. `line` is from 0. */
export class TranscriptError extends UserError {
  constructor(
    message: string,
    readonly line: number,
  ) {
    super(message);
  }
}

export const ANY_LINES = "...";
/** Only a later step of a context can hold a space, so few sentences read as a prompt. */
const TYPED =
  /^(?:\[([^\s\]]+)\] )?((?:[^\s<>"=\\-][^\s<>"]*?(?:[.,(](?! )[^<>"]*[^\s<>"=-])?)?)>(?: (.*))?$/;
const LONGEST_PROMPT = 1100;
const COMMENT = /^#(?: |$)/;
const DIRECTIVE = /^@([a-z]+)(?:\s+(.*))?$/;
export const LONGEST_WAIT = seconds("30d") * 1000;

function readTyped(text: string): Action | undefined {
  const end = text.indexOf(">");
  const found = end >= 0 && end < LONGEST_PROMPT ? TYPED.exec(text) : null;
  return found ? { kind: "type", who: found[1], prompt: `${found[2]}> `, line: found[3] ?? "" } : undefined;
}

/** Whether a command can be written after this prompt and be read back. */
export const isPlainPrompt = (prompt: string): boolean => {
  const action = readTyped(`${prompt}x`);
  return action?.kind === "type" && action.prompt === prompt;
};

/** A line of output, with a backslash in front if it would read as anything else. */
export const escaped = (line: string): string =>
  /^(?:\\|\s*(?:```|~~~))/.test(line) ||
  line === ANY_LINES ||
  COMMENT.test(line) ||
  DIRECTIVE.test(line) ||
  readTyped(line)
    ? `\\${line}`
    : line;

export const isComment = (line: string): boolean => COMMENT.test(line);

export const isRole = (word: string): word is AccountRole => /^(?:player|author|builder|admin)$/.test(word);

function readWait(text: string): number | undefined {
  const milliseconds = /^\d+(?:\.\d+)? ?ms(?:ec)?s?$/.test(text)
    ? Number.parseFloat(text)
    : seconds(text) * 1000;
  return milliseconds <= LONGEST_WAIT ? Math.round(milliseconds) : undefined;
}

/** Sets `world`, `seed` or `clock`. Returns false for any other name. */
export function applySetting(transcript: Transcript, name: string, value: string, line: number): boolean {
  if (!/^(?:world|seed|clock)$/.test(name)) return false;
  const fault = (message: string): TranscriptError => new TranscriptError(message, line);
  if (transcript.steps.length) throw fault(`The ${name} must be set before anything is played.`);
  if (name === "world") {
    if (!value) throw fault("Name the world's folder, relative to this file.");
    transcript.world = value;
  } else if (name === "seed") {
    if (!/^\d{1,9}$/.test(value)) throw fault("A seed is a whole number of up to nine digits.");
    transcript.seed = Number(value);
  } else {
    const isIso = /^\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d)?Z?$/.test(value);
    transcript.now = isIso ? Date.parse(value.replace(/Z?$/, "Z")) : Number.NaN;
    if (Number.isNaN(transcript.now)) throw fault("A clock is set in UTC, like 2001-01-01T12:00.");
  }
  return true;
}

function readDirective(name: string, value: string, line: number): Action {
  const fault = (message: string): TranscriptError => new TranscriptError(message, line);
  if (name === "wait") {
    const milliseconds = readWait(value);
    if (milliseconds === undefined) throw fault("A wait is like 500ms, 30s, 5m, 2h or 1d, up to 30d.");
    return { kind: "wait", milliseconds };
  }
  if (name === "leave") {
    if (!/^\S+$/.test(value)) throw fault("Write @leave NAME.");
    return { kind: "leave", who: value };
  }
  if (name !== "join")
    throw fault(`There is no @${name}. There are @join, @leave, @wait, @world, @seed and @clock.`);
  const [, who, role, asked, room] =
    /^(\S+)(?: +(player|author|builder|admin))?( +asked)?(?: +in +(\/.+))?$/.exec(value) ?? [];
  if (!who)
    throw fault(
      "Write @join NAME, and then perhaps author, builder or admin, perhaps asked, and perhaps in /area/room.",
    );
  return { kind: "join", who, role: role as AccountRole | undefined, asked: asked ? true : undefined, room };
}

/** Adds lines to a transcript. `offset` is where in their file they start. */
export function readInto(transcript: Transcript, lines: readonly string[], offset = 0): Transcript {
  const { steps } = transcript;
  let step: Step | undefined;
  for (const [index, raw] of lines.entries()) {
    const text = raw.trimEnd();
    const at = offset + index;
    // A shell's line may introduce the play that follows it.
    if (!text || isComment(text) || (!step && text.startsWith("$ "))) continue;
    const [, name, value = ""] = DIRECTIVE.exec(text) ?? [];
    if (name && applySetting(transcript, name, value, at)) continue;
    const action = name ? readDirective(name, value, at) : readTyped(text);
    if (!action && !step && steps.length) throw new TranscriptError("No command comes before this.", at);
    if (action || !step) {
      step = { action: action ?? { kind: "join" }, head: action && text, expected: [], start: at, end: at };
      steps.push(step);
    }
    if (!action) step.expected.push(text);
    step.end = at + 1;
  }
  return transcript;
}
