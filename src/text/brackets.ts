/**
 * Returns text of the same length, in which all that stands inside balanced square brackets is `_`. A search of it
 * finds only the spaces, quotes and words that belong to the sentence, and not those of an ospec's selectors.
 */
export function maskBrackets(text: string): string {
  if (!text.includes("[")) return text;
  const openings: number[] = [];
  const spans: [start: number, end: number][] = [];
  for (const { 0: mark, index } of text.matchAll(/\\.|"(?:[^"\\]|\\.)*"|[[\]]/gs)) {
    if (mark === "[") openings.push(index + 1);
    const start = mark === "]" ? openings.pop() : undefined;
    if (start === undefined) continue;
    while ((spans.at(-1)?.[0] ?? -1) > start) spans.pop();
    spans.push([start, index]);
  }
  let masked = "";
  for (const [start, end] of spans) masked += text.slice(masked.length, start) + "_".repeat(end - start);
  return masked + text.slice(masked.length);
}

/** Replaces each match of a global pattern that is not inside square brackets. `by` is given the match's groups. */
export function replaceOutsideBrackets(
  text: string,
  pattern: RegExp,
  by: (match: RegExpExecArray) => string,
): string {
  // `matchAll` copies its pattern, which is dear where nothing matches.
  if (!text.includes("[") && text.search(pattern) < 0) return text;
  let result = "";
  let done = 0;
  for (const match of maskBrackets(text).matchAll(pattern)) {
    result += text.slice(done, match.index) + by(match);
    done = match.index + match[0].length;
  }
  return result + text.slice(done);
}
