const MAX_KEYS = 50_000;

/** Counts recent events by key. A key is forgotten after a quiet spell, or once too many newer ones have come. */
export class Tally {
  /** Stalest first. */
  readonly #entries = new Map<string, { count: number; at: number }>();

  constructor(private readonly memoryMilliseconds: number) {}

  count(key: string, now: number): number {
    const entry = this.#entries.get(key);
    return entry && now - entry.at < this.memoryMilliseconds ? entry.count : 0;
  }

  /** When the key was last added to. */
  latest(key: string): number {
    return this.#entries.get(key)?.at ?? 0;
  }

  add(key: string, now: number, amount = 1): void {
    const count = this.count(key, now) + amount;
    this.#entries.delete(key);
    if (count > 0) this.#entries.set(key, { count, at: now });
    for (const [stalest, { at }] of this.#entries) {
      if (this.#entries.size <= MAX_KEYS && now - at < this.memoryMilliseconds) break;
      this.#entries.delete(stalest);
    }
  }

  clear(key: string): void {
    this.#entries.delete(key);
  }
}
