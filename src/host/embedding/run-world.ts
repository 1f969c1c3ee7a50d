import type { Log } from "../../actions/services.js";
import type { TurnContext } from "../../actions/turn.js";
import type { Module } from "../../commands/module.js";
import { ManualClock } from "../../engine/clock.js";
import { packageFile } from "../../package-files.js";
import { UserError } from "../../user-error.js";
import { DEFAULT_LIMITS, type Limits } from "../../world/limits.js";
import { World } from "../../world/world.js";
import { assembleEngine } from "../engine.js";
import { startWorld } from "../start.js";
import { type JoinOptions, joinAs, type Player } from "./player.js";

/** These are the options of `runWorld`. */
export interface RunOptions {
  /** The world's folder, whose modules are loaded too. The shipped world, by default. */
  readonly areas?: string;
  /** Set up after those of the folder. */
  readonly modules?: readonly Module[];
  /** 1, by default. */
  readonly seed?: number;
  /** Where the clock starts, in milliseconds since 1970. Noon UTC on 1 January 2001, by default. */
  readonly now?: number;
  readonly limits?: Partial<Limits>;
  /** Without one, warnings and errors go to stderr. */
  readonly log?: Log;
}

/** A throw-away world inside this process. Nothing is saved, and its clock moves only by `wait`, or by a pause in what a player types. */
export interface RunningWorld {
  /** For reading. Change it in `turn`. */
  readonly world: World;
  readonly now: number;
  join(name: string, options?: JoinOptions): Promise<Player>;
  /** Lets time pass at once, running every timer that falls due. */
  wait(milliseconds: number): Promise<void>;
  /** Runs one transaction. If `work` throws, it is undone and the promise is rejected. */
  turn<T>(work: (ctx: TurnContext) => T): Promise<T>;
  close(): Promise<void>;
}

/**
 * Runs a throw-away world inside this process, for tests, bots and tools. Nothing is saved and no port is opened. It
 * throws a `UserError` if an area file or a module does not load.
 */
export async function runWorld(options: RunOptions = {}): Promise<RunningWorld> {
  const { areas = packageFile("areas"), modules = [], seed = 1, now, limits, log } = options;
  const world = new World({ ...DEFAULT_LIMITS, ...limits });
  const clock = new ManualClock(now);
  const engine = assembleEngine({ world, areas, scratch: true, rateLimit: false, clock, seed, log });
  await startWorld(engine, {
    modules,
    onFailures(failures) {
      throw new UserError(failures.join("\n"));
    },
  });
  return {
    world,
    get now() {
      return clock.now();
    },
    join: (name, joining = {}) =>
      joinAs(engine, name, joining, (milliseconds) => clock.advance(milliseconds, () => engine.settled())),
    async wait(milliseconds) {
      if (!Number.isFinite(milliseconds) || milliseconds < 0)
        throw new UserError("A wait is a number of milliseconds, from 0 up.");
      await clock.advance(milliseconds, () => engine.settled());
    },
    async turn(work) {
      const result = await engine.turn(work);
      await engine.settled();
      return result;
    },
    close: () => engine.stop(),
  };
}
