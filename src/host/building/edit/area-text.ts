import { isDeepStrictEqual } from "node:util";
import { isAlias, isMap, isScalar, isSeq, type ParsedNode } from "yaml";
import { parseYaml, treeOf } from "../../../areas/yaml/parse.js";
import { quickTree } from "../../../areas/yaml/quick.js";
import { spelling } from "../../../areas/yaml/scalars.js";
import { Source } from "../../../areas/yaml/source.js";
import { isNothing, type Tree } from "../../../areas/yaml/tree.js";
import { fold } from "../../../text/grammar.js";
import { UserError } from "../../../user-error.js";
import { fullDirection } from "../../../world/directions.js";
import { focusedOn } from "./focus.js";
import { beginFile, type Collection, insertItem, removeItem, replaceItem } from "./splice.js";

export type Keys = readonly (string | number)[];

/** What YAML says, whatever its layout. An empty value is "". */
export type Plain = string | Plain[] | Map<string, Plain>;

function plainOf(tree: Tree): Plain {
  if (tree.kind === "text") return isNothing(tree) ? "" : tree.text.trimEnd();
  if (tree.kind === "list") return tree.items.map(plainOf);
  return new Map(tree.entries.map(({ key, value }) => [key, plainOf(value)]));
}

function plainValue(value: unknown): Plain {
  if (Array.isArray(value)) return value.map(plainValue);
  if (typeof value !== "object" || value === null) return String(value ?? "").trimEnd();
  const entries = value instanceof Map ? [...value] : Object.entries(value);
  return new Map(entries.map(([key, inner]) => [String(key), plainValue(inner)]));
}

/** Whether `keys[depth]` is a name that a builder chose, and not one of the format's words. */
const isOwnName = (keys: Keys, depth: number): boolean =>
  /^(?:rooms|things|doors|exits|details|help|extra)$/.test(String(keys[depth - 1]));

/** Keys that read best at the top of a mapping, in this order. */
const LEADING = [
  "extends",
  "title",
  "name",
  "to",
  "plural",
  "ids",
  "start",
  "credits",
  "reset",
  "description",
];

/** How many of a collection's items a new one comes after. */
function placeFor(holder: Collection, keys: Keys, depth: number): number {
  const rank = LEADING.indexOf(String(keys[depth]));
  if (!isMap(holder) || rank < 0 || isOwnName(keys, depth)) return holder.items.length;
  const earlier = LEADING.slice(0, rank);
  return (
    holder.items.findLastIndex(({ key }) => earlier.includes(spelling(String(key)))) + 1 ||
    holder.items.length
  );
}

/** The written key that `keys[depth]` means, by the loader's rules for its place. */
function keyAmong(written: readonly string[], keys: Keys, depth: number): string | undefined {
  const wanted = String(keys[depth]);
  const isExit = keys[depth - 1] === "exits";
  return (
    written.find((key) => fold(key) === fold(wanted)) ??
    written.find((key) =>
      isExit ? fullDirection(fold(key)) === wanted : !isOwnName(keys, depth) && spelling(key) === wanted,
    )
  );
}

const nested = (keys: Keys, value: unknown): unknown =>
  keys.reduceRight((inner, key) => (typeof key === "number" ? [inner] : new Map([[key, inner]])), value);

/** The text of one area file, edited in place. Each edit is read back, and refused unless it did just what was meant. */
export class AreaText {
  /** The parsed text, of which only the room or thing with this key need be whole. */
  #rootFor: (key: Keys[number] | undefined) => ParsedNode | null = () => null;
  #plain: Plain = "";
  #text = "";

  constructor(
    readonly file: string,
    text: string,
  ) {
    this.#read(text);
  }

  get text(): string {
    return this.#text;
  }

  get(keys: Keys): Plain | undefined {
    const [found, depth] = this.#descend(keys);
    return depth === keys.length ? found : undefined;
  }

  /** The YAML of the value there, moved to the left margin. */
  sourceAt(keys: Keys): string {
    const [, depth, spelt] = this.#descend(keys);
    if (depth < keys.length) return "";
    const [holder, index] = this.#itemAt(spelt);
    const node = (isMap(holder) ? holder.items[index]?.value : holder.items[index]) as ParsedNode | null;
    if (isAlias(node)) throw this.#tooIntricate();
    const [start = 0, end = 0] = node?.range ?? [];
    const margin = new RegExp(`\n {0,${start - this.#text.lastIndexOf("\n", start) - 1}}`, "g");
    return this.#text.slice(start, end).replace(margin, "\n").trimEnd();
  }

  /** Makes any mappings on the way. An index one past the end of a list adds to it. */
  set(keys: Keys, value: unknown): void {
    const [found, depth, spelt] = this.#descend(keys);
    const [key = "", ...rest] = keys.slice(depth);
    if (depth < keys.length && typeof found === "object" && (Array.isArray(found) || found.size)) {
      const holder = this.#collectionAt(spelt);
      const added = nested(rest, value);
      this.#change(
        insertItem(this.#text, holder, placeFor(holder, keys, depth), String(key), added),
        [...spelt, key],
        added,
      );
    } else if (depth) {
      const whole = nested(keys.slice(depth), value);
      const [holder, index] = this.#itemAt(spelt);
      this.#change(replaceItem(this.#text, holder, index, String(spelt.at(-1)), whole), spelt, whole);
    } else this.#change(beginFile(this.#text, String(key), nested(rest, value)), [key], nested(rest, value));
  }

  /** Returns whether there was anything to remove. A list or mapping that is left empty stays, as `[]` or `{}`. */
  remove(keys: Keys): boolean {
    const [, depth, spelt] = this.#descend(keys);
    if (depth < keys.length) return false;
    const [holder, index] = this.#itemAt(spelt);
    if (holder.items.length === 1 && depth > 1) this.set(spelt.slice(0, -1), isSeq(holder) ? [] : {});
    else this.#change(removeItem(this.#text, holder, index), spelt, undefined);
    return true;
  }

  /** Follows keys as far as they exist, and gives what is there, how many were followed and how those are written. */
  #descend(keys: Keys): [Plain, number, Keys] {
    const spelt: (string | number)[] = [];
    let found = this.#plain;
    for (const [depth, wanted] of keys.entries()) {
      const key = found instanceof Map ? keyAmong([...found.keys()], keys, depth) : wanted;
      const inner =
        found instanceof Map
          ? found.get(key as string)
          : Array.isArray(found)
            ? found[key as number]
            : undefined;
      if (key === undefined || inner === undefined) break;
      spelt.push(key);
      found = inner;
    }
    return [found, spelt.length, spelt];
  }

  #collectionAt(spelt: Keys, root = this.#rootFor(spelt[1])): Collection {
    let node = root;
    if (spelt.length) {
      const [holder, index] = this.#itemAt(spelt, root);
      node = (isMap(holder) ? holder.items[index]?.value : holder.items[index]) as ParsedNode | null;
    }
    if (isAlias(node) || !(isMap(node) || isSeq(node))) throw this.#tooIntricate();
    return node as Collection;
  }

  #itemAt(spelt: Keys, root = this.#rootFor(spelt[1])): [Collection, number] {
    const holder = this.#collectionAt(spelt.slice(0, -1), root);
    const last = spelt.at(-1);
    const index = isMap(holder)
      ? holder.items.findIndex(({ key }) => isScalar(key) && key.source === last)
      : Number(last);
    if (index < 0) throw this.#tooIntricate();
    return [holder, index];
  }

  #change(text: string, spelt: Keys, value: unknown): void {
    let expected = this.#plain || new Map<string, Plain>();
    const holder = spelt
      .slice(0, -1)
      .reduce<Plain>(
        (outer, key) => (outer instanceof Map ? outer.get(key as string) : outer[key as number]) as Plain,
        expected,
      );
    const last = spelt.at(-1);
    if (Array.isArray(holder))
      holder.splice(Number(last), 1, ...(value === undefined ? [] : [plainValue(value)]));
    else if (holder instanceof Map && value !== undefined) holder.set(String(last), plainValue(value));
    else if (holder instanceof Map) holder.delete(String(last));
    if (expected instanceof Map && !expected.size) expected = "";
    this.#read(text);
    if (!isDeepStrictEqual(this.#plain, expected)) throw this.#tooIntricate();
  }

  #read(text: string): void {
    let tree = quickTree(text);
    if (tree) {
      const quick = tree;
      this.#rootFor = (key) => parseYaml(focusedOn(text, quick, key)).contents;
    } else {
      const document = parseYaml(text);
      tree = document.errors.length ? undefined : treeOf(new Source(this.file, text), document, []);
      if (!tree) throw this.#tooIntricate();
      this.#rootFor = () => document.contents;
    }
    this.#text = text;
    this.#plain = plainOf(tree);
  }

  #tooIntricate(): UserError {
    return new UserError(
      `That part of ${this.file} cannot be changed from here without disturbing the rest, as when it is shared by a YAML alias. Edit the file and reload.`,
    );
  }
}
