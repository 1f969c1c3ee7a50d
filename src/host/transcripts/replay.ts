import { arrivalRoom, showArrival } from "../../commands/travel.js";
import { fold } from "../../text/grammar.js";
import { UserError } from "../../user-error.js";
import type { Player } from "../embedding/player.js";
import { type RunningWorld, runWorld } from "../embedding/run-world.js";
import { agrees } from "./compare.js";
import {
  type Action,
  escaped,
  isPlainPrompt,
  type Step,
  type Transcript,
  TranscriptError,
} from "./format.js";

const DEFAULT_NAME = "Traveller";
const ANY_PROMPT = "> ";

export interface Played {
  readonly step: Step;
  /** The step as it should be written, its head included. */
  readonly actual: readonly string[];
  readonly agreed: boolean;
  /** What the engine logged as errors meanwhile. */
  readonly errors: readonly string[];
}

/** Blank lines and spaces at the end of a line count for nothing, as editors do not keep them. */
export const linesOf = (text: string): string[] =>
  text
    .split("\n")
    .map((line) => line.trimEnd())
    .filter(Boolean);

/** A question with a prompt of its own is written as a line of output, and its answer after "> ". */
export const writtenPrompt = (prompt: string): string => (isPlainPrompt(prompt) ? prompt : ANY_PROMPT);
export const replyLines = (text: string, prompt: string | undefined): string[] =>
  linesOf(prompt === undefined || isPlainPrompt(prompt) ? text : `${text}\n${prompt}`);

class Cast {
  readonly #players = new Map<string, Player>();
  readonly #roles = new Map<string, Transcript["role"]>();

  constructor(
    private readonly running: RunningWorld,
    private readonly transcript: Transcript,
  ) {}

  async play(step: Step): Promise<Omit<Played, "errors">> {
    const { action, expected } = step;
    let { head } = step;
    let promptAgrees = true;
    let reader: Player | undefined;
    let own: string[] = [];
    if (action.kind === "type") {
      reader = this.#players.get(this.#keyOf(action.who)) ?? (await this.#joinUnseen(action.who));
      if (reader.prompt === undefined) throw new UserError(`${reader.name} has left, and must @join again.`);
      const prompt = writtenPrompt(reader.prompt);
      promptAgrees = action.prompt === ANY_PROMPT || action.prompt === prompt;
      head = `${action.who ? `[${action.who}] ` : ""}${prompt}${action.line}`.trimEnd();
      const reply = await reader.send(action.line);
      own = replyLines(reply.text, reply.prompt);
    } else if (action.kind === "join") [reader, own] = await this.#join(action);
    else {
      await (action.kind === "leave" ? this.#leave(action.who) : this.running.wait(action.milliseconds));
      reader = this.#players.get(this.#keyOf(undefined));
    }
    const output = [...own, ...this.#overheard(reader)].map(escaped);
    const isUnchecked = (action.kind === "join" || action.kind === "leave") && !expected.length;
    const agreed = isUnchecked || (promptAgrees && agrees(expected, output));
    return { step, actual: head === undefined ? output : [head, ...output], agreed };
  }

  #keyOf(who: string | undefined): string {
    return fold(who ?? this.transcript.name ?? this.#players.keys().next().value ?? DEFAULT_NAME);
  }

  async #join({ who, role, asked, room }: Extract<Action, { kind: "join" }>): Promise<[Player, string[]]> {
    const key = this.#keyOf(who);
    const isFirst = !this.#players.size;
    this.#roles.set(key, role ?? this.#roles.get(key) ?? (isFirst ? this.transcript.role : undefined));
    const player = await this.running.join(key, { role: this.#roles.get(key), asked });
    this.#players.set(key, player);
    if (room === undefined) return [player, linesOf(player.arrival.text)];
    const place = this.running.world.find(fold(room));
    if (!place?.isRoom) throw new UserError(`There is no room ${room}.`);
    await this.running.turn((ctx) => {
      ctx.world.move(player.entity, arrivalRoom(ctx.as(player.entity), place) ?? place);
      showArrival(ctx.as(player.entity));
    });
    return [player, []];
  }

  async #joinUnseen(who: string | undefined): Promise<Player> {
    const [player] = await this.#join({ kind: "join", who });
    this.#overheard(player);
    return player;
  }

  async #leave(who: string): Promise<void> {
    const player = this.#players.get(fold(who));
    if (player?.prompt === undefined) throw new UserError(`${who} is not playing, and so cannot leave.`);
    await player.leave();
  }

  /** What the reader has heard, and then, after their names, what each of the others has. */
  #overheard(reader: Player | undefined): string[] {
    const others = [...this.#players.values()].filter((player) => player !== reader);
    return [
      ...linesOf(reader?.heard().text ?? ""),
      ...others.flatMap((other) => linesOf(other.heard().text).map((line) => `[${other.name}] ${line}`)),
    ];
  }
}

/** Plays a transcript in a fresh world made from `areas`. */
export async function replay(transcript: Transcript, areas: string | undefined): Promise<Played[]> {
  const errors: string[] = [];
  const error = (_: string, message: string, details?: Record<string, unknown>): void => {
    const cause = details?.error;
    errors.push(`${message} ${(cause instanceof Error ? cause.stack : cause) ?? ""}`.trimEnd());
  };
  const { seed, now, steps } = transcript;
  const running = await runWorld({ areas, seed, now, log: { info() {}, warn() {}, error } });
  const cast = new Cast(running, transcript);
  const played: Played[] = [];
  try {
    for (const step of steps) {
      const result = await cast.play(step).catch((fault: unknown) => {
        throw fault instanceof UserError ? new TranscriptError(fault.message, step.start) : fault;
      });
      played.push({ ...result, errors: errors.splice(0) });
    }
  } finally {
    await running.close();
  }
  return played;
}
