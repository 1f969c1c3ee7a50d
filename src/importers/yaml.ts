// Writes converted data as YAML that reads as if it had been typed. The yaml package would take longer over this
// than all the rest of an import.
import { verbatim } from "./convert/text.js";

const WIDTH = 110;
const SPACED_SECTIONS = new Set(["rooms", "doors", "things", "help"]);
/** Keys whose values are sentences, or mappings that a builder will add to. */
const OWN_LINES = new Set(["description", "text", "exits", "details"]);

/** Text that needs no quotes, unless it is also one of the next two. */
const PLAIN = /^[\p{L}\d/$](?:[^\n]*[^\s:])?$/u;
const MISREAD = /: | #|^(?:true|false|null|yes|no|on|off|0[xo].*|[\d.]+(?:e[-+]?\d+)?)$/i;
const PUNCTUATED = /[#,:[\]{}]/;
const LAID_OUT = /^\s|\n |\s\s(?<!\n\n)| $/;
const ROW = new Map<number, RegExp>();

type Scalar = string | number | boolean;
type Tree = Scalar | Tree[] | Map<string | number, Tree>;

/** Leaves out what is undefined or empty, and tidies the texts under `extra`. */
function prune(value: unknown, depth: number, isExtra: boolean): Tree | undefined {
  if (typeof value === "string") return (isExtra ? verbatim(value) : value) || undefined;
  if (typeof value !== "object") return value as Scalar | undefined;
  if (Array.isArray(value)) {
    // An empty text holds its place in a list.
    const items = value
      .map((item) => (item === "" ? item : prune(item, depth + 1, isExtra)))
      .filter((item) => item !== undefined);
    return items.length ? items : undefined;
  }
  const map = new Map<string | number, Tree>();
  for (const [key, item] of value instanceof Map ? value : Object.entries(value as object)) {
    // An area's own `extra` is at the top, and any other is in a room, door or thing.
    const kept = prune(item, depth + 1, isExtra || (key === "extra" && (depth === 0 || depth === 2)));
    if (kept !== undefined) map.set(key, kept);
  }
  return map.size ? map : undefined;
}

/** Punctuation is quoted where it `isTight`: in a key, or between brackets. */
function spell(value: Scalar, isTight: boolean): string {
  if (typeof value !== "string") return String(value);
  if (PLAIN.test(value) && !MISREAD.test(value) && !(isTight && PUNCTUATED.test(value))) return value;
  return value.includes('"') && !/['\n]/.test(value) ? `'${value}'` : JSON.stringify(value);
}

/** A value on one line, if it may be and fits in `room` columns. */
function inline(tree: Tree, room: number, isInBrackets = false): string | undefined {
  if (typeof tree !== "object") {
    const isTooMuch = typeof tree === "string" && (tree.length > room || tree.includes("\n"));
    return isTooMuch ? undefined : spell(tree, isInBrackets);
  }
  const isList = Array.isArray(tree);
  let text = "";
  for (const [key, item] of tree.entries()) {
    if (isList ? tree.length > 1 && typeof item === "object" : OWN_LINES.has(key as string)) return undefined;
    const part = inline(item, room - text.length, true);
    if (part === undefined) return undefined;
    text += `${text && ", "}${isList ? "" : `${spell(key, true)}: `}${part}`;
    if (text.length + 4 > room) return undefined;
  }
  return isList ? `[${text}]` : `{ ${text} }`;
}

/** Prose is folded to the width of the file. Signs, maps and scripts keep their lines. */
function blockText(text: string, indent: string): string {
  const room = Math.max(WIDTH - indent.length, 40);
  const lines = text.split("\n");
  const indented = (rows: readonly string[]): string => rows.map((row) => row && indent + row).join("\n");
  if (LAID_OUT.test(text) || (lines.length > 1 && lines.every((line) => line.length <= room)))
    return `|${/^\s/.test(text) ? 2 : ""}-\n${indented(lines)}`;
  const row = ROW.get(room) ?? new RegExp(`[^ ](?:.{0,${room - 1}}(?= |$)|[^ ]*)`, "gs");
  ROW.set(room, row);
  const rows = lines.flatMap((line, index) => [...(index ? [""] : []), ...(line.match(row) ?? [])]);
  return `>-\n${indented(rows)}`;
}

/** What follows a key's colon or a list's dash, of which `used` columns are already written. */
function valueText(tree: Tree, used: number, depth: number, mayInline: boolean, isSpaced = false): string {
  const short = mayInline || typeof tree !== "object" ? inline(tree, WIDTH - used) : undefined;
  if (short !== undefined) return ` ${short}`;
  const indent = "  ".repeat(depth);
  if (typeof tree !== "object") return ` ${blockText(String(tree), indent)}`;
  return `\n${indent}${blockEntries(tree, depth).join(isSpaced ? `\n\n${indent}` : `\n${indent}`)}`;
}

function blockEntries(tree: Exclude<Tree, Scalar>, depth: number): string[] {
  if (Array.isArray(tree))
    return tree.map((item) => `-${valueText(item, depth * 2 + 2, depth + 1, true).replace(/^\n +/, " ")}`);
  return Array.from(tree, ([key, item]) => {
    const name = spell(key, true);
    const mayInline = depth > 1 && !OWN_LINES.has(name);
    const isSpaced = depth === 0 && SPACED_SECTIONS.has(name);
    const gap = depth === 0 && typeof item === "object" ? "\n" : "";
    return `${gap}${name}:${valueText(item, depth * 2 + name.length + 2, depth + 1, mayInline, isSpaced)}`;
  });
}

/** No text in `data` may hold a control character other than a newline, or end in white space. */
export function toYaml(data: object, comment: string): string {
  const tree = prune(data, 0, false) as Map<string, Tree> | undefined;
  return `# ${comment}\n\n${tree ? blockEntries(tree, 0).join("\n").trimStart() : "{}"}\n`;
}
