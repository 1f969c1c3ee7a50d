import { complete } from "../commands/complete.js";
import { QUESTION } from "../commands/turn.js";
import { clean } from "../text/markup.js";
import type { Entity } from "../world/entity.js";
import type { Completion } from "./client.js";
import type { Engine } from "./engine.js";
import { Throttle } from "./throttle.js";

const NOTHING: Completion = { fragment: "", candidates: [] };
const [MILLISECONDS_A_SECOND, BURST] = [10, 500];

/** Completes one connection's lines. That happens outside the rounds, so it has its own allowance of time. */
export class Completer {
  readonly #time: Throttle | undefined;

  constructor(
    private readonly engine: Engine,
    isLimited: boolean,
  ) {
    if (isLimited) this.#time = new Throttle(MILLISECONDS_A_SECOND, BURST, engine.clock.now());
  }

  complete(player: Entity | undefined, line: string): Completion {
    const { clock, lineLength, log } = this.engine;
    const start = clock.now();
    if (!player || player.get(QUESTION)?.secret || line.length > lineLength || this.#time?.take(start))
      return NOTHING;
    try {
      return complete(player, clean(line));
    } catch (error) {
      log.error("engine", "A completion failed.", { error, actor: player.path });
      return NOTHING;
    } finally {
      this.#time?.charge(clock.now() - start);
    }
  }
}
