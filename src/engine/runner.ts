import type { Log } from "../actions/services.js";
import { LAST_REFUSAL, type TurnContext } from "../actions/turn.js";
import { contextOf, trimContext } from "../ospec/context.js";
import { says as ospecSays } from "../ospec/messages.js";
import { speaking } from "../text/language.js";
import type { Refusal } from "../validation/check.js";
import { crashed, notSaved, runaway, tooLarge, tooMuchWork } from "../validation/engine.js";
import { badOspec } from "../validation/phrasing.js";
import { budgetSays, OverBudget } from "../world/budgets.js";
import type { Entity } from "../world/entity.js";
import { savedBytesIn } from "../world/saved-bytes.js";
import { doorsOf } from "../world/sight.js";
import type { Transaction } from "../world/transaction.js";
import { metered, meteredAmong, TooLarge, TooMuchWork } from "../world/work.js";
import type { World } from "../world/world.js";
import { AreaTimers, mostInOneRoom } from "./area-timers.js";
import { budgetNotices } from "./budget-notices.js";
import type { Clock } from "./clock.js";
import type { Committer } from "./committer.js";
import { Postponed } from "./postponed.js";
import { type PendingOutput, RECIPIENT, type Recipient } from "./recipient.js";
import { RunningContext } from "./running-turn.js";
import type { Scheduler } from "./scheduler.js";
import { TRIAL_WORK } from "./slow-lane.js";
import { type FollowUp, Runaway, TurnBuffer } from "./turn-buffer.js";

export interface TurnResult {
  /** Set if the whole turn was undone. */
  readonly failure?: Refusal;
  readonly refused: boolean;
  readonly followUps: readonly FollowUp[];
  /** The most characters that it gave any one other player to read. */
  readonly toldOthers?: number;
}

export interface TurnRequest {
  work(ctx: TurnContext): void;
  /** Whose line this is, if anyone's. */
  readonly actor?: Entity;
  readonly recipient?: Recipient;
  /** Who this turn has logged in, once its work is done. The turns that it leaves add to their first reply. */
  newcomer?(): Recipient | undefined;
  /** Further turns are already waiting to add to the same reply. */
  readonly hasSequel?: boolean;
  /** Whose feeds this turn is for, if it is only to bring those up to date. */
  readonly woken?: Recipient;
  /** The area whose timer this is, if any. */
  readonly area?: string;
  /** Run this turn even when the commit queue is full. Used for logouts, which cannot be retried. */
  readonly mustRun?: boolean;
  /** Called once the turn's output has gone out, or the turn has been undone. It takes over the follow-ups. */
  done?(result: TurnResult): void;
}

export const isNotSaved = ({ failure }: TurnResult): boolean => failure?.cause === "not-saved";

const NO_OUTPUT: ReadonlyMap<Recipient, PendingOutput> = new Map();

/** A state must not overtake an older one that waits for the disk, or the client would be left with that. */
function hasStates(outputs: typeof NO_OUTPUT): boolean {
  for (const { states } of outputs.values()) if (states?.length) return true;
  return false;
}

/** Runs turns: work, reactions, rendering, the commit, and only then the output. */
export class Runner {
  #inTurn = false;
  stopped = false;
  /** Slow work that has not yet come back. */
  readonly outstanding = new Set<Promise<void>>();
  readonly areaTimers: AreaTimers;
  readonly #postponed: Postponed;
  readonly #reportBudget: (area: string, message: string) => void;

  constructor(
    private readonly world: World,
    private readonly committer: Committer,
    private readonly scheduler: Scheduler,
    private readonly clock: Clock,
    private readonly random: () => number,
    private readonly log: Log,
  ) {
    this.#postponed = new Postponed(committer, scheduler, clock);
    this.#reportBudget = budgetNotices(clock, log, (request) =>
      scheduler.add({ step: () => this.run(request) }),
    );
    this.areaTimers = new AreaTimers(world, clock, scheduler, this.#reportBudget);
  }

  /** Runs at once, or just after the turn that is running. */
  run(request: TurnRequest): void {
    speaking(this.world, () => this.#run(request));
  }

  #run(request: TurnRequest): void {
    if (this.stopped) return;
    if (this.#inTurn) {
      this.scheduler.add({ step: () => this.run(request) });
      return;
    }
    const { world, committer } = this;
    const buffer = new TurnBuffer(world, this.clock.now(), this.random);
    let outputs = NO_OUTPUT;
    let transaction: Transaction;
    this.#inTurn = true;
    world.journal.isReadOnly = !committer.acceptsChanges;
    const savedBytes = savedBytesIn(world);
    savedBytes.catchUp();
    world.census.turnBeganWith = world.definitions;
    try {
      transaction = world.journal.transact(() => {
        const ctx = new RunningContext(buffer);
        const { actor } = request;
        const context = actor && contextOf(actor);
        this.#meter(request, () => {
          request.work(ctx);
          buffer.react(ctx);
        });
        savedBytes.audit(request.mustRun ? "never-refuse" : actor ? "player" : "strict");
        // A context that has only just been found still holds, unless something has changed since.
        const isFresh = actor && context !== contextOf(actor) && !world.journal.current.needsSaving;
        if (actor && !actor.destroyed && !isFresh) trimContext(actor);
        const { recipient, woken, done } = request;
        outputs = woken
          ? new Map([[woken, { text: "", ...woken.feed(undefined, false) }]])
          : buffer.outbox.pack(
              recipient,
              done !== undefined && buffer.followUps.length > 0,
              request.hasSequel,
              request.newcomer?.(),
            );
      });
    } catch (error) {
      this.#endTurn();
      if (error instanceof TooMuchWork) {
        this.#outOfWork(request, error);
        return;
      }
      for (const { recipient } of buffer.outbox.deliveries) recipient.forgetFeeds();
      request.woken?.forgetFeeds();
      this.#finish(request, { failure: this.#explain(request, error), refused: true, followUps: [] });
      return;
    }
    this.#endTurn();

    const { needsSaving } = transaction;
    const dependsOnSaving = needsSaving && transaction.dependsOnSaving;
    const sawUnsettled =
      !needsSaving && !committer.isIdle && (this.#sawUnsettled(buffer, request.actor) || hasStates(outputs));
    const fail = (mayRetry = true): void => {
      for (const recipient of outputs.keys()) recipient.forgetFeeds();
      // A turn that only read, or that can do without its changes, can simply run again.
      if (mayRetry && !dependsOnSaving) this.run(request);
      else this.#finish(request, { failure: speaking(world, notSaved), refused: true, followUps: [] });
    };
    if (needsSaving ? !committer.acceptsChanges : sawUnsettled && committer.isFull && !request.mustRun) {
      transaction.rollBack();
      fail(false);
      return;
    }
    const release = (): void => {
      let toldOthers = 0;
      for (const [recipient, pending] of outputs) {
        if (recipient !== request.recipient && pending.text.length > toldOthers)
          toldOthers = pending.text.length;
        this.#safely(() => recipient.receive(pending));
      }
      for (const action of buffer.onCommit) this.#safely(action);
      const refused = request.actor !== undefined && buffer.refusedActors.includes(request.actor);
      this.#finish(request, { refused, followUps: buffer.followUps, toldOthers });
    };
    committer.submit({ transaction, needsSaving, release, fail }, sawUnsettled);
    if (needsSaving && !committer.isIdle) this.scheduler.nudge();
  }

  /** Calls `runAgain` once the disk works. Returns the function that cancels that. */
  postpone(runAgain: () => void): () => void {
    return this.#postponed.add(runAgain);
  }

  /** Runs a follow-up as a turn of its own, once any slow work is done. */
  follow({ actor, cause, work, step, isReaction }: FollowUp, request: Omit<TurnRequest, "work"> = {}): void {
    const recipient = actor.get(RECIPIENT);
    const enter = (next: FollowUp["step"], { done, ...rest } = request): void =>
      this.run({
        ...rest,
        done: (result) => {
          // A step of a player's own command is refused to their face. Any other would be lost unseen.
          if (isNotSaved(result) && (isReaction || !done)) {
            this.postpone(() => actor.get(RECIPIENT) === recipient && enter(next, {}));
            done?.({ refused: false, followUps: [] });
          } else if (done) done(result);
          else this.followAll(result.followUps);
        },
        work: (ctx) => {
          const turn = ctx.as(actor);
          if (!next || actor.destroyed) return;
          const carryOn = (): void =>
            void this.world.causedBy(cause, () =>
              ctx.onBehalfOf(actor, () => turn.attempt(() => next(turn))),
            );
          // A builder's slow work, such as a reload, is as large as the world.
          if (work && actor.isBuilder) this.world.work.excusing(carryOn);
          else carryOn();
        },
      });
    if (!work) {
      enter(step);
      return;
    }
    const rethrow = (error: unknown) => (): never => {
      throw error;
    };
    const slow = speaking(this.world, work)
      .catch(rethrow)
      .then((next) => {
        this.outstanding.delete(slow);
        enter(next);
      });
    this.outstanding.add(slow);
  }

  /** Follow-ups that no connection is waiting for. */
  followAll(followUps: readonly FollowUp[]): void {
    for (const followUp of followUps) this.scheduler.add({ step: () => this.follow(followUp) });
  }

  #endTurn(): void {
    this.#inTurn = false;
    this.world.census.turnBeganWith = undefined;
  }

  /** An area's timer may do what a command may. The engine's own turns, such as logouts, have no one to refuse. */
  #meter({ actor, area, mustRun }: TurnRequest, work: () => void): void {
    if (area !== undefined) meteredAmong(this.world, () => mostInOneRoom(this.world, area), 1, work);
    else if (!actor || mustRun) work();
    else if (this.scheduler.slowLane.isTrial)
      this.world.work.onTrial(TRIAL_WORK, () => metered(actor, 1, work));
    else metered(actor, 1, work);
  }

  /** A turn that met a limit is the fault of a player or a rule, and not of the engine. */
  #explain({ actor }: TurnRequest, error: unknown): Refusal {
    if (error instanceof OverBudget) {
      this.#reportBudget(error.area, error.message);
      return tooLarge(error.message);
    }
    if (!(error instanceof Runaway || error instanceof TooLarge)) {
      this.log.error("engine", "A turn failed and was undone.", { error, actor: actor?.path });
      return crashed();
    }
    this.log.warn("areas", `A turn was undone. ${error.message}`, { actor: actor?.path });
    return error instanceof Runaway ? runaway() : tooLarge(error.message);
  }

  #outOfWork(request: TurnRequest, { inOspec }: TooMuchWork): void {
    const { slowLane } = this.scheduler;
    const { actor, area } = request;
    if (actor && slowLane.isTrial) {
      slowLane.postpone(() =>
        this.world.isOnline(actor)
          ? this.run(request)
          : this.#finish(request, { refused: true, followUps: [] }),
      );
      return;
    }
    if (area !== undefined) this.#reportBudget(area, budgetSays.timerUndone({ area }));
    else if (!actor) this.log.warn("areas", "A timed turn was too much work, and was undone.");
    const failure = inOspec ? badOspec(ospecSays.tooCostly()) : tooMuchWork();
    this.#finish(request, { failure, refused: true, followUps: [] });
  }

  #finish(request: TurnRequest, result: TurnResult): void {
    const { actor } = request;
    // The turn was undone, so nothing else keeps this for `why`.
    if (result.failure && actor)
      this.world.journal.within(() => this.world.set(actor, LAST_REFUSAL, result.failure));
    if (request.done) this.#safely(() => request.done?.(result));
    else this.followAll(result.followUps);
  }

  #sawUnsettled(buffer: TurnBuffer, actor: Entity | undefined): boolean {
    const { journal } = this.world;
    if (!actor || buffer.extent !== "room" || journal.sawUnsettled) return true;
    const room = actor.outermost;
    return [room, ...doorsOf(undefined, room)].some((entity) => !journal.isSettled(entity.changedIn));
  }

  /** One client's fault must not keep the others from their output. */
  #safely(action: () => void): void {
    try {
      speaking(this.world, action);
    } catch (error) {
      this.log.error("engine", "Something failed after its turn was done.", { error });
    }
  }
}
