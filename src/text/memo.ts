/** Remembers up to `most` results of a pure function of text. When full it starts afresh, which costs least. */
export function memoised<T>(most: number, compute: (text: string) => T, longest = 500): (text: string) => T {
  const results = new Map<string, T>();
  return (text) => {
    let result = results.get(text);
    if (result === undefined) {
      result = compute(text);
      if (results.size >= most) results.clear();
      if (text.length <= longest) results.set(text, result);
    }
    return result;
  };
}
