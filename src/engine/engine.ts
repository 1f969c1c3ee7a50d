import { setImmediate as nextRound } from "node:timers/promises";
import { LOG, type Log, SERVER, SESSIONS, type Sessions } from "../actions/services.js";
import type { TurnContext } from "../actions/turn.js";
import { FEEDS } from "../commands/feed.js";
import type { Module } from "../commands/module.js";
import { areaOf } from "../world/blueprint.js";
import { BUDGETS } from "../world/budgets.js";
import { THINGS } from "../world/census.js";
import type { Entity } from "../world/entity.js";
import { GUEST } from "../world/fields.js";
import { addressQuota } from "../world/quotas.js";
import { SAVED_BYTES } from "../world/saved-bytes.js";
import type { World } from "../world/world.js";
import type { Client, Connection, Host, Login } from "./client.js";
import { type Clock, systemClock } from "./clock.js";
import { Committer, type Store } from "./committer.js";
import { FeedTurns } from "./feed-turns.js";
import { FEED_WAKER } from "./followed-feeds.js";
import { GuestRates } from "./guest-rates.js";
import { install } from "./install.js";
import { checkName } from "./login/names.js";
import { tidyAfter } from "./login/presence.js";
import { Meter } from "./metrics/meter.js";
import { PlayerRecipient, type SessionHandle } from "./player-recipient.js";
import { secureRandom, seededRandom } from "./random.js";
import { RECIPIENT } from "./recipient.js";
import { Runner } from "./runner.js";
import { Scheduler } from "./scheduler.js";
import { Session } from "./session.js";
import { subscriber } from "./subscriber.js";

export interface EngineOptions {
  /** It must have been filled, by `populate` or `restore`, before `start` is called. */
  readonly world: World;
  /** Without one, nothing is saved. */
  readonly store?: Store;
  /** The folder that the world's files are in, if it came from one. */
  readonly areas?: string;
  /** A throw-away world, in which anyone may log in as a builder and no file is written. */
  readonly scratch?: boolean;
  readonly guests?: boolean;
  /** Who may `create` an account. Open by default. */
  readonly registration?: "open" | "invite" | "closed";
  readonly rateLimit?: boolean;
  readonly clock?: Clock;
  /** Makes chance repeat, for tests. Without one it cannot be predicted. */
  readonly seed?: number;
  readonly log?: Log;
}

const errorsOnly: Log = {
  info: () => {},
  warn: (_, message) => console.error(message),
  error: (_, message, details) => console.error(message, details?.error ?? ""),
};

const sessionOf = (player: Entity): SessionHandle | undefined => {
  const recipient = player.get(RECIPIENT);
  return recipient instanceof PlayerRecipient ? recipient.session : undefined;
};

const sessionsService: Sessions = {
  end: (player, reason) => sessionOf(player)?.end(reason),
  lastActive: (player) => sessionOf(player)?.lastActive,
  addressOf: (player) => sessionOf(player)?.client.address,
  guestQuotaAt: (address) => addressQuota(subscriber(address)),
};

/** A running world. It joins the parts together; each does its own work. */
export class Engine implements Host {
  readonly world: World;
  readonly clock: Clock;
  readonly log: Log;
  readonly startedAt: number;
  readonly committer: Committer;
  readonly scheduler: Scheduler;
  readonly runner: Runner;
  readonly guestRates: GuestRates;
  readonly meter = new Meter();
  readonly sessions = new Set<Session>();
  readonly #installed = new Map<Module, () => void>();
  /** What is waiting for `start`. There is no such set once the engine has started. */
  #beforeStart: Set<() => void> | undefined = new Set();
  #stopping: Promise<void> | undefined;

  constructor(
    readonly options: EngineOptions,
    modules: (engine: Engine) => readonly Module[],
  ) {
    const { world, store, clock = systemClock, log = errorsOnly, seed } = options;
    this.world = world;
    this.clock = clock;
    this.log = log;
    this.startedAt = clock.now();
    this.guestRates = new GuestRates(world.limits, clock);
    this.committer = new Committer(world, store && this.meter.timing(store), clock, log);
    this.scheduler = new Scheduler(() => this.committer.flush(), clock, world.work);
    const random = seed === undefined ? secureRandom : seededRandom(seed);
    world.random = random;
    this.runner = new Runner(world, this.committer, this.scheduler, clock, random, log);
    world.registry(SESSIONS).add(SESSIONS.name, sessionsService);
    for (const budget of [THINGS, SAVED_BYTES, this.runner.areaTimers.budget])
      world.registry(BUDGETS).add(budget.name, budget);
    world.registry(FEED_WAKER).add(FEED_WAKER.name, new FeedTurns(clock, this.scheduler, this.runner));
    world.registry(LOG).add(LOG.name, log);
    world
      .registry(SERVER)
      .add(SERVER.name, { areas: options.areas, stop: (farewell) => void this.stop(farewell) });
    for (const module of modules(this)) this.install(module);
  }

  /** Runs `action` at the start, or now if that is past. Returns the function that calls it off. */
  onStart(action: () => void): () => void {
    const waiting = this.#beforeStart;
    const run = (): void => action();
    if (waiting) waiting.add(run);
    else run();
    return () => void waiting?.delete(run);
  }

  /** Call this once the world is filled. A module that is uninstalled before then has had no effect on the world. */
  start(): void {
    const { world } = this;
    const waiting = this.#beforeStart ?? [];
    this.#beforeStart = undefined;
    world.journal.settle();
    for (const action of waiting) action();
    // A crash leaves its guests behind.
    for (const player of world.players()) if (player.get(GUEST)) tidyAfter(this, player);
  }

  get title(): string {
    const { areas, start } = this.world.definitions;
    return areas.get(areaOf(start))?.title ?? "ospec-mud";
  }

  /** No new line is taken up once this is so. */
  get isStopping(): boolean {
    return this.#stopping !== undefined;
  }

  get playerCount(): number {
    return this.world.users().length;
  }

  get lineLength(): number {
    return this.world.limits.lineLength;
  }

  get defaultFeeds(): string[] {
    const feeds = this.world.registry(FEEDS).all();
    return feeds.flatMap(({ name, isDefault }) => (isDefault ? name : []));
  }

  /** The modules that are set up, in order. */
  get modules(): Module[] {
    return [...this.#installed.keys()];
  }

  /** Returns the function that uninstalls it. */
  install(module: Module): () => void {
    this.#installed.set(module, install(this, module));
    return () => this.uninstall(module);
  }

  uninstall(module: Module): void {
    this.#installed.get(module)?.();
    this.#installed.delete(module);
  }

  connect(client: Client, login?: Login): Connection {
    // Whoever can start the program on the world's own files may as well run it.
    const role = login?.builder ? "admin" : "player";
    const session = new Session(
      this,
      client,
      login && { name: login.name, role, guest: false, prepare: () => checkName(this.world, login.name) },
    );
    this.sessions.add(session);
    if (this.#stopping) this.scheduler.add({ step: () => session.end("stopping") });
    return session;
  }

  /** Runs a turn from outside any command. Resolves with its result once that is saved. */
  turn<T>(work: (ctx: TurnContext) => T): Promise<T> {
    return new Promise((resolve, reject) => {
      let result: T;
      let thrown: unknown;
      if (this.runner.stopped) reject(new Error("The world has stopped."));
      this.runner.run({
        work(ctx) {
          try {
            result = work(ctx);
          } catch (error) {
            thrown = error;
            throw error;
          }
        },
        done: ({ failure, followUps }) => {
          this.runner.followAll(followUps);
          if (failure) reject(thrown ?? new Error(failure.message));
          else resolve(result);
        },
      });
    });
  }

  /** Resolves once no turn is waiting, running, being saved or doing slow work. Timers do not count. */
  async settled(): Promise<void> {
    const { scheduler, committer, runner } = this;
    while (!scheduler.isIdle || !committer.isIdle || runner.outstanding.size) {
      await Promise.all([...runner.outstanding, committer.drained(), nextRound()]);
    }
  }

  /** Sends what is owed, logs everyone out, and closes the store. */
  stop(farewell?: string): Promise<void> {
    this.#stopping ??= (async () => {
      await this.committer.drained();
      for (const session of [...this.sessions]) session.end("stopping", farewell);
      await this.committer.drained();
      this.runner.stopped = true;
      for (const uninstall of [...this.#installed.values()].reverse()) uninstall();
      this.#installed.clear();
      await this.committer.close();
    })();
    return this.#stopping;
  }
}
