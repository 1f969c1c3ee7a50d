import type { ActorEvent, GameEvent } from "../actions/events.js";
import { listenersOf } from "../actions/listeners.js";
import type { Outcome, Turn, TurnContext } from "../actions/turn.js";
import { listed } from "../text/grammar.js";
import { OutOfBounds } from "../world/bounds.js";
import type { Cause } from "../world/cause.js";
import type { Entity } from "../world/entity.js";
import type { World } from "../world/world.js";
import { Outbox } from "./outbox.js";

export type Step = (turn: Turn) => Outcome;

/** Work that a turn left for a later one. */
export interface FollowUp {
  readonly actor: Entity;
  readonly cause: Cause;
  /** Slow work, which yields the step that takes its result. */
  readonly work?: () => Promise<Step>;
  readonly step?: Step;
  /** Milliseconds to wait before the step. */
  readonly pause?: number;
  /** A listener left it, and not the command itself. */
  readonly isReaction?: boolean;
}

type Unheard = GameEvent & { readonly cause: Cause };

/** A chain of reactions or nested commands that went past its limit. */
export class Runaway extends Error {}

const WORK_PER_REACTION = 10;

/** All that one turn gathers besides changes to the world. */
export class TurnBuffer {
  readonly outbox: Outbox;
  readonly unheard: Unheard[] = [];
  readonly followUps: FollowUp[] = [];
  readonly onCommit: (() => void)[] = [];
  /** Those whose commands were refused. */
  readonly refusedActors: Entity[] = [];
  extent: "room" | "world" | undefined;
  depth = 0;
  isReacting = false;

  constructor(
    readonly world: World,
    readonly now: number,
    readonly random: () => number,
  ) {
    this.outbox = new Outbox(world.limits.turnText);
  }

  /** Returns the function that takes the turn back to this point. */
  savepoint(): () => void {
    const transaction = this.world.journal.current;
    const { mark } = transaction;
    const { deliveries } = this.outbox;
    const delivered = deliveries.length;
    const unheard = this.unheard.length;
    const followUps = this.followUps.length;
    const onCommit = this.onCommit.length;
    return () => {
      transaction.rollBack(mark);
      deliveries.length = delivered;
      this.unheard.length = unheard;
      this.followUps.length = followUps;
      this.onCommit.length = onCommit;
    };
  }

  /** Runs `work` with a cause. If that is a confined area and it goes too far, `work` is undone and the fault returned. */
  causedBy(cause: Cause, work: () => void): OutOfBounds | undefined {
    return this.world.causedBy(cause, () => {
      if (!this.world.bounds) return void work();
      const { depth } = this;
      const goBack = this.savepoint();
      try {
        return void work();
      } catch (error) {
        if (!(error instanceof OutOfBounds)) throw error;
        goBack();
        this.depth = depth;
        return error;
      }
    });
  }

  #runaway(): Runaway {
    const actors = this.unheard
      .slice(-10)
      .flatMap(({ data }) => (data as Partial<ActorEvent>)?.actor?.path ?? []);
    const between = actors.length ? `, from ${listed([...new Set(actors)])}` : "";
    return new Runaway(
      `A chain of reactions was still going after ${this.world.limits.reactions} events${between}.`,
    );
  }

  /** Tells the listeners of each event, and of each event that they cause in turn. */
  react(ctx: TurnContext): void {
    this.isReacting = true;
    const allowed = this.unheard.length + this.world.limits.reactions;
    for (let i = 0; i < this.unheard.length; i++) {
      if (i >= allowed) throw this.#runaway();
      const { kind, data, cause } = this.unheard[i] as Unheard;
      this.world.causedBy(cause, () => {
        for (const listener of this.world.registry(listenersOf(kind.type)).all()) {
          this.world.work.spend(WORK_PER_REACTION);
          // A listener that a confined area may not set off is left out, and the others still hear.
          if (this.world.bounds) this.causedBy(cause, () => listener.react(ctx, data));
          else listener.react(ctx, data);
        }
      });
    }
  }
}
