import type { Entity } from "./entity.js";
import { type Step, type Subject, Transaction } from "./transaction.js";

/** Runs transactions, and knows which of their changes are not on disk yet. */
export class Journal {
  /** Set when the running transaction reads a record that an unconfirmed one wrote. */
  sawUnsettled = false;
  /** Set while changes cannot be saved. */
  isReadOnly = false;
  /** Changes with every change to the world, so that what is worked out from it can be kept until then. */
  get version(): number {
    return this.#changes + (this.#current?.rollBacks ?? 0);
  }
  #changes = 0;
  #current: Transaction | undefined;
  #serial = 0;
  #settled = 0;

  get current(): Transaction {
    if (!this.#current) throw new Error("The world can only change inside a transaction.");
    return this.#current;
  }

  /** Gives a new version though nothing has changed, so that what was kept by the last is worked out again. */
  advance(): void {
    this.#changes++;
  }

  /** Runs `work`. If it throws, all that it changed is undone. */
  transact(work: () => void): Transaction {
    if (this.#current) throw new Error("Transactions do not nest; roll back to a mark instead.");
    const transaction = new Transaction(++this.#serial);
    this.#current = transaction;
    this.#changes++;
    this.sawUnsettled = false;
    try {
      work();
      return transaction;
    } catch (error) {
      transaction.rollBack();
      throw error;
    } finally {
      this.#changes += transaction.rollBacks + 1;
      this.#current = undefined;
    }
  }

  /** Runs `work` in the running transaction, or else in one of its own. Only for changes that are not saved. */
  within(work: () => void): void {
    if (this.#current) work();
    else this.transact(work);
  }

  /** Makes changes that the turn can do without, such as a history. They are left out while nothing can be saved. */
  ifWritable(work: () => void): void {
    if (this.isReadOnly) return;
    const { steps, mark } = this.current;
    work();
    steps.push(...steps.splice(mark).map((step) => ({ ...step, isOptional: true })));
  }

  /** Logs a change that is about to be made. `subject` is absent if it is not to be saved. */
  log(subject: Subject | undefined, undo: Step["undo"]): void {
    this.#changes++;
    this.current.steps.push({ subject, undo });
  }

  /** Notes that saved state changed somewhere within the room of `entity`. */
  stamp(entity: Entity): void {
    entity.outermost.changedIn = this.current.serial;
  }

  /** Declares that every transaction up to `serial` is either on disk or undone. */
  settle(serial = this.#serial): void {
    this.#changes++;
    this.#settled = serial;
  }

  /** Whether the transaction with this serial is on disk or undone. */
  isSettled(serial: number): boolean {
    return serial <= this.#settled;
  }
}
