import type { Turn } from "../actions/turn.js";
import { obey, obeyControl } from "../commands/lines.js";
import type { Menu } from "../commands/menu/messages.js";
import { reports } from "../commands/messages.js";
import { obeyRequest } from "../commands/requests.js";
import { SETTINGS, type Settings } from "../commands/settings.js";
import { questionOf, remindOfMode } from "../parser/modes.js";
import { speaking } from "../text/language.js";
import type { Markup } from "../text/markup.js";
import type { Refusal } from "../validation/check.js";
import { isRefusal } from "../validation/check.js";
import { crashed, scriptTooWordy } from "../validation/engine.js";
import { BY_ENGINE } from "../world/cause.js";
import type { Entity } from "../world/entity.js";
import type { Client, Completion, Connection, Control, Prompt } from "./client.js";
import { ClientWriter } from "./client-writer.js";
import { CommandRate } from "./command-rate.js";
import { Completer } from "./completer.js";
import type { Engine } from "./engine.js";
import { FollowUpQueue } from "./follow-ups.js";
import { type Input, LineQueue } from "./line-queue.js";
import { Lobby } from "./login/lobby.js";
import { says } from "./login/messages.js";
import { type Admission, logInWhilePlaying } from "./login/methods.js";
import { enter, leave } from "./login/presence.js";
import type { PlayerRecipient, SessionHandle } from "./player-recipient.js";
import { type PendingOutput, RECIPIENT } from "./recipient.js";
import type { TurnResult } from "./runner.js";
import type { Runnable } from "./scheduler.js";
import { openWords, secretStarts } from "./secrecy.js";

const NO_SETTINGS: Settings = {};
/** How many turns' worth of text one script may make. */
const TURNS_OF_TEXT = 4;

const lineOf = (input: Input): string =>
  typeof input === "string" ? input : "command" in input ? input.command : "";

const isRequest = (input: Input): input is Extract<Input, { request: unknown }> =>
  typeof input !== "string" && "request" in input;

function act(turn: Turn, input: Input): void {
  if (typeof input === "string") obey(turn, input);
  else if ("command" in input) obeyControl(turn, input.command);
  else if ("request" in input) turn.attempt(() => obeyRequest(turn, input.request, input.answer));
  else turn.attempt(() => logInWhilePlaying(turn, input.login));
}

/** One connection: its lines wait their turn, and each gets exactly one reply with a prompt. */
export class Session implements Connection, SessionHandle, Runnable {
  lastActive: number;
  slowUntil: number | undefined;
  /** Hears of each line once it has been answered. One that must not be kept is empty. `record` sets it. */
  onAnswer: ((line: string, reply: Markup, prompt: Prompt) => void) | undefined;
  /** Hears that a script has begun to wait, for whoever moves the clock. */
  onPause: ((milliseconds: number) => void) | undefined;
  #recipient: PlayerRecipient | undefined;
  #lobby: Lobby | undefined;
  readonly #lines: LineQueue;
  readonly #followUps: FollowUpQueue;
  readonly #writer: ClientWriter;
  /** Scheduled, or waiting for a turn, a timer or slow work. */
  #busy = false;
  #closed = false;
  #onIdle: (() => void)[] = [];
  #cancelLoginTimer: (() => void) | undefined;
  readonly #rate: CommandRate | undefined;
  #completer: Completer | undefined;

  /** With an `admission`, the connection is trusted: it skips the lobby and has no limit on its rate. */
  constructor(
    private readonly engine: Engine,
    readonly client: Client,
    admission?: Admission,
  ) {
    const { clock, world, options } = engine;
    this.#writer = new ClientWriter(client, engine.scheduler);
    this.#followUps = new FollowUpQueue(engine.runner, clock);
    this.#lines = new LineQueue(world.limits);
    this.lastActive = clock.now();
    if (options.rateLimit !== false && !admission)
      this.#rate = new CommandRate(world.limits, engine.guestRates, this.lastActive);
    if (!admission) {
      this.slowUntil = 0;
      this.#lobby = new Lobby(engine, client);
      this.#cancelLoginTimer = clock.after(world.limits.loginSeconds * 1000, () =>
        this.end("removed", says.tooSlow()),
      );
    }
    this.#busy = true;
    this.#writer.startReply(false).text = speaking(world, () => this.#lobby?.greeting() ?? "");
    // Later, so that a transport has its Connection before any output.
    engine.scheduler.add({
      step: () => speaking(world, () => (admission ? this.#admit(admission) : this.#answer())),
    });
  }

  /** Its character, unless a newer connection has taken that over. */
  get #player(): Entity | undefined {
    return this.#recipient && this.#recipient.who.get(RECIPIENT) === this.#recipient
      ? this.#recipient.who
      : undefined;
  }

  get name(): string | undefined {
    return this.#recipient?.who.name;
  }

  get settings(): Settings {
    return this.#recipient?.who.get(SETTINGS) ?? NO_SETTINGS;
  }

  get backlog(): number {
    return this.#lines.length;
  }

  input(line: string): void {
    this.#queue(line);
  }

  control(control: Control): void {
    this.#queue(control);
  }

  #queue(input: Input): void {
    if (this.#closed) return;
    if (this.#followUps.isPaused && /^\s*stop\s*$/i.test(lineOf(input))) {
      this.#followUps.abandon();
      speaking(this.engine.world, () => this.#answer());
    }
    speaking(this.engine.world, () => this.#lines.push(input));
    this.#schedule();
  }

  complete(line: string): Completion {
    return this.#lazyCompleter.complete(this.#player, line);
  }

  menu(ospec: string): Menu | undefined {
    return this.#lazyCompleter.menu(this.#player, ospec);
  }

  get #lazyCompleter(): Completer {
    this.#completer ??= new Completer(this.engine, this.#rate !== undefined);
    return this.#completer;
  }

  holdsSecret(line: string): boolean {
    return this.#openWords(line) !== undefined;
  }

  get secretStarts(): readonly string[] {
    return this.#lobby?.secretStarts ?? (this.#player ? secretStarts(this.#player) : [""]);
  }

  /** How many words of the next input may be shown, or nothing if it holds no secret. */
  #openWords(input: Input): number | undefined {
    if (typeof input !== "string" && "login" in input) return 0;
    const line = lineOf(input);
    if (this.#player) return openWords(this.#player, line, typeof input === "string");
    return this.#lobby ? this.#lobby.openWords(line) : 0;
  }

  refresh(): void {
    const recipient = this.#recipient;
    recipient?.forgetFeeds();
    if (this.#player && recipient?.wantsFeeds) this.engine.runner.run({ recipient, work: () => {} });
  }

  idle(): Promise<void> {
    return this.#closed || !this.#busy
      ? Promise.resolve()
      : new Promise((resolve) => this.#onIdle.push(resolve));
  }

  disconnect(): void {
    if (this.#closed) return;
    this.#closed = true;
    this.#lines.clear();
    this.#writer.discard();
    this.#cancelLoginTimer?.();
    this.#followUps.abandon();
    this.engine.sessions.delete(this);
    if (this.#recipient) leave(this.engine, this.#recipient);
    for (const resolve of this.#onIdle.splice(0)) resolve();
  }

  end(reason: Parameters<Client["close"]>[0], farewell?: string): void {
    if (this.#closed) return;
    this.#writer.sendFarewell(farewell ?? "");
    this.disconnect();
    this.client.close(reason);
  }

  receive(pending: PendingOutput): void {
    if (this.#closed) return;
    this.#writer.add(pending);
    if (this.#followUps.isPaused) this.#writer.sendWhilePaused();
  }

  step(): void {
    speaking(this.engine.world, () => this.#step());
  }

  #step(): void {
    if (this.#closed) return;
    const recipient = this.#recipient;
    const actor = this.#player;
    // Another login is taking over, but may yet be undone.
    if (recipient && !actor) return void this.engine.committer.drained().then(() => this.#resume(0));
    if (this.engine.isStopping) return;
    const followUp = this.#followUps.next;
    if (followUp?.pause && followUp.actor === actor) {
      this.#writer.sendWhilePaused();
      recipient?.catchUpFeeds();
      this.#followUps.pause(() => this.#resume(0));
      this.onPause?.(followUp.pause);
      return;
    }
    const now = this.engine.clock.now();
    // Each step of a player's own script counts as a command, or a loop would be a way round the limit.
    const isCommand = !followUp || (followUp.step && followUp.actor === actor);
    const wait = isCommand && this.#rate?.take(actor, now);
    if (wait) this.#resume(wait);
    else if (followUp) {
      this.#followUps.removeNext();
      const hasSequel = this.#followUps.next !== undefined;
      this.engine.runner.follow(followUp, { actor, recipient, hasSequel, done: this.#turnDone });
    } else this.#takeLine(now, actor, recipient);
  }

  #takeLine(now: number, actor: Entity | undefined, recipient: PlayerRecipient | undefined): void {
    this.lastActive = now;
    const input = this.#lines.take();
    const reply = this.#writer.startReply(this.onAnswer !== undefined);
    if (typeof input !== "string" && isRefusal(input)) {
      this.#answer(input);
      return;
    }
    if (this.client.echoes || this.client.wantsEvents || this.onAnswer) {
      reply.openWords = this.#openWords(input);
      reply.secret = reply.openWords !== undefined;
    }
    if (this.onAnswer) {
      // A transcript has only typed lines, so a control that is used in an editor would replay as part of the text.
      const isUntypable = typeof input !== "string" && actor && questionOf(actor)?.prompt;
      reply.line = reply.secret || isUntypable ? "" : lineOf(input);
    }
    if (!actor) return void (isRequest(input) ? this.#answer() : this.#askLobby(input));
    this.engine.runner.run({
      actor,
      recipient,
      work: (ctx) => (this.#player ? act(ctx.as(actor), input) : undefined),
      done: this.#turnDone,
    });
  }

  #resume(wait: number): void {
    if (wait) this.engine.clock.after(wait, () => this.engine.scheduler.add(this));
    else this.engine.scheduler.add(this);
  }

  #schedule(): void {
    if (this.#busy || !this.#lines.length) return;
    this.#busy = true;
    this.engine.scheduler.add(this);
  }

  async #askLobby(input: Exclude<Input, { request: unknown }>): Promise<void> {
    const verdict = await this.#lobby?.answer(input).catch((error: unknown) => {
      this.engine.log.error("login", "A login failed.", { error });
      return crashed();
    });
    if (verdict === "quit") this.end("quit", reports.goodbye());
    else if (typeof verdict === "string") {
      this.receive({ text: verdict });
      this.#answer();
    } else if (!verdict || isRefusal(verdict)) this.#answer(verdict);
    else this.#admit(verdict);
  }

  #admit(admission: Admission): void {
    if (this.#closed) return;
    enter(this.engine, this, admission, (recipient, result) => {
      this.#recipient = recipient;
      if (recipient && this.#closed) leave(this.engine, recipient);
      if (recipient) {
        this.#cancelLoginTimer?.();
        this.#lobby = undefined;
        const again = this.client.remember && admission.again?.();
        if (again) this.client.remember?.(again);
      }
      if (recipient && questionOf(recipient.who)) {
        // It comes after all else that greets the player, just above the prompt.
        const reminder = { actor: recipient.who, cause: BY_ENGINE, step: remindOfMode };
        this.#turnDone({ ...result, followUps: [...result.followUps, reminder] });
      } else if (recipient || this.#lobby) this.#turnDone(result);
      else {
        this.#writer.refuse(result.failure ?? crashed());
        this.end("removed");
      }
    });
  }

  /** After each turn of a reply: charges its cost, then goes on to its follow-ups or sends the prompt. */
  readonly #turnDone = ({ failure, refused, followUps, toldOthers = 0 }: TurnResult): void => {
    const { reply } = this.#writer;
    if (!failure) this.#followUps.addFirst(followUps, this.#recipient?.who);
    if (!reply) return void this.#followUps.abandon();
    reply.refused ||= refused;
    this.#rate?.chargeForText(this.#player, toldOthers);
    const isTooLong = reply.totalSize > TURNS_OF_TEXT * this.engine.world.limits.turnText;
    const stop = failure ?? (isTooLong && this.#followUps.next ? scriptTooWordy() : undefined);
    if (stop) this.#followUps.abandon();
    if (this.#followUps.next) this.engine.scheduler.add(this);
    else if (!this.#recipient?.owesState) this.#answer(stop);
    else
      this.engine.runner.run({ recipient: this.#recipient, work: () => {}, done: () => this.#answer(stop) });
  };

  #answer(refusal?: Refusal): void {
    const { reply } = this.#writer;
    if (!reply) return;
    if (refusal) this.#writer.refuse(refusal);
    const prompt = this.#lobby?.prompt ?? this.#recipient?.prompt ?? { text: "> " };
    if (reply.line !== undefined) this.onAnswer?.(reply.line, reply.text, prompt);
    this.#writer.finishReply(prompt);
    if (!this.#lobby) this.engine.meter.commands.record(performance.now() - reply.startedAt);
    this.#busy = false;
    this.#schedule();
    if (!this.#busy && this.#onIdle.length) for (const resolve of this.#onIdle.splice(0)) resolve();
  }
}
