import { fitsPattern } from "../../text/wildcard.js";
import { ANY_LINES } from "./format.js";

const ANY_TEXT = "[...]";
/** Past this many pairs of lines, a diff shows both sides whole. */
const MAX_PAIRS = 4_000_000;

const fits = (expected: string, actual: string): boolean => fitsPattern(actual, expected, ANY_TEXT);

/** Whether the lines are as expected, where `...` stands for any lines and `[...]` for any part of one. */
export function agrees(expected: readonly string[], actual: readonly string[]): boolean {
  let e = 0;
  let a = 0;
  // Just after the latest `...`, and the line of output from which the rest was last tried.
  let gap = -1;
  let resume = 0;
  while (a < actual.length) {
    const wanted = expected[e];
    if (wanted === ANY_LINES) {
      gap = ++e;
      resume = a;
    } else if (wanted !== undefined && fits(wanted, actual[a] as string)) {
      e++;
      a++;
    } else if (gap < 0) return false;
    else {
      e = gap;
      a = ++resume;
    }
  }
  return expected.slice(e).every((line) => line === ANY_LINES);
}

/** Each line after "  ", "- " (expected, but did not come) or "+ " (came instead). */
export function diff(expected: readonly string[], actual: readonly string[]): string[] {
  if (expected.length * actual.length > MAX_PAIRS)
    return [...expected.map((line) => `- ${line}`), ...actual.map((line) => `+ ${line}`)];
  const width = actual.length + 1;
  const shared = new Uint32Array((expected.length + 1) * width);
  const sharedFrom = (e: number, a: number): number => shared[e * width + a] ?? 0;
  const same = (e: number, a: number): boolean =>
    e < expected.length && a < actual.length && fits(expected[e] as string, actual[a] as string);
  for (let e = expected.length - 1; e >= 0; e--) {
    for (let a = actual.length - 1; a >= 0; a--) {
      shared[e * width + a] = same(e, a)
        ? sharedFrom(e + 1, a + 1) + 1
        : Math.max(sharedFrom(e + 1, a), sharedFrom(e, a + 1));
    }
  }
  const lines: string[] = [];
  for (let e = 0, a = 0; e < expected.length || a < actual.length; ) {
    if (same(e, a)) {
      lines.push(`  ${actual[a++]}`);
      e++;
    } else if (e < expected.length && (a === actual.length || sharedFrom(e + 1, a) >= sharedFrom(e, a + 1)))
      lines.push(`${expected[e] === ANY_LINES ? " " : "-"} ${expected[e++]}`);
    else if (expected[e - 1] === ANY_LINES) a++;
    else lines.push(`+ ${actual[a++]}`);
  }
  return lines;
}
