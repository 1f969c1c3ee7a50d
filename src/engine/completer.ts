import { QUESTION } from "../actions/turn.js";
import { complete } from "../commands/complete.js";
import { menuFor } from "../commands/menu/menu.js";
import type { Menu } from "../commands/menu/messages.js";
import { speaking } from "../text/language.js";
import { clean } from "../text/markup.js";
import type { Entity } from "../world/entity.js";
import { metered, TooMuchWork } from "../world/work.js";
import type { Completion } from "./client.js";
import type { Engine } from "./engine.js";
import { TRIAL_WORK } from "./slow-lane.js";
import { Throttle } from "./throttle.js";

const NOTHING: Completion = { fragment: "", candidates: [] };
const MILLISECONDS_A_SECOND = 10;
const BURST = 500;
/** Of the work that a command may do. */
const SHARE = 0.5;
/** All connections together. Once this is used up, only cheap completions are answered. */
const SHARED_MILLISECONDS_A_SECOND = 200;
const SHARED_BURST = 20;

const sharedTime = new WeakMap<Engine, Throttle>();

/** Completes one connection's lines, and makes its menus. That happens outside the rounds, so it has its own allowance of time. */
export class Completer {
  readonly #time: Throttle | undefined;
  readonly #shared: Throttle | undefined;

  constructor(
    private readonly engine: Engine,
    isLimited: boolean,
  ) {
    if (!isLimited) return;
    const now = engine.clock.now();
    this.#time = new Throttle(MILLISECONDS_A_SECOND, BURST, now);
    this.#shared = sharedTime.get(engine) ?? new Throttle(SHARED_MILLISECONDS_A_SECOND, SHARED_BURST, now);
    sharedTime.set(engine, this.#shared);
  }

  complete(player: Entity | undefined, line: string): Completion {
    return this.#answer(player, line, complete) ?? NOTHING;
  }

  menu(player: Entity | undefined, ospec: string): Menu | undefined {
    return this.#answer(player, ospec, menuFor);
  }

  #answer<T>(
    player: Entity | undefined,
    line: string,
    read: (player: Entity, line: string) => T,
  ): T | undefined {
    const { clock, lineLength, log } = this.engine;
    const start = clock.now();
    if (!player || player.get(QUESTION)?.secret || line.length > lineLength || this.#time?.take(start))
      return undefined;
    const isScarce = Boolean(this.#shared?.take(start));
    const work = (): T => speaking(player.world, () => read(player, clean(line)));
    try {
      return isScarce ? player.world.work.within(TRIAL_WORK, work) : metered(player, SHARE, work);
    } catch (error) {
      if (!(error instanceof TooMuchWork))
        log.error("engine", "A completion or a menu failed.", { error, actor: player.path });
      return undefined;
    } finally {
      const elapsed = clock.now() - start;
      this.#time?.charge(elapsed);
      if (!isScarce) this.#shared?.charge(elapsed);
    }
  }
}
