const MAX_LINES = 500;

/** Past commands. Stepping back visits only those that begin with what was already typed. */
export class History {
  #lines: string[] = [];
  #walk: { stops: string[]; at: number } | undefined;

  add(line: string): void {
    if (line.trim()) this.#lines = [...this.#lines.filter((old) => old !== line), line].slice(-MAX_LINES);
    this.stop();
  }

  remove(line: string): void {
    this.#lines = this.#lines.filter((old) => old !== line);
    this.stop();
  }

  step(direction: 1 | -1, typed: string): string {
    if (!this.#walk) {
      const stops = [...this.#lines.filter((line) => line.startsWith(typed) && line !== typed), typed];
      this.#walk = { stops, at: stops.length - 1 };
    }
    const walk = this.#walk;
    walk.at = Math.max(0, Math.min(walk.stops.length - 1, walk.at + direction));
    return walk.stops[walk.at] ?? typed;
  }

  clear(): void {
    this.#lines = [];
    this.stop();
  }

  stop(): void {
    this.#walk = undefined;
  }
}
