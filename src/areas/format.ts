import { isDeepStrictEqual } from "node:util";
import type * as z from "zod";
import { isSameList } from "../world/groups.js";
import type { ExtensionPoint } from "../world/registry.js";
import { COMPONENTS, type Component, type Extensions, OWNERS, type Owner } from "./component.js";
import { isOwnKey } from "./own-keys.js";
import { type AreaSchema, areaSchemaWith } from "./schema.js";
import { BUILDING_BLOCKS, type SchemaKit } from "./values.js";
import { withDefaults } from "./yaml/shapes.js";

/** Which keys that no component declares are kept as written, with a warning: any, or those such as "thing fragile". */
export type Undeclared = "any" | ReadonlySet<string>;

const NONE: Undeclared = new Set();

/** What area files may hold, given the components that are registered. */
export class AreaFormat {
  readonly schema: AreaSchema;
  readonly components: readonly Component[];
  readonly #byOwner: ReadonlyMap<Owner, readonly Component[]>;
  /** The schemas of the components that are stored as written, by property. */
  readonly #plain = new Map<string, z.ZodType>();
  readonly #consulted = new Map<ExtensionPoint<unknown>, readonly unknown[]>();
  /** The shapes of the mappings that modules add keys to, with a name for each. */
  readonly #extensible = new Map<object, string>();

  constructor(
    private extensions: Extensions,
    private readonly undeclared: Undeclared = NONE,
  ) {
    const components = this.registered(COMPONENTS);
    const kit: SchemaKit = {
      ...BUILDING_BLOCKS,
      registered: (point) => this.registered(point),
      extensible: (name, schema) => {
        this.#extensible.set(schema.shape, name);
        return schema;
      },
    };
    const schemas = new Map(
      components.map(({ key, schema }) => [key, typeof schema === "function" ? schema(kit) : schema]),
    );
    for (const { key, property, read } of components)
      if (!read) this.#plain.set(property, schemas.get(key) as z.ZodType);
    this.components = components;
    this.#byOwner = new Map(
      OWNERS.map((owner) => [owner, components.filter(({ on }) => on.includes(owner))]),
    );
    this.schema = areaSchemaWith(kit, (owner) =>
      Object.fromEntries(this.on(owner).map(({ key }) => [key, (schemas.get(key) as z.ZodType).optional()])),
    );
  }

  on(owner: Owner): readonly Component[] {
    return this.#byOwner.get(owner) ?? [];
  }

  /** A component's value, with what its schema's `default`s supply. One that has a `read` sees to its own. */
  withDefaults(property: string, value: unknown): unknown {
    const schema = this.#plain.get(property);
    return schema ? withDefaults(schema, value) : value;
  }

  /** What is plugged into a point. The format is made again once that changes. */
  registered<T>(point: ExtensionPoint<T>): readonly T[] {
    const values = this.extensions.registry(point).declared();
    this.#consulted.set(point, values);
    return values;
  }

  /** Whether a key that is not in this shape is kept, for the sake of a module that is not loaded. */
  keeps(shape: object, key: string): boolean {
    const name = this.#extensible.get(shape);
    const owner = OWNERS.find((each) => each === name);
    if (name === undefined || (owner && this.#isTaken(owner, key))) return false;
    return this.undeclared === "any" || this.undeclared.has(`${name} ${key}`);
  }

  /** Whether modules are missing that could have declared anything. */
  get isLenient(): boolean {
    return this.undeclared === "any";
  }

  /** Takes on other extensions if they would make the same format, and says whether they would. */
  adopt(extensions: Extensions, undeclared: Undeclared = NONE): boolean {
    const isSame =
      isSameList([...undeclared], [...this.undeclared]) &&
      [...this.#consulted].every(([point, values]) =>
        isDeepStrictEqual(extensions.registry(point).declared(), values),
      );
    if (isSame) this.extensions = extensions;
    return isSame;
  }

  #isTaken(owner: Owner, key: string): boolean {
    return isOwnKey(owner, key) || this.on(owner).some(({ property }) => property === key);
  }
}

let latest: AreaFormat | undefined;

/** The same object for as long as the extensions are alike, so that files which have been read need not be again. */
export function formatOf(extensions: Extensions, undeclared?: Undeclared): AreaFormat {
  if (!latest?.adopt(extensions, undeclared)) latest = new AreaFormat(extensions, undeclared);
  return latest;
}
