import { LAST_REFUSAL } from "../../actions/turn.js";
import type { Prompt } from "../../engine/client.js";
import type { Clock } from "../../engine/clock.js";
import type { Session } from "../../engine/session.js";
import { contextOf } from "../../ospec/context.js";
import { INTERPRETERS } from "../../parser/interpreters.js";
import { questionOf } from "../../parser/modes.js";
import { cleanLines, plain } from "../../text/markup.js";
import { UserError } from "../../user-error.js";
import { roleOf } from "../../world/accounts.js";
import type { Entity } from "../../world/entity.js";
import { World } from "../../world/world.js";
import { ofRecordings } from "../messages.js";
import { escaped, LONGEST_WAIT, readInto } from "./format.js";
import { replay, replyLines, writtenPrompt } from "./replay.js";

const MAX_COMMANDS = 2000;
const MAX_CHARACTERS = 2_000_000;
const MENTIONS_RECORD = /(?:^|;)\s*record(?:\s|$)/i;

interface Exchange {
  /** Whole seconds since the one before. */
  readonly pause: number;
  readonly lines: readonly string[];
}

interface Replayable {
  readonly text: string;
  /** The commands that a fresh world answers otherwise than this one did. */
  readonly changed: readonly string[];
}

/** What one player types and reads from now on. */
export class Recording {
  #isFull = false;
  readonly #header: string[];
  readonly #exchanges: Exchange[] = [];
  #characters = 0;
  #prompt: Prompt;
  #time: number;

  /** `world` is written as the transcript's `@world`. */
  constructor(
    private readonly session: Session,
    private readonly who: Entity,
    private readonly clock: Clock,
    world?: string,
  ) {
    const room = who.outermost;
    const asking = questionOf(who)?.prompt;
    // A new character is asked its questions in a room that no file defines, and that a fresh world makes again.
    const isAsked = asking !== undefined && !who.world.blueprint(room.path);
    const place = isAsked ? " asked" : room.path === who.world.definitions.start ? "" : ` in ${room.path}`;
    const role = roleOf(who) === "player" ? "" : ` ${roleOf(who)}`;
    this.#header = [...(world ? [`@world ${world}`] : []), `@join ${who.name}${role}${place}`];
    this.#prompt = { text: isAsked ? asking : `${contextOf(who)}> ` };
    this.#time = clock.now();
    session.onAnswer = (line, reply, prompt) => this.#hear(line, plain(reply), prompt);
  }

  get length(): number {
    return this.#exchanges.length;
  }

  stop(): void {
    this.session.onAnswer = undefined;
  }

  /** Just as it was played. */
  text(withPauses = true): string {
    const lines = this.#exchanges.flatMap(({ pause, lines }) =>
      withPauses && pause ? [`@wait ${Math.min(pause, LONGEST_WAIT / 1000)}s`, ...lines] : lines,
    );
    return `${[...this.#header, ...lines].join("\n")}\n`;
  }

  /** As a fresh world answers it, which is what a test will see; and what its maker should know of that. */
  async finished(areas: string | undefined): Promise<{ text: string; remarks: string[] }> {
    const remarks = this.#isFull ? [ofRecordings.full({ count: this.length })] : [];
    try {
      const { text, changed } = await this.#replayable(areas);
      if (changed.length) {
        remarks.push(ofRecordings.differs({ count: changed.length, first: changed[0] }));
      }
      return { text, remarks };
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      return {
        text: this.text(),
        remarks: [...remarks, ofRecordings.notReplayed({ reason: cleanLines(error.message) })],
      };
    }
  }

  /** The pauses are kept only if they matter. */
  async #replayable(areas: string | undefined): Promise<Replayable> {
    const { latest } = World;
    try {
      const brisk = await this.#replay(this.text(false), areas);
      const paused = brisk.changed.length ? await this.#replay(this.text(), areas) : brisk;
      return paused.changed.length < brisk.changed.length ? paused : brisk;
    } finally {
      World.latest = latest;
    }
  }

  async #replay(text: string, areas: string | undefined): Promise<Replayable> {
    const played = (await replay(readInto({ steps: [] }, text.split("\n")), areas)).slice(1);
    return {
      text: `${[...this.#header, ...played.flatMap(({ actual }) => actual)].join("\n")}\n`,
      changed: played.flatMap(({ agreed, step: { action } }) =>
        !agreed && action.kind === "type" ? action.line : [],
      ),
    };
  }

  #hear(line: string, reply: string, prompt: Prompt): void {
    const before = this.#prompt;
    this.#prompt = prompt;
    // A line that is no command may be a password typed at the wrong moment, or after a misspelt verb.
    const refusal = this.who.get(LAST_REFUSAL);
    const isSlip = refusal?.cause === "unknown-verb" && reply.includes(plain(refusal.message));
    const interpreters = this.who.world.registry(INTERPRETERS).all();
    const isSecret = interpreters.some((each) => each.holdsSecret?.(this.who, line));
    const isWithheld = isSlip || MENTIONS_RECORD.test(line) || isSecret;
    if (!line.trim() || (isWithheld && !before.takesProse)) return;
    this.#characters += line.length + reply.length;
    this.#isFull ||= this.length >= MAX_COMMANDS || this.#characters > MAX_CHARACTERS;
    if (this.#isFull) return;
    const pause = Math.max(0, Math.floor((this.clock.now() - this.#time) / 1000));
    this.#time += pause * 1000;
    const lines = [
      `${writtenPrompt(before.text)}${line.trim()}`,
      ...replyLines(reply, prompt.text).map(escaped),
    ];
    this.#exchanges.push({ pause, lines });
  }
}
