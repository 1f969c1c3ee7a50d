// Reads a key and a value that a builder typed, by the schema.

import type { AreaFormat } from "../../../areas/format.js";
import type { Problem } from "../../../areas/problems.js";
import { parseTree } from "../../../areas/yaml/parse.js";
import { quickTree } from "../../../areas/yaml/quick.js";
import { asBoolean, asData, asNumber, spelling } from "../../../areas/yaml/scalars.js";
import { choicesOf, definitionOf, type Schema } from "../../../areas/yaml/shapes.js";
import { Source } from "../../../areas/yaml/source.js";
import type { Tree } from "../../../areas/yaml/tree.js";
import { excerpt, fold, listed } from "../../../text/grammar.js";
import { closest } from "../../../text/suggest.js";
import { UserError } from "../../../user-error.js";
import { fullDirection } from "../../../world/directions.js";

const shapeOf = (schema: Schema): Readonly<Record<string, Schema>> =>
  Object.assign(
    Object.create(null),
    ...choicesOf(schema)
      .map(definitionOf)
      .map((def) => (def.type === "object" ? def.shape : {})),
  );

/** Stands for the index one past the end of a list. */
export const NEW_ITEM = Infinity;

/** The keys as the schema spells them, with an index for each item that is named by its number from 1, and the schema of the value there. */
export function resolveKeys(
  format: AreaFormat,
  typed: readonly string[],
): { keys: (string | number)[]; schema: Schema } {
  const keys: (string | number)[] = [];
  // Keys of these can be typed without them: `locked` for `container.locked`.
  const outers = [
    "container",
    ...format.components.flatMap(({ key, shorthand }) => (shorthand ? key : [])),
    "door",
  ];
  let schema: Schema = format.schema;
  for (const word of typed) {
    const list =
      /^(?:\d{1,6}|new)$/i.test(word) &&
      choicesOf(schema)
        .map(definitionOf)
        .find(({ type }) => type === "array");
    if (list && list.type === "array") {
      keys.push(/^new$/i.test(word) ? NEW_ITEM : Number(word) - 1);
      schema = list.element;
      continue;
    }
    const def = choicesOf(schema)
      .map(definitionOf)
      .find(({ type }) => type === "record" || type === "unknown");
    if (def) {
      keys.push(keys.at(-1) === "exits" ? (fullDirection(fold(word)) ?? word) : word);
      if (def.type === "record") schema = def.valueType;
      continue;
    }
    const key = spelling(word);
    const shape = shapeOf(schema);
    const implied: string | undefined = shape[key]
      ? undefined
      : outers.find((outer) => shape[outer] && shapeOf(shape[outer])[key]);
    const inner: Schema | undefined = (implied ? shapeOf(shape[implied] as Schema) : shape)[key];
    if (!inner) {
      const known = Object.keys(shape);
      const meant = closest(key, known);
      const advice = known.length
        ? `The keys there are ${listed(known)}.`
        : `"${keys.at(-1)}" is set as a whole.`;
      throw new UserError(
        `There is no key "${excerpt(word)}". ${meant ? `Did you mean "${meant}"?` : advice}`,
      );
    }
    keys.push(...(implied ? [implied, key] : [key]));
    schema = inner;
  }
  return { keys, schema };
}

export function asYaml(typed: string): unknown {
  const problems: Problem[] = [];
  const tree = parseTree(new Source("", typed), problems);
  if (!tree) throw new UserError(problems[0]?.message);
  return asData(withSpellingsKept(tree));
}

let lastRead: { readonly text: string; readonly data: unknown } | undefined;

/** As `asYaml`, for a whole file. A form asks for one room after another, so the last is kept. */
export function dataIn(text: string): unknown {
  if (lastRead?.text !== text) {
    const tree = quickTree(text) ?? parseTree(new Source("", text), []);
    lastRead = { text, data: tree && asData(withSpellingsKept(tree)) };
  }
  return lastRead.data;
}

/** `007` and `1.50` would be written back as other text, if they were read as numbers. */
function withSpellingsKept(tree: Tree): Tree {
  if (tree.kind === "list") return { ...tree, items: tree.items.map(withSpellingsKept) };
  if (tree.kind === "map")
    return {
      ...tree,
      entries: tree.entries.map((entry) => ({ ...entry, value: withSpellingsKept(entry.value) })),
    };
  return String(asNumber(tree.text) ?? tree.text) === tree.text ? tree : { ...tree, plain: false };
}

export const typesOf = (schema: Schema): Set<string> =>
  new Set(choicesOf(schema).map((choice) => definitionOf(choice).type));

/** Text stays text. Only where the key takes a list or a mapping do commas and brackets mean anything. */
export function readTyped(schema: Schema, typed: string): unknown {
  const takes = typesOf(schema);
  const isFree = takes.has("unknown");
  const quoted = /^"([^"]*)"$/.exec(typed)?.[1];
  if (quoted !== undefined) return takes.has("array") ? [quoted] : quoted;
  const isMapping =
    /^\{\s*(?:\}$|[^{}]*:)/.test(typed) &&
    (isFree || takes.has("object") || takes.has("record") || takes.has("array"));
  if (isMapping || (typed.startsWith("[") && (isFree || takes.has("array")))) return asYaml(typed);
  if (takes.has("array")) return typed.split(",").map((item) => item.trim());
  if (isFree) return asData({ kind: "text", at: 0, text: typed, plain: true });
  return (
    (takes.has("boolean") ? asBoolean(typed) : undefined) ??
    (takes.has("number") ? asNumber(typed) : undefined) ??
    typed
  );
}
