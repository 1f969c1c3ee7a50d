import type { Log } from "../actions/services.js";
import { type ChangeSet, changesOf } from "../world/changes.js";
import type { Transaction } from "../world/transaction.js";
import type { World } from "../world/world.js";
import type { Clock } from "./clock.js";

export interface Store {
  /** Writes all or nothing, and resolves once it is safe. Never called while another commit is under way. */
  commit(changes: ChangeSet): Promise<void>;
  /** Resolves if writing works again after a failure. */
  probe(): Promise<void>;
  close(): Promise<void>;
}

/** A finished turn whose output is held. */
export interface HeldTurn {
  readonly transaction: Transaction;
  readonly needsSaving: boolean;
  release(): void;
  /** Called after its changes have been undone. */
  fail(): void;
}

const PROBE_EVERY = 1000;
const STALLED_AFTER = 10_000;

/** Holds each turn until what it did and saw is on disk. Turns that arrive together share a commit. */
export class Committer {
  #waiting: HeldTurn[] = [];
  #writing: HeldTurn[] | undefined;
  #writingSince = 0;
  #faulted = false;
  #stalled = false;
  #cancelProbe: (() => void) | undefined;
  #onDrained: (() => void)[] = [];

  constructor(
    private readonly world: World,
    private readonly store: Store | undefined,
    private readonly clock: Clock,
    private readonly log: Log,
  ) {}

  get isIdle(): boolean {
    return !this.#writing && !this.#waiting.length;
  }

  /** So many turns are held that not even one that only reads may wait with them. */
  get isFull(): boolean {
    return this.#waiting.length + (this.#writing?.length ?? 0) >= this.world.limits.unsavedTurns;
  }

  /** False while the disk is failing or stalled: the world is then read-only. */
  get acceptsChanges(): boolean {
    if (this.#faulted || this.isFull) return false;
    if (!this.#writing || this.clock.now() - this.#writingSince < STALLED_AFTER) return true;
    if (!this.#stalled)
      this.log.error("store", "The disk has stalled. The world is read-only until it answers.");
    this.#stalled = true;
    return false;
  }

  /** `sawUnsettled` is whether a turn that changed nothing saw a change that is not on disk yet. */
  submit(turn: HeldTurn, sawUnsettled: boolean): void {
    if (!this.store || (!turn.needsSaving && this.isIdle)) {
      this.world.journal.settle();
      turn.release();
    } else if (!turn.needsSaving && !sawUnsettled) turn.release();
    else if (!turn.needsSaving && this.#writing && !this.#waiting.length) this.#writing.push(turn);
    else this.#waiting.push(turn);
  }

  /** Starts a commit of all that waits, unless one is under way. */
  flush(): void {
    if (this.#writing || !this.store || !this.#waiting.length) return;
    const { store, world } = this;
    const batch = this.#waiting;
    this.#writing = batch;
    this.#waiting = [];
    this.#writingSince = this.clock.now();
    const write = async (): Promise<void> =>
      store.commit(
        changesOf(
          world,
          batch.map((turn) => turn.transaction),
        ),
      );
    write().then(
      () => this.#confirm(batch),
      (error: unknown) => this.#undo(batch, error),
    );
  }

  /** Resolves once nothing is held. */
  async drained(): Promise<void> {
    this.flush();
    while (!this.isIdle) await new Promise<void>((resolve) => this.#onDrained.push(resolve));
  }

  async close(): Promise<void> {
    await this.drained();
    this.#cancelProbe?.();
    this.#faulted = false;
    await this.store?.close();
  }

  #confirm(batch: readonly HeldTurn[]): void {
    if (this.#stalled) this.log.info("store", "The disk has answered.");
    this.#writing = undefined;
    this.#stalled = false;
    this.world.journal.settle(this.#waiting.length ? batch.at(-1)?.transaction.serial : undefined);
    // The disk starts on the next batch while this one's replies go out.
    this.flush();
    for (const turn of batch) turn.release();
    this.#wake();
  }

  #undo(batch: readonly HeldTurn[], error: unknown): void {
    const undone = [...batch, ...this.#waiting];
    this.#writing = undefined;
    this.#waiting = [];
    this.#faulted = true;
    this.#stalled = false;
    for (const turn of undone.toReversed()) turn.transaction.rollBack();
    this.world.journal.settle();
    this.log.error(
      "store",
      "A commit failed and was undone. The world is read-only until writing works again.",
      { error },
    );
    for (const turn of undone) turn.fail();
    this.#probe();
    this.#wake();
  }

  #probe(): void {
    this.store?.probe().then(
      () => {
        if (this.#faulted) this.log.info("store", "Writing works again.");
        this.#faulted = false;
      },
      () => {
        if (this.#faulted) this.#cancelProbe = this.clock.after(PROBE_EVERY, () => this.#probe());
      },
    );
  }

  #wake(): void {
    this.flush();
    for (const resolve of this.#onDrained.splice(0)) resolve();
  }
}
