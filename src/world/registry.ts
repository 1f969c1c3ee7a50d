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
}

const needed = <T>(entries: readonly Entry<T>[] = []): Entry<T>[] =>
  entries.filter(({ isNeeded }) => isNeeded?.() ?? true);

/** Named providers. Of those with one name the highest priority wins, then the latest; removing it restores the next. */
export class Registry<T> {
  readonly #entries = new Map<string, Entry<T>[]>();
  #winners: T[] | undefined;
  #hasOptional = false;
  #derived = new WeakMap<object, object>();
  /** Most registries have one thing derived from them, which is asked for many times in a turn. */
  #lastDerive: object | undefined;
  #lastDerived: object | undefined;
  /** Grows with every change, so that what is derived from the registry can be cached. */
  revision = 0;

  /** Returns the function that removes it again. */
  add(name: string, value: T, priority = 0, isNeeded?: () => boolean): () => void {
    const entry = { value, priority, isNeeded };
    this.#hasOptional ||= isNeeded !== undefined;
    this.#replace(name, [entry, ...(this.#entries.get(name) ?? [])]);
    return () => this.#replace(name, this.#entries.get(name)?.filter((other) => other !== entry) ?? []);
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
    this.#winners ??= this.#findWinners();
    return this.#winners;
  }

  /** Has each optional hook asked again whether it is needed. */
  reconsider(): void {
    if (this.#hasOptional) this.#forgetWinners();
  }

  /** What `derive` makes of this registry, kept until that changes. Pass the same function each time. */
  derived<D extends object>(derive: (registry: Registry<T>) => D): D {
    if (derive === this.#lastDerive) return this.#lastDerived as D;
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
    if (entries.length) this.#entries.set(name, entries.sort(byPriority));
    else this.#entries.delete(name);
    this.#forgetWinners();
  }

  #findWinners(): T[] {
    return [...this.#entries.values()]
      .flatMap((entries) => needed(entries).slice(0, 1))
      .sort(byPriority)
      .map((entry) => entry.value);
  }

  #forgetWinners(): void {
    this.#winners = undefined;
    this.#derived = new WeakMap();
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
