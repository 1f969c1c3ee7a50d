// The server lists the starts of a line after which a password comes, so that a client can hide it as it is typed.
// A start is words, of which `*` stands for any word. The empty start makes the whole line secret.

const wordsOf = (text: string): string[] => text.match(/\S+/g) ?? [];

/** The number of words in the first start that the line begins with. */
export function startLength(starts: readonly string[], line: string): number | undefined {
  const words = wordsOf(line.toLowerCase());
  return starts
    .map(wordsOf)
    .find(
      (start) => start.length <= words.length && start.every((word, i) => word === "*" || word === words[i]),
    )?.length;
}

/** How many words come before the line's secret, or nothing if it has none. */
export function wordsBeforeSecret(starts: readonly string[], line: string): number | undefined {
  const count = startLength(starts, line);
  return count === 0 || (count !== undefined && wordsOf(line).length > count) ? count : undefined;
}

/** The line with all but its first words hidden. */
export const masked = (line: string, open: number): string =>
  [...wordsOf(line).slice(0, open), "••••••"].join(" ");
