/** A map whose keys are all known, and whose values are made from their sources only when they are asked for. */
export class LazyMap<Source, Value> implements ReadonlyMap<string, Value> {
  /** `valueFor` must give the same value for a source each time. */
  constructor(
    private readonly sources: ReadonlyMap<string, Source>,
    private readonly valueFor: (source: Source) => Value,
  ) {}

  get size(): number {
    return this.sources.size;
  }

  has(key: string): boolean {
    return this.sources.has(key);
  }

  get(key: string): Value | undefined {
    const source = this.sources.get(key);
    return source === undefined ? undefined : this.valueFor(source);
  }

  keys(): MapIterator<string> {
    return this.sources.keys();
  }

  *values(): MapIterator<Value> {
    for (const source of this.sources.values()) yield this.valueFor(source);
  }

  *entries(): MapIterator<[string, Value]> {
    for (const [key, source] of this.sources) yield [key, this.valueFor(source)];
  }

  [Symbol.iterator](): MapIterator<[string, Value]> {
    return this.entries();
  }

  forEach(visit: (value: Value, key: string, map: ReadonlyMap<string, Value>) => void): void {
    for (const [key, value] of this) visit(value, key, this);
  }
}
