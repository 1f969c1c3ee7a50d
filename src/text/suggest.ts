/** Whether `allowed` edits turn one word into the other, from those places on. Two swapped letters count as one. */
function isWithin(allowed: number, a: string, b: string, from = 0, to = 0): boolean {
  let [i, j] = [from, to];
  if (Math.abs(a.length - i - (b.length - j)) > allowed) return false;
  for (; i < a.length && a[i] === b[j]; i++) j++;
  if (i >= a.length || j >= b.length) return true;
  if (!allowed) return false;
  return (
    isWithin(allowed - 1, a, b, i + 1, j + 1) ||
    isWithin(allowed - 1, a, b, i + 1, j) ||
    isWithin(allowed - 1, a, b, i, j + 1) ||
    (a[i] === b[j + 1] && a[i + 1] === b[j] && isWithin(allowed - 1, a, b, i + 2, j + 2))
  );
}

/** Whether a word may be a slip for another: by one edit, or by two if it is long. */
export const isSlip = (word: string, meant: string): boolean =>
  word !== meant && word.length > 1 && word.length <= 100 && isWithin(word.length < 6 ? 1 : 2, word, meant);

/** The candidate that `word` is most likely a slip for, if any is close. The earlier one wins a tie. */
export function closest(word: string, candidates: Iterable<string>): string | undefined {
  let best: string | undefined;
  for (const candidate of candidates) {
    if (!isSlip(word, candidate)) continue;
    if (isWithin(1, word, candidate)) return candidate;
    best ??= candidate;
  }
  return best;
}
