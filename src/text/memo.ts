/** Remembers up to `most` results of a pure function of text. When full it starts afresh, which costs least. */
export function memoised<T>(
  most: number,
  compute: (text: string) => T,
  mayKeep: (text: string, result: T) => boolean = (text) => text.length <= 500,
): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      result = compute(text);
      if (results.size >= most) results.clear();
      if (mayKeep(text, result)) results.set(text, result);
    }
    return result;
  };
}

/** Makes a value when it is first asked for, and keeps it. */
export function once<T extends object>(make: () => T): () => T {
  let made: T | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
