import { spelling } from "../yaml/scalars.js";
import type { AreaText, Plain } from "./area-text.js";

const BARE = /^[\p{L}\p{N}$/][\p{L}\p{N} ./$%+=<>_-]*(?<! )$/u;

/** A value on one line, as `set` takes it. That reads \n as the end of a line, so a newline is spelt otherwise. */
function onOneLine(value: Plain): string {
  if (Array.isArray(value)) return `[${value.map(onOneLine).join(", ")}]`;
  if (value instanceof Map)
    return `{ ${Array.from(value, ([key, inner]) => `${onOneLine(key)}: ${onOneLine(inner)}`).join(", ")} }`;
  const text = String(value);
  return BARE.test(text)
    ? text
    : JSON.stringify(text).replace(/\\./g, (found) => (found === "\\n" ? "\\x0a" : found));
}

/** The keys of the mapping at `place`, each with its value as it was written. */
export function writtenAt(text: AreaText, place: readonly string[]): Map<string, string> {
  const found = text.get(place);
  const entries = found instanceof Map ? [...found] : [];
  return new Map(
    entries.map(([key, value]) => [spelling(key), typeof value === "string" ? value : onOneLine(value)]),
  );
}
