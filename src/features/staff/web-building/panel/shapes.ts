// Reads the JSON Schema of the area format, for the forms and for completion.

import { isMapping, type Mapping } from "../changes.js";
import type { Kind } from "../protocol.js";

export interface Schema {
  readonly $ref?: string;
  readonly $defs?: Readonly<Record<string, Schema>>;
  readonly anyOf?: readonly Schema[];
  readonly oneOf?: readonly Schema[];
  readonly type?: string | readonly string[];
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
  readonly items?: Schema;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly required?: readonly string[];
  readonly description?: string;
  readonly maxLength?: number;
  readonly pattern?: string;
  readonly refers?: readonly Kind[];
  readonly language?: string;
}

/** From the plainest to the richest. A `record` has names of the builder's own, and `keys` has the format's. */
export const SORTS = ["flag", "choice", "number", "text", "list", "record", "keys"] as const;
export type Sort = (typeof SORTS)[number];

export interface Shape extends Schema {
  readonly sort: Sort;
}

const SORT_OF_TYPE: Readonly<Record<string, Sort>> = {
  boolean: "flag",
  number: "number",
  integer: "number",
  string: "text",
  array: "list",
  object: "record",
};

/** As the loader reads a key: `goesHome` and `Goes_Home` are `goes-home`. */
export const spelt = (key: string): string => key.replace(/(?<=[a-z])(?=[A-Z])|[\s_]+/g, "-").toLowerCase();

export const valuesOf = ({ additionalProperties: values }: Schema): Schema =>
  typeof values === "object" ? values : {};

export class Shapes {
  constructor(readonly root: Schema) {}

  /** Each way in which a value may be written, the plainest first. */
  of(schema: Schema): Shape[] {
    return this.#open(schema).sort((a, b) => SORTS.indexOf(a.sort) - SORTS.indexOf(b.sort));
  }

  #open({ $ref, anyOf, oneOf, ...own }: Schema): Shape[] {
    const inner = $ref ? [this.root.$defs?.[$ref.replace("#/$defs/", "")] ?? {}] : (anyOf ?? oneOf);
    if (inner) return inner.flatMap((each) => this.#open({ ...each, ...own }));
    if (own.enum || own.const !== undefined)
      return [{ ...own, sort: "choice", enum: own.enum ?? [own.const] }];
    if (own.properties) return [{ ...own, sort: "keys" }];
    const types = [own.type ?? Object.keys(SORT_OF_TYPE)].flat();
    return types.flatMap((type) => (SORT_OF_TYPE[type] ? { ...own, sort: SORT_OF_TYPE[type] } : []));
  }

  /** The same, with a list's items too, since one item may be written without its list. */
  withItems(schema: Schema): Shape[] {
    return this.of(schema).flatMap((shape) => (shape.sort === "list" ? this.of(shape.items ?? {}) : shape));
  }

  /** The shapes of the value at these keys of a file. Lists are passed through. */
  at(keys: readonly string[]): Shape[] {
    const step = (shapes: Shape[], key: string): Shape[] =>
      shapes.flatMap((shape) => {
        const inner = shape.sort === "record" ? valuesOf(shape) : this.keyOf(shape, key);
        return inner ? this.withItems(inner) : [];
      });
    return keys.reduce(step, this.of(this.root));
  }

  keyOf({ properties = {} }: Schema, key: string): Schema | undefined {
    return Object.hasOwn(properties, spelt(key)) ? properties[spelt(key)] : undefined;
  }

  /** The keys of a room, a thing or a door, or those that an area has besides them. */
  ofKind(kind: Kind): Shape {
    if (kind !== "area") return this.at([`${kind}s`, ""])[0] as Shape;
    const { rooms: _, things: __, doors: ___, ...properties } = this.root.properties ?? {};
    return { sort: "keys", properties };
  }
}

const YES_OR_NO = /^(?:true|yes|on|false|no|off)$/i;

export const isWide = ({ sort }: Shape): boolean => sort === "list" || sort === "record" || sort === "keys";

/** The shape that a value is written in, or for no value the one that a builder most likely wants. */
export function shapeFor(choices: readonly Shape[], value: unknown): Shape {
  const find = (...sorts: string[]): Shape | undefined =>
    sorts.map((sort) => choices.find((shape) => shape.sort === sort)).find(Boolean);
  const known = (shape: Shape): number =>
    Object.keys(value as Mapping).filter((key) => shape.properties?.[key]).length;
  const shape = isMapping(value)
    ? (choices.filter(({ sort }) => sort === "keys").sort((a, b) => known(b) - known(a))[0] ??
      find("record", "list"))
    : Array.isArray(value)
      ? find("list")
      : // A key that takes anything, as those under `extra` do, is most often a text.
        value === undefined
        ? choices.length > 4
          ? find("text")
          : find("flag", "text")
        : ((typeof value === "boolean" || (!find("text") && YES_OR_NO.test(String(value)))
            ? find("flag")
            : undefined) ?? find("text", "choice", "number", "list"));
  return shape ?? choices[0] ?? { sort: "text" };
}

export const emptyFor = ({ sort }: Shape): unknown =>
  ({ flag: true, list: [], record: {}, keys: {} })[sort as string] ?? "";

/** `north: hall` is short for `north: { to: hall }`. This writes a value out in a richer shape. */
export function enriched(shapes: Shapes, from: Shape, to: Shape, value: unknown): unknown {
  if (typeof value === "boolean" || value === undefined || value === "") return emptyFor(to);
  if (to.sort === "list") return [value];
  const entries = Object.entries(to.properties ?? {});
  const main = entries.find(([key]) => key === to.required?.[0]) ?? entries[0];
  const fits =
    main && shapes.of(main[1]).some(({ refers, sort }) => sort === from.sort && (refers || !from.refers));
  return fits ? { [main[0]]: value } : undefined;
}
