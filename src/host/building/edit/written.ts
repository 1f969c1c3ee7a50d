import type { AreaFormat } from "../../../areas/format.js";
import { spelling } from "../../../areas/yaml/scalars.js";
import { choicesOf, definitionOf } from "../../../areas/yaml/shapes.js";
import { UserError } from "../../../user-error.js";
import type { EditTarget, WrittenKey } from "../../../world/edits.js";
import { keysOf } from "./apply.js";
import type { AreaText, Plain } from "./area-text.js";
import { NEW_ITEM, resolveKeys } from "./typed.js";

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

export function keyAsWritten(format: AreaFormat, text: AreaText, target: EditTarget): WrittenKey {
  const resolved = resolveKeys(format, keysOf(text, target));
  // A lone item is the first of its list, though no list is written round it.
  const keys: (string | number)[] = [];
  for (const key of resolved.keys) if (key !== 0 || Array.isArray(text.get(keys))) keys.push(key);
  const isShortDetail = keys.at(-1) === "description" && keys.at(-3) === "details";
  const short = isShortDetail ? text.get(keys.slice(0, -1)) : undefined;
  const found = text.get(keys) ?? (typeof short === "string" ? short : "");
  const last = resolved.keys.at(-1);
  if (!found && typeof last === "number" && last !== NEW_ITEM)
    throw new UserError(`There is no item ${last + 1} in "${resolved.keys.at(-2)}" of ${target.path}.`);
  const isText =
    typeof found === "string" &&
    choicesOf(resolved.schema).some((choice) => definitionOf(choice).type === "string");
  const items = Array.isArray(found) ? found : found ? [found] : [];
  return { text: isText ? found : text.sourceAt(keys), isYaml: !isText, items: items.map(onOneLine) };
}
