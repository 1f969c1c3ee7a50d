// Chooses the styles in which js-yaml writes an area, so that it reads as if it had been typed. The yaml package would
// take longer over this than all the rest of an import.
import {
  COLLECTION_STYLE,
  DEFAULT_SCALAR_STYLE_RULES,
  DUMP_SCHEMA,
  type DumpOptions,
  dump,
  type Node,
  realMapTag,
  SCALAR_STYLE,
  type ScalarLayout,
} from "js-yaml";
import { excerpt } from "../text/grammar.js";
import { UserError } from "../user-error.js";
import { verbatim } from "./convert/text.js";

const WIDTH = 110;
/** js-yaml runs out of stack on a text of a few megabytes. */
const MAX_TEXT = 1_000_000;
const SPACED_SECTIONS = new Set(["rooms", "doors", "things", "help"]);
/** Keys whose values are sentences, or mappings that a builder will add to. */
const OWN_LINES = new Set(["description", "text", "exits", "details"]);
/** Text that starts with a sign, or that an area would read as true or false, which it does in any letter case. */
const UNUSUAL = /^[^\w/$\u00c0-\u1fff]|^(?:true|false)$/i;
const LAID_OUT = /^\s|\n |\s\s(?<!\n\n)/;

type Scalar = string | number | boolean;
type Tree = Scalar | Tree[] | Map<string | number, Tree>;

function checkLength(text: unknown): void {
  if (typeof text === "string" && text.length > MAX_TEXT)
    throw new UserError(`The text that starts "${excerpt(text)}" is over the limit of a million characters.`);
}

/** Leaves out what is undefined or empty, and tidies the texts under `extra`. */
function prune(value: unknown, depth: number, isExtra: boolean): Tree | undefined {
  checkLength(value);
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
    checkLength(key);
    // An area's own `extra` is at the top, and any other is in a room, door or thing.
    const kept = prune(item, depth + 1, isExtra || (key === "extra" && (depth === 0 || depth === 2)));
    if (kept !== undefined) map.set(key, kept);
  }
  return map.size ? map : undefined;
}

/** About how many columns a value takes on one line. Infinity if it should have several. */
function widthOf(node: Node): number {
  if (node.kind === "scalar") return node.value.includes("\n") ? Infinity : node.value.length + 2;
  if (node.kind === "sequence") {
    if (node.items.length > 1 && node.items.some(({ kind }) => kind !== "scalar")) return Infinity;
    return node.items.reduce((sum, item) => sum + widthOf(item), 2);
  }
  if (node.kind === "alias" || node.items.some(({ key }) => hasOwnLines(key))) return Infinity;
  return node.items.reduce((sum, { key, value }) => sum + widthOf(key) + widthOf(value), 2);
}

const hasOwnLines = (key: Node): boolean => key.kind === "scalar" && OWN_LINES.has(key.value);

/** Puts in brackets the lists and mappings within a room, door or thing that fit in `room` columns. */
function bracketShort(node: Node, depth: number, room: number): void {
  if (node.kind !== "mapping" && node.kind !== "sequence") return;
  if (depth > 2 && widthOf(node) <= room - 2 * depth) node.style = COLLECTION_STYLE.FLOW;
  else if (node.kind === "sequence") for (const item of node.items) bracketShort(item, depth + 1, WIDTH);
  else
    for (const { key, value } of node.items)
      bracketShort(value, depth + 1, hasOwnLines(key) ? 0 : WIDTH - widthOf(key));
}

/** Signs, maps and scripts keep their lines, however long. Prose is folded. */
function keepLayout(layout: ScalarLayout): void {
  if (layout.style === SCALAR_STYLE.FOLDED_BLOCK && LAID_OUT.test(layout.node.value))
    layout.style = SCALAR_STYLE.LITERAL_BLOCK;
}

/** Quotes more than YAML demands, as one text that the quick reader gives up on would slow its whole file. */
function quoteUnusual(layout: ScalarLayout): void {
  const { node, isKey, flowOnly } = layout;
  if (layout.style !== SCALAR_STYLE.PLAIN || node.tag !== "tag:yaml.org,2002:str") return;
  if (UNUSUAL.test(node.value) || ((isKey || flowOnly) && /[#,:[\]{}]/.test(node.value)))
    layout.style = SCALAR_STYLE.SINGLE_QUOTED;
}

const OPTIONS: DumpOptions = {
  schema: DUMP_SCHEMA.withTags(realMapTag),
  lineWidth: WIDTH,
  noRefs: true,
  quoteStyle: "double",
  scalarStyleRules: [...Object.values(DEFAULT_SCALAR_STYLE_RULES), keepLayout, quoteUnusual],
  transform: ([document]) => document?.contents && bracketShort(document.contents, 0, WIDTH),
};

/** One top-level key, with a blank line above a section and between its rooms, doors, things or topics. */
function section([key, value]: [string, Tree]): string {
  const text = dump(new Map([[key, value]]), OPTIONS);
  if (typeof value !== "object") return text;
  return `\n${SPACED_SECTIONS.has(key) ? text.replace(/(?<!^\w+:)\n(?= {2}[^ ])/g, "\n\n") : text}`;
}

/** No text in `data` may end in white space. */
export function toYaml(data: object, comment: string): string {
  const tree = prune(data, 0, false) as Map<string, Tree> | undefined;
  return `# ${comment}\n\n${tree ? Array.from(tree, section).join("").trimStart() : "{}\n"}`;
}
