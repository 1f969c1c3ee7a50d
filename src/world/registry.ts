import { type LeftOut, NOTHING_LEFT_OUT } from "./left-out.js";
import { numbering } from "./numbering.js";
import type { World } from "./world.js";

/** A hook that every command would pay for, even in a world that makes no use of its feature. */
export interface OptionalHook {
  /**
   * While this is false, the hook is left out. It is asked again when the definitions or the modules change, and when
   * `world.hasSeen` does, so it may depend on nothing else.
   */
  isNeeded?(world: World): boolean;
}

interface Entry<T> {
  readonly value: T;
  readonly priority: number;
  readonly isNeeded?: () => boolean;
  /** Whether it is part of what a world does without. */
  readonly isAmong?: (leftOut: LeftOut) => boolean;
}

const winnersOf = <T>(entries: ReadonlyMap<string, Entry<T>[]>): T[] =>
  [...entries.values()]
    .flatMap((rivals) => needed(rivals).slice(0, 1))
    .sort(byPriority)
    .map((entry) => entry.value);

const needed = <T>(entries: readonly Entry<T>[] = []): Entry<T>[] =>
  entries.filter(({ isNeeded }) => isNeeded?.() ?? true);

/** Named providers. Of those with one name the highest priority wins, then the latest; removing it restores the next. */
export class Registry<T> {
  readonly #added = new Map<string, Entry<T>[]>();
  /** Those that are in force: all that were added, less what the world does without. */
  readonly #entries = new Map<string, Entry<T>[]>();
  #winners: T[] | undefined;
  #hasOptional = false;
  #derived: WeakMap<object, object> | undefined;
  /** Most registries have one thing derived from them, which is asked for many times in a turn. */
  #lastDerive: object | undefined;
  #lastDerived: object | undefined;
  /** Grows with every change, so that what is derived from the registry can be cached. */
  revision = 0;

  constructor(private leftOut: LeftOut = NOTHING_LEFT_OUT) {}

  /** Returns the function that removes it again. */
  add(
    name: string,
    value: T,
    priority = 0,
    isNeeded?: () => boolean,
    isAmong?: (leftOut: LeftOut) => boolean,
  ): () => void {
    const entry = { value, priority, isNeeded, isAmong };
    this.#hasOptional ||= isNeeded !== undefined;
    this.#replace(name, [entry, ...(this.#added.get(name) ?? [])]);
    return () => this.#replace(name, this.#added.get(name)?.filter((other) => other !== entry) ?? []);
  }

  get(name: string): T | undefined {
    return this.#entries.size ? this.#entries.get(name)?.[0]?.value : undefined;
  }

  /** All that have this name, the winner first. */
  stack(name: string): T[] {
    return needed(this.#entries.get(name)).map(({ value }) => value);
  }

  names(): string[] {
    return [...this.#entries.keys()];
  }

  /** The winner for each name, highest priority first. */
  all(): readonly T[] {
    this.#winners ??= winnersOf(this.#entries);
    return this.#winners;
  }

  /** Like `all`, but with what the world does without. Area files are read with these, so `without` breaks none of them. */
  declared(): readonly T[] {
    return this.leftOut === NOTHING_LEFT_OUT ? this.all() : winnersOf(this.#added);
  }

  /** Hides what a world does without, and brings back what it no longer does. */
  leaveOut(leftOut: LeftOut): void {
    this.leftOut = leftOut;
    this.#entries.clear();
    for (const [name, entries] of this.#added) this.#replace(name, entries);
  }

  /** Has each optional hook asked again whether it is needed. */
  reconsider(): void {
    if (this.#hasOptional) this.#forgetWinners();
  }

  /** What `derive` makes of this registry, kept until that changes. Pass the same function each time. */
  derived<D extends object>(derive: (registry: Registry<T>) => D): D {
    if (derive === this.#lastDerive) return this.#lastDerived as D;
    this.#derived ??= new WeakMap();
    let known = this.#derived.get(derive) as D | undefined;
    if (!known) {
      known = derive(this);
      this.#derived.set(derive, known);
    }
    this.#lastDerive = derive;
    this.#lastDerived = known;
    return known;
  }

  #replace(name: string, entries: Entry<T>[]): void {
    if (entries.length) this.#added.set(name, entries.sort(byPriority));
    else this.#added.delete(name);
    const inForce = entries.filter(({ isAmong }) => !isAmong?.(this.leftOut));
    if (inForce.length) this.#entries.set(name, inForce);
    else this.#entries.delete(name);
    this.#forgetWinners();
  }

  #forgetWinners(): void {
    this.#winners = undefined;
    this.#derived = undefined;
    this.#lastDerive = undefined;
    this.revision++;
  }
}

const byPriority = (a: Entry<unknown>, b: Entry<unknown>): number => b.priority - a.priority;

/** A place where modules plug in, such as verbs or ospec terms. `World.registry` holds what they gave. */
export interface ExtensionPoint<T> {
  readonly name: string;
  readonly slot: number;
  nameOf(value: T): string;
}

const slotOf = numbering();

/**
 * Declares a point that modules add values to with `api.add`, and that `world.registry(point)` reads. Of two values
 * for which `nameOf` gives the same name, only one is in force.
 */
export const extensionPoint = <T>(name: string, nameOf: (value: T) => string): ExtensionPoint<T> => ({
  name,
  slot: slotOf(name),
  nameOf,
});
