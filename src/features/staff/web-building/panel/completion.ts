// What can be typed next in an area file: the format's keys, their values, the area's own keys and the words of a script.

import type { Completion, CompletionSource } from "@codemirror/autocomplete";
import type { Text } from "@codemirror/state";
import type { Format, Outline } from "../protocol.js";
import type { Shapes } from "./shapes.js";
import { isInline, keyOf } from "./store.js";

/** The margin of a line, with the dashes of lists, and its key if it has one. */
const LINE = /^(?<margin>[\s-]*)(?:(?<key>"[^"]*"|[^\s#{["][^:#]*):(?=\s|$))?/;
const IN_BRACKETS = /"[^"]*"|([\w-]+):(?=\s)|[{}[\],]/g;

/** The keys that a line lies under. It goes by the margins, since text that is being typed seldom parses. */
export function keysAbove(doc: Text, number: number, depth: number): string[] {
  const keys: string[] = [];
  for (let at = number - 1, within = depth; at > 0 && within > 0; at--) {
    const { text } = doc.line(at);
    const { margin = "", key } = LINE.exec(text)?.groups ?? {};
    if (key === undefined || margin.length >= within) continue;
    keys.unshift(key.replaceAll('"', ""));
    within = margin.length;
  }
  return keys;
}

/** The keys that lead to the end of `start`, the start of a line, and whether a key or a value goes there. */
function placeAfter(
  doc: Text,
  number: number,
  start: string,
): { keys: string[]; takes: "key" | "value" | "either" } {
  const head = LINE.exec(start) as RegExpExecArray;
  const { margin = "", key } = head.groups ?? {};
  const open: { bracket: string; key?: string }[] = [{ bracket: "", key }];
  for (const [token, name] of start.slice(head[0].length).matchAll(IN_BRACKETS)) {
    const inner = open.at(-1) as (typeof open)[number];
    if (token === "{" || token === "[") open.push({ bracket: token });
    else if (open.length > 1 && (token === "}" || token === "]")) open.pop();
    else if (inner.bracket === "{" && (name || token === ",")) inner.key = name;
  }
  const last = open.at(-1);
  const takes =
    last?.key !== undefined || last?.bracket === "["
      ? "value"
      : !last?.bracket && margin.includes("-")
        ? "either"
        : "key";
  return {
    keys: [...keysAbove(doc, number, margin.length), ...open.flatMap((each) => each.key ?? [])],
    takes,
  };
}

export const completionFor =
  (shapes: Shapes, words: Format["words"], outline: () => Outline): CompletionSource =>
  ({ state: { doc }, pos, explicit }) => {
    const line = doc.lineAt(pos);
    const start = line.text.slice(0, pos - line.from);
    const { keys, takes } = placeAfter(doc, line.number, start);
    const language = keys.map((_, at) => shapes.at(keys.slice(0, at + 1))[0]?.language).find(Boolean);
    const typed = (language ? /[%.]?\w*$/ : /[\p{L}\p{N}_-]*$/u).exec(start)?.[0] ?? "";
    if (!typed && !explicit) return null;
    const from = pos - typed.length;
    if (language) {
      // Within a line, a plain word is more likely speech than a statement.
      const isField = typed.startsWith(".") && /%[\w.()]+$/.test(start);
      const isWanted = isField || /(?:^|[^\w)])%\w*$/.test(start) || start.trim() === typed;
      return isWanted ? { from, options: (words[language] ?? []).map((label) => ({ label })) } : null;
    }
    const options = shapes.at(keys).flatMap((shape): Completion[] => {
      if (shape.sort === "keys")
        return Object.entries(takes === "value" ? {} : (shape.properties ?? {})).map(([label, schema]) => ({
          label,
          apply: `${label}: `,
          info: shapes.of(schema)[0]?.description,
        }));
      if (takes === "key") return [];
      if (shape.sort === "flag") return [{ label: "true" }, { label: "false" }];
      const items = outline().items.filter((item) => shape.refers?.includes(item.kind) && !isInline(item));
      return [
        ...(shape.enum ?? []).map((each) => ({ label: String(each) })),
        ...items.map(({ path, name }) => ({ label: keyOf(path), detail: name })),
      ];
    });
    return { from, options };
  };
