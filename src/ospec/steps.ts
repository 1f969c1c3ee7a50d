import { fold } from "../text/grammar.js";
import { type Atom, fuses, isCounter, KEYWORDS, type Path, type Step } from "./ast.js";

const ORDINALS =
  "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth nineteenth twentieth".split(
    " ",
  );
const ESCAPE = /\\(.?)/gsu;

/** Reads "second" or "2nd". */
export function readOrdinal(word: string): number | undefined {
  const digits = /^(\d{1,9})(?:st|nd|rd|th)$/.exec(word);
  return digits ? Number(digits[1]) : ORDINALS.indexOf(word) + 1 || undefined;
}

const withoutEscapes = (text: string): string => text.replace(ESCAPE, "$1");

/** Spells a name so that an ospec reads it as that name and nothing else. */
export function escapeName(name: string): string {
  const escaped = name.replace(/[\\().,/#*"]|^~/g, "\\$&");
  return KEYWORDS.has(escaped) || /^\d+$/.test(escaped) ? `\\${escaped}` : escaped;
}

function atomOf(text: string): Atom {
  if (/^~|[/#*]/.test(text.replace(ESCAPE, "_"))) return { kind: "path", pattern: text };
  return { kind: "word", name: fold(withoutEscapes(text)), plain: text.includes("\\") };
}

const endsInEscape = (text: string): boolean => text.replace(/\\./gsu, "").endsWith("\\");

/** Works out what one term says. */
export function termStep(source: string): Step {
  const folded = fold(source);
  // Folding trims an escaped space from the end, which must not leave its backslash to escape the next dot.
  const text = endsInEscape(folded) ? `${folded} ` : folded;
  const whole = fold(withoutEscapes(text));
  const [, first = "", rest = ""] = /^(\S+) (.+)$/s.exec(text) ?? [];
  if (first === "all") return { text, whole, atom: atomOf(rest), every: true };
  const ordinal = readOrdinal(first);
  if (ordinal !== undefined) return { text, whole, atom: atomOf(rest), ordinal };
  const [, name, digits] = /^(.+) (\d{1,9})$/s.exec(text) ?? [];
  if (name && !endsInEscape(name)) return { text, whole, atom: atomOf(name), ordinal: Number(digits) };
  return { text, atom: atomOf(text) };
}

/** Makes one step of `2.plum` and of `all.plum`. */
export function fuseCounters(steps: readonly Step[]): Path {
  const path: Step[] = [];
  for (const step of steps) {
    const before = path.at(-1);
    if (before && isCounter(before) && fuses(before, step)) {
      const count = before.text === "all" ? { every: true } : { ordinal: Number(before.text) };
      path[path.length - 1] = { text: `${before.text}.${step.text}`, atom: step.atom, ...count };
    } else path.push(step);
  }
  return path;
}
