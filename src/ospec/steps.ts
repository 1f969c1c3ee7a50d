import { fold } from "../text/grammar.js";
import {
  type Atom,
  type Fault,
  fuses,
  isCounter,
  KEYWORDS,
  type Ospec,
  type Path,
  type Select,
  type Step,
  spell,
} from "./ast.js";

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
  if (text === "**") return { kind: "deep" };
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

/** Matches a text that reads differently once square brackets and `except` are taken for parts of names. */
export const MAY_BE_SYNTAX = /[[\]]|(?:^|\s)except(?:[\s(]|$)/i;

/** A step of a text with bad syntax. One that the fault could lie in carries it. */
export function faultyStep(source: string, fault: Fault): Step {
  const base = termStep(source);
  if (!MAY_BE_SYNTAX.test(source)) return base;
  const literal = base.atom.kind === "word" ? base : undefined;
  return {
    text: base.text,
    atom: { kind: "select", base, selectors: [], brackets: "", source, literal, fault },
  };
}

export function selectStep(base: Step, selection: Pick<Select, "selectors" | "brackets" | "source">): Step {
  const { selectors, brackets, source } = selection;
  const text = fold(base.text + brackets);
  const whole = /[.,()]/.test(text.replace(ESCAPE, "")) ? undefined : termStep(text);
  const literal = whole?.atom.kind === "word" ? whole : undefined;
  return { text, atom: { kind: "select", base, selectors, brackets, source, literal } };
}

export function exceptStep(kept: Ospec, dropped: Ospec): Step {
  const text = `(${kept.map(spell).join(",")} except ${dropped.map(spell).join(",")})`;
  const [left, [right, ...rest]] = [kept.at(-1) as Path, dropped[0] as [Step, ...Step[]]];
  const name = `${left.at(-1)?.text} except ${right.text}`;
  const whole = /[.,()]/.test(name.replace(ESCAPE, "")) ? undefined : termStep(name);
  const path = whole?.atom.kind === "word" ? [...left.slice(0, -1), whole, ...rest] : undefined;
  const literal = path && { path, ospec: [...kept.slice(0, -1), path, ...dropped.slice(1)] };
  return { text, atom: { kind: "except", kept, dropped, literal } };
}

/** Parts `bag.all.weight` into the ospec `bag.all` and the name of a value. */
export function splitLast(ospec: Ospec): { holder?: Ospec; name: string } {
  const path = ospec.at(-1) as Path;
  const [, counter, name = ""] = /^(?:(all|\d+)\.)?(.*)$/s.exec(path.at(-1)?.text ?? "") ?? [];
  const steps = [...path.slice(0, -1), ...(counter ? [termStep(counter)] : [])];
  return { holder: steps.length ? [...ospec.slice(0, -1), steps] : undefined, name };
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
