import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  type ParsedNode,
  parseDocument,
  type YAMLMap,
} from "yaml";
import { excerpt } from "../../text/grammar.js";
import type { Problem } from "../problems.js";
import { quickTree } from "./quick.js";
import type { Source } from "./source.js";
import { explainSyntax, refuseEarly } from "./syntax.js";
import type { Entry, Tree } from "./tree.js";

/** How much aliases may add to one file, in values, and how deep its values may nest. */
const MAX_ALIASED = 500_000;
const MAX_DEPTH = 250;
/** Aliased text counts as one more value for each run of this many characters. */
const TEXT_PER_VALUE = 50;

const EMPTY_LAST_DOCUMENT = /\n---\s*$/;

export const parseYaml = (text: string): Document.Parsed =>
  parseDocument(text.replace(EMPTY_LAST_DOCUMENT, "\n"), {
    schema: "failsafe",
    uniqueKeys: false,
    prettyErrors: false,
  });

/** Ends the building of a tree at its first error. */
class TreeError extends Error {
  constructor(readonly problem: Problem) {
    super(problem.message);
  }
}

/** Reads a file's YAML. Gives nothing if its syntax is at fault. */
export function parseTree(source: Source, problems: Problem[]): Tree | undefined {
  const early = refuseEarly(source);
  if (early) return void problems.push(early);
  const quick = quickTree(source.text);
  if (quick) return quick;
  const document = parseYaml(source.text);
  if (document.errors.length) return void problems.push(...explainSyntax(source, document));
  return treeOf(source, document, problems);
}

export function treeOf(source: Source, document: Document.Parsed, problems: Problem[]): Tree | undefined {
  try {
    return new TreeBuilder(source, problems).build(document.contents, 0, 0);
  } catch (error) {
    if (!(error instanceof TreeError)) throw error;
    return void problems.push(error.problem);
  }
}

class TreeBuilder {
  readonly #anchors = new Map<string, { tree: Tree; size: number; depth: number }>();
  #size = 0;
  #aliased = 0;
  #deepest = 0;

  constructor(
    private readonly source: Source,
    private readonly problems: Problem[],
  ) {}

  build(node: ParsedNode | null, near: number, depth: number): Tree {
    if (!node) return { kind: "text", at: near, text: "", plain: true };
    const at = node.range[0];
    if (isAlias(node)) return this.#follow(node.source, at, depth);
    const size = this.#size++;
    const deepest = this.#deepest;
    this.#deepest = 0;
    this.#reach(depth, at);
    if (node.tag && !node.tag.startsWith("tag:yaml.org"))
      this.#refuse(at, `YAML reads "${excerpt(node.tag)}" as a tag. Put text that starts with ! in quotes.`);
    let tree: Tree;
    if (isMap(node)) tree = { kind: "map", at, entries: this.#entries(node, depth + 1) };
    else if (isSeq(node))
      tree = { kind: "list", at, items: node.items.map((item) => this.build(item, at, depth + 1)) };
    else {
      tree = { kind: "text", at, text: node.source, plain: node.type === "PLAIN" };
      this.#size += Math.floor(tree.text.length / TEXT_PER_VALUE);
      const end = node.range[1];
      if (tree.plain && /^ #[^\s#]/.test(this.source.text.slice(end, end + 3))) this.#warnOfComment(end + 1);
    }
    if (node.anchor)
      this.#anchors.set(node.anchor, { tree, size: this.#size - size, depth: this.#deepest - depth });
    this.#deepest = Math.max(deepest, this.#deepest);
    return tree;
  }

  #entries(map: YAMLMap.Parsed, depth: number): Entry[] {
    const entries: Entry[] = [];
    const merged: Entry[] = [];
    for (const pair of map.items) {
      const key = this.build(pair.key, map.range[0], depth);
      if (key.kind !== "text") this.#refuse(key.at, "A key must be text, not a list or a mapping.");
      const value = this.build(pair.value, key.at, depth);
      if (key.text !== "<<" || !isScalar(pair.key) || !key.plain) {
        entries.push({ key: key.text, at: key.at, value });
        continue;
      }
      for (const from of value.kind === "list" ? value.items : [value]) {
        if (from.kind !== "map") this.#refuse(key.at, "<< takes an alias of a mapping, such as *base.");
        for (const entry of from.entries) merged.push(entry);
      }
    }
    if (!merged.length) return entries;
    const taken = new Set(entries.map((entry) => entry.key));
    return [...merged.filter(({ key }) => !taken.has(key) && taken.add(key)), ...entries];
  }

  #follow(name: string, at: number, depth: number): Tree {
    const anchor = this.#anchors.get(name);
    if (!anchor) {
      const shown = excerpt(name);
      this.#refuse(
        at,
        `The alias *${shown} has no finished &${shown} before it. Quote text that starts with *.`,
      );
    }
    this.#size += anchor.size;
    this.#aliased += anchor.size;
    if (this.#aliased > MAX_ALIASED)
      this.#refuse(at, `The aliases in this file multiply to more than ${MAX_ALIASED} values.`);
    this.#reach(depth + anchor.depth, at);
    return anchor.tree;
  }

  #reach(depth: number, at: number): void {
    if (depth > MAX_DEPTH) this.#refuse(at, `This is nested more than ${MAX_DEPTH} levels deep.`);
    this.#deepest = Math.max(this.#deepest, depth);
  }

  #warnOfComment(at: number): void {
    const message =
      'The text ends here, as " #" starts a comment. Quote the text, or put a space after the #.';
    this.problems.push(this.source.at(at).warning(message));
  }

  #refuse(at: number, message: string): never {
    throw new TreeError(this.source.at(at).error(message));
  }
}
