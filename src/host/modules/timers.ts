type Callback = (...args: unknown[]) => unknown;

/** Node's timers as one module sees them: what they throw is reported, and they end when it is unloaded. */
export class ModuleTimers {
  readonly #running = new Map<unknown, () => void>();
  #ended = false;

  constructor(private readonly report: (error: unknown) => void) {}

  readonly globals = {
    setTimeout: (callback: Callback, delay?: number, ...args: unknown[]) =>
      this.#start((fire) => setTimeout(fire, delay), clearTimeout, callback, args),
    setInterval: (callback: Callback, delay?: number, ...args: unknown[]) =>
      this.#start((fire) => setInterval(fire, delay), clearInterval, callback, args, true),
    setImmediate: (callback: Callback, ...args: unknown[]) =>
      this.#start(setImmediate, clearImmediate, callback, args),
    clearTimeout: (timer: NodeJS.Timeout) => this.#stop(timer, clearTimeout),
    clearInterval: (timer: NodeJS.Timeout) => this.#stop(timer, clearInterval),
    clearImmediate: (timer: NodeJS.Immediate) => this.#stop(timer, clearImmediate),
    queueMicrotask: (callback: Callback) => queueMicrotask(() => void this.#guarded(callback, [])),
  };

  /** Returns the function that stops every timer started from now on. */
  mark(): () => void {
    const earlier = new Set(this.#running.keys());
    return () => {
      for (const [timer, stop] of this.#running) if (!earlier.has(timer)) stop();
    };
  }

  end(): void {
    this.#ended = true;
    for (const stop of this.#running.values()) stop();
  }

  #start<T>(
    set: (fire: () => void) => T,
    clear: (timer: T) => void,
    callback: Callback,
    args: unknown[],
    repeats = false,
  ): T {
    const timer = set(() => {
      if (!repeats) this.#running.delete(timer);
      void this.#guarded(callback, args);
    });
    if (this.#ended) clear(timer);
    else this.#running.set(timer, () => this.#stop(timer, clear));
    return timer;
  }

  #stop<T>(timer: T, clear: (timer: T) => void): void {
    this.#running.delete(timer);
    clear(timer);
  }

  async #guarded(callback: Callback, args: unknown[]): Promise<void> {
    try {
      await callback(...args);
    } catch (error) {
      this.report(error);
    }
  }
}
