import { isNothing, type Tree } from "./tree.js";

/** One of the format's own words as the schema spells it: `Time_Limit` and `timeLimit` are `time-limit`. */
export const spelling = (word: string): string =>
  word
    .trim()
    .replace(/(?<=[a-z])(?=[A-Z])|[\s_]+/g, "-")
    .toLowerCase();

export function asBoolean(text: string): boolean | undefined {
  if (/^\s*(?:true|yes|on)\s*$/i.test(text)) return true;
  return /^\s*(?:false|no|off)\s*$/i.test(text) ? false : undefined;
}

export function asNumber(text: string): number | undefined {
  if (!/^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i.test(text.trim())) return undefined;
  // Adding zero turns -0, which JSON cannot keep, into 0.
  return Number.isFinite(Number(text)) ? Number(text) + 0 : undefined;
}

/** Plain JSON, for values that no schema describes. Scalars have the types of YAML 1.2. */
export function asData(tree: Tree): unknown {
  if (tree.kind === "list") return tree.items.map(asData);
  if (tree.kind === "map")
    return Object.fromEntries(tree.entries.map(({ key, value }) => [key, asData(value)]));
  if (!tree.plain) return tree.text;
  if (isNothing(tree)) return null;
  return /^(?:true|false)$/i.test(tree.text) ? asBoolean(tree.text) : (asNumber(tree.text) ?? tree.text);
}
