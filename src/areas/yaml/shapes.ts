import type { z } from "zod";
import { listed } from "../../text/grammar.js";
import { cachedBy } from "../../world/groups.js";
import { spelling } from "./scalars.js";
import type { Tree } from "./tree.js";

export type Schema = z.core.$ZodType;

export const definitionOf = (schema: Schema): z.core.$ZodTypes["_zod"]["def"] =>
  (schema as z.core.$ZodTypes)._zod.def;

/** The schemas that a value may be read by, with wrappers and unions opened. */
function open(schema: Schema): Schema[] {
  const def = definitionOf(schema);
  if (def.type === "optional" || def.type === "default" || def.type === "nullable" || def.type === "readonly")
    return open(def.innerType);
  if (def.type === "lazy") return open((schema as z.core.$ZodLazy)._zod.innerType);
  return def.type === "union" ? def.options.flatMap(open) : [schema];
}

export const choicesOf: (schema: Schema) => readonly Schema[] = cachedBy(open);

const KINDS: Readonly<Record<string, Tree["kind"]>> = { object: "map", record: "map", array: "list" };
export const kindOf = (schema: Schema): Tree["kind"] => KINDS[definitionOf(schema).type] ?? "text";

const NATIVE = new Set([
  "string",
  "number",
  "boolean",
  "enum",
  "literal",
  "object",
  "record",
  "array",
  "unknown",
]);

/** Whether a value is read by the format's own forgiving rules. Any other, such as a tuple, is left to zod. */
const isNative = (schema: Schema): boolean => NATIVE.has(definitionOf(schema).type);

/** A schema's choices, and those of them that each kind of tree can fit. */
export interface Choices extends Readonly<Record<Tree["kind"], readonly Schema[]>> {
  readonly all: readonly Schema[];
}

/** Nothing, if the schema is left to zod. A large world asks this for each of a million values. */
export const nativeChoicesOf = cachedBy((schema: Schema): Choices | undefined => {
  const all = choicesOf(schema);
  const ofKind = (kind: Tree["kind"]): Schema[] => all.filter((choice) => kindOf(choice) === kind);
  return all.every(isNative)
    ? { all, text: ofKind("text"), list: ofKind("list"), map: ofKind("map") }
    : undefined;
});

export const requiredKeysOf = cachedBy((shape: z.core.$ZodShape): string[] =>
  Object.keys(shape).filter((key) => !shape[key]?._zod.optin),
);

/** A fitted value with the defaults that its mappings lack. */
export function withDefaults(schema: Schema, value: unknown): unknown {
  if (typeof value !== "object" || value === null) return value;
  const kind = Array.isArray(value) ? "list" : "map";
  const [choice, ...rivals] = choicesOf(schema).filter((each) => kindOf(each) === kind);
  const def = choice && !rivals.length ? definitionOf(choice) : undefined;
  if (def?.type === "array") return (value as unknown[]).map((item) => withDefaults(def.element, item));
  if (def?.type !== "object" && def?.type !== "record") return value;
  const filled: Record<string, unknown> = { ...value };
  for (const key in def.type === "object" ? def.shape : filled) {
    const inner = def.type === "object" ? (def.shape[key] as Schema) : def.valueType;
    const own = definitionOf(inner);
    const given = filled[key] ?? (own.type === "default" ? own.defaultValue : undefined);
    if (given !== undefined) filled[key] = withDefaults(inner, given);
  }
  return filled;
}

export function wanted(schema: Schema): string {
  const def = definitionOf(schema);
  if (def.type === "enum") return listed(Object.values(def.entries).map(String), "or");
  if (def.type === "literal") return listed(def.values.map(String), "or");
  if (def.type === "boolean") return "true or false";
  if (def.type === "number") return "a number";
  return { map: 'a mapping of "key: value" lines', list: "a list", text: "text" }[kindOf(schema)];
}

/** Of several shapes of mapping, the one that knows most of the keys written. */
export function likeliest(schemas: readonly Schema[], tree: Tree): Schema {
  if (schemas.length === 1 || tree.kind !== "map") return schemas[0] as Schema;
  const known = (schema: Schema): number => {
    const def = definitionOf(schema);
    if (def.type !== "object") return 0;
    return tree.entries.filter(({ key }) => Object.hasOwn(def.shape, spelling(key))).length;
  };
  return schemas.reduce((best, schema) => (known(schema) > known(best) ? schema : best));
}
