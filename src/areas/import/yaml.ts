// Writes converted data as YAML that reads as if it had been typed.
import { Document, type Node, Pair, Scalar, YAMLMap, YAMLSeq } from "yaml";
import { verbatim } from "./convert/text.js";

const WIDTH = 110;
/** The longest mapping that is written on one line. */
const SHORT = 80;
const SPACED_SECTIONS = new Set(["rooms", "doors", "things", "help"]);
/** Lists in which an empty text holds a place. */
const PADDED_LISTS = new Set(["values"]);

/** Where in the data a value is, as far as the writer cares. */
interface Place {
  readonly depth: number;
  readonly key: string;
  readonly isExtra: boolean;
}

interface Built {
  readonly node: Node;
  /** About how long it is on one line. Infinite if it must not be on one. */
  readonly length: number;
}

function scalarOf(value: string | number | boolean, place: Place): Built | undefined {
  const text = typeof value === "string" && place.isExtra ? verbatim(value) : value;
  if (text === "" && !PADDED_LISTS.has(place.key)) return undefined;
  const node = new Scalar(text);
  if (typeof text !== "string") return { node, length: String(text).length };
  const isBroken = text.includes("\n");
  const isLong = text.length + place.depth * 2 + place.key.length > WIDTH - 2;
  // Prose is folded to the width of the file. Signs, maps and scripts keep their lines.
  const isProse = !place.isExtra && !/^ | {2}/m.test(text) && /.{90}/.test(text);
  if (isBroken || isLong) node.type = isProse || !isBroken ? Scalar.BLOCK_FOLDED : Scalar.BLOCK_LITERAL;
  const isSentence = place.key === "description" || place.key === "text";
  return { node, length: node.type || isSentence ? Infinity : text.length };
}

function listOf(values: readonly unknown[], place: Place): Built | undefined {
  const items = values.flatMap((value) => build(value, { ...place, depth: place.depth + 1 }) ?? []);
  if (!items.length) return undefined;
  const node = new YAMLSeq();
  node.items = items.map((item) => item.node);
  const length = items.reduce((sum, item) => sum + item.length + 2, 0);
  const isOneLine = length + place.depth * 2 + place.key.length < WIDTH - 4;
  node.flow = isOneLine && (items.length === 1 || items.every((item) => item.node instanceof Scalar));
  return { node, length: node.flow ? length : Infinity };
}

function mapOf(entries: Iterable<[string | number, unknown]>, place: Place): Built | undefined {
  const node = new YAMLMap();
  const { depth } = place;
  let length = 2;
  for (const [name, value] of entries) {
    const key = String(name);
    // An area's own `extra` is at the top, and any other is in a room, door or thing.
    const isExtra = place.isExtra || (key === "extra" && (depth === 0 || depth === 2));
    const built = build(value, { depth: depth + 1, key, isExtra });
    if (!built) continue;
    const label = new Scalar(name);
    const isSpaced = depth ? depth === 1 && SPACED_SECTIONS.has(place.key) : !(built.node instanceof Scalar);
    label.spaceBefore = isSpaced && node.items.length > 0;
    node.items.push(new Pair(label, built.node));
    length += key.length + built.length + 4;
  }
  if (!node.items.length) return undefined;
  const isListing = !place.isExtra && (place.key === "exits" || place.key === "details");
  node.flow = depth > 2 && !isListing && length + depth * 2 + place.key.length < WIDTH - 4;
  return { node, length: node.flow && length < SHORT ? length : Infinity };
}

/** Nothing, for what is undefined or empty. */
function build(value: unknown, place: Place): Built | undefined {
  if (value === undefined) return undefined;
  if (Array.isArray(value)) return listOf(value, place);
  if (value instanceof Map) return mapOf(value, place);
  if (typeof value === "object") return mapOf(Object.entries(value as object), place);
  return scalarOf(value as string | number | boolean, place);
}

export function toYaml(data: object, comment: string): string {
  const document = new Document();
  document.contents = build(data, { depth: 0, key: "", isExtra: false })?.node ?? new YAMLMap();
  document.commentBefore = ` ${comment}`;
  return document.toString({ lineWidth: WIDTH });
}
