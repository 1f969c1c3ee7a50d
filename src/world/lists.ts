/** `filter` for a list that mostly passes whole, which is then not copied. */
export function keeping<T>(items: readonly T[], passes: (item: T) => boolean): readonly T[] {
  const first = items.findIndex((item) => !passes(item));
  return first < 0 ? items : items.filter((item, at) => at < first || (at > first && passes(item)));
}

/** `flatMap` for the path of every command, where the built-in one costs several times as much. */
export function gathered<Item, T>(
  items: Iterable<Item>,
  listFor: (item: Item) => Iterable<T> | undefined,
): T[] {
  const all: T[] = [];
  for (const item of items) {
    const list = listFor(item);
    if (list) for (const each of list) all.push(each);
  }
  return all;
}

/** Adds to the list under `key`, starting one if there is none. */
export function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
