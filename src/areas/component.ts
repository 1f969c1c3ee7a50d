import type * as z from "zod";
import { confinementOf, isConfinedArea, isInEffect } from "../world/authority.js";
import {
  type Area,
  areaOf,
  type Blueprint,
  type Definitions,
  type Detail,
  type Exit,
  type Placement,
} from "../world/blueprint.js";
import { Entity } from "../world/entity.js";
import { bitOf } from "../world/key-bits.js";
import { onlyWithKeys } from "../world/lookup.js";
import { type ExtensionPoint, extensionPoint, type Registry } from "../world/registry.js";
import type { Sliced } from "../world/slices.js";
import type { World } from "../world/world.js";
import type { Draft } from "./draft.js";
import type { Linked } from "./link.js";
import type { Problem } from "./problems.js";
import type { AreaReader } from "./reader.js";
import type { SchemaKit } from "./values.js";
import type { SourceLocation } from "./yaml/source.js";

/** The parts of an area file that a component's key can be written on. */
export const OWNERS = ["area", "room", "thing", "door", "exit", "detail", "placement"] as const;
export type Owner = (typeof OWNERS)[number];

/** What modules have plugged in. A `World` is one. */
export interface Extensions {
  registry<T>(point: ExtensionPoint<T>): Registry<T>;
}

/** Where a key was written. `reader.refer("thing", holder, key)` reads a reference, and `reader.valueAt` gives places. */
export interface ReadContext {
  readonly reader: AreaReader;
  /** The mapping that has the key, as written. */
  readonly holder: object;
  readonly key: string;
}

/** One room, thing or door that has a component, whether of its own or through `extends`. */
export interface ComponentUse<Value> {
  readonly value: Value;
  readonly blueprint: Blueprint;
  readonly draft: Draft;
  readonly isInherited: boolean;
  /** Where the key is, or where the value of `inner`, a key of its mapping, is. */
  locate(inner?: string): SourceLocation;
}

/** A component's `check` is given this, with each use of its key and the list to add problems to. */
export interface CheckContext<Value> {
  readonly uses: readonly ComponentUse<Value>[];
  readonly world: Linked;
  /** What is plugged into a point. The files are checked again once that changes. */
  registered<T>(point: ExtensionPoint<T>): readonly T[];
  /** The world has modules that are not loaded, so a name that is unknown may be theirs. */
  readonly isPartial: boolean;
  /** The world has modules, loaded or not, which may do what its files do not. */
  readonly hasModules: boolean;
  /** Add to these: `problems.push(use.locate().error("…"))`. */
  readonly problems: Problem[];
  /** Says that this lock can be opened by other means, so that it is not reported for having no key. */
  needsNoKey(path: string): void;
}

export interface ComponentDeclaration<Value, Input> {
  /** As written in area files: `goes-home`. */
  readonly key: string;
  readonly on: readonly Owner[];
  /** What may be written. As a function, it costs nothing until a file is read, which keeps start-up quick. */
  readonly schema: z.ZodType<Input> | ((kit: SchemaKit) => z.ZodType<Input>);
  /** Its name on the blueprint, and so in saved worlds. The key, by default. */
  readonly property?: string;
  /** The key of its mapping that a lone text stands for: `game: chess` for `game: { type: chess }`. */
  readonly shorthand?: string;
  /** Under `extends`, a mapping merges key by key by default. With this it is replaced whole. */
  readonly replaces?: boolean;
  /** It gives its owner details that are worked out in play, so `check` cannot know their names. */
  readonly addsDetails?: boolean;
  /** It gains its carrier nothing, so it counts even on a confined area's thing that has been carried out. By default it does not. */
  readonly safe?: true;
  /** What it gives cannot be kept within an area, as coins cannot, so in a confined area it does nothing, with a warning. */
  readonly needsTrust?: true;
  /** Called once for each place where it is written. The result is JSON, and is what `of` returns; nothing means off. */
  read?(input: Input, context: ReadContext): Value | undefined;
  /**
   * Called once whenever the area files have been read, for faults that no schema can see. A slow one can be a
   * generator: players take turns where it yields.
   */
  check?(context: CheckContext<Value>): void;
  /**
   * A check that needs the running engine, such as whether a verb that a file names exists. What it finds fails
   * `ospec-mud check`, but never a start or an edit. `isPartial` is as in `CheckContext`.
   */
  lint?(definitions: Definitions, world: World, isPartial: boolean): Problem[] | Sliced<Problem[]>;
}

/** This is anything that an area key can be written on, or an entity that was made from one. */
export type ComponentHolder = Entity | Blueprint | Area | Exit | Detail | Placement;

/** A key of area files. Loading, `extends`, `check`, `set`, `stat` and the JSON Schema all follow from it. */
export interface Component<Value = unknown, Input = unknown> extends ComponentDeclaration<Value, Input> {
  readonly property: string;
  /** Its value there. Nothing where it is not written, is `false` or is an empty list, or on a confined thing that is abroad. */
  of(holder: ComponentHolder): Value | undefined;
  /** The same, as if the thing were at another place. */
  at(thing: Entity, place: Entity): Value | undefined;
}

/** A thing that has just been used up, as a potion is, counts where the player who used it stands. */
function placeOf(thing: Entity): Entity {
  const { cause } = thing.world;
  return thing.destroyed && "who" in cause ? cause.who : thing;
}

function warnOfDistrust(
  { key, property }: Component,
  { uses, world, problems }: CheckContext<unknown>,
): void {
  if (!world.files.some(({ area }) => isConfinedArea(area))) return;
  for (const { area, source } of world.files)
    if (isConfinedArea(area) && property in area)
      problems.push(
        source
          .at(0)
          .warning(`"${key}" is for the whole world, so it does nothing until this area is trusted.`),
      );
  for (const { blueprint, locate } of uses) {
    const area = world.areas.get(areaOf(blueprint.path));
    if (area && isConfinedArea(area))
      problems.push(locate().warning(`"${key}" does nothing until this area is trusted.`));
  }
}

/**
 * Declares a key of area files, from which loading, `extends`, `check`, `set`, `stat` and the JSON Schema follow. Add
 * it with `api.component`, and read its value with `component.of(entity)`.
 */
export function defineComponent<Input, Value = Input>(
  declaration: ComponentDeclaration<Value, Input>,
): Component<Value, Input> {
  const { property = declaration.key, safe, needsTrust } = declaration;
  const bit = bitOf(property);
  const written = (holder: object): Value | undefined => (holder as Record<string, Value>)[property];
  const at = (thing: Entity, place?: Entity): Value | undefined => {
    const value = thing.mayHaveKey(bit) ? written(thing.blueprint) : undefined;
    if (value === undefined || safe || !confinementOf(thing)) return value;
    return !needsTrust && (!thing.isClone || isInEffect(thing, place ?? placeOf(thing))) ? value : undefined;
  };
  const of = (holder: ComponentHolder): Value | undefined => {
    if (holder instanceof Entity) return at(holder);
    return needsTrust && isConfinedArea(holder as Area) ? undefined : written(holder);
  };
  const component = { ...declaration, property, of: onlyWithKeys([property], of), at };
  if (!needsTrust) return component;
  const check = (context: CheckContext<Value>): unknown => {
    warnOfDistrust(component as Component, context);
    return declaration.check?.(context);
  };
  return { ...component, check };
}

export const COMPONENTS = extensionPoint<Component>("components", (component) => component.key);

/** Runs the `lint` of every component. */
export function* lint(definitions: Definitions, world: World, isPartial: boolean): Sliced<Problem[]> {
  const problems: Problem[][] = [];
  for (const each of world.registry(COMPONENTS).all()) {
    const found = each.lint?.(definitions, world, isPartial) ?? [];
    problems.push(Array.isArray(found) ? found : yield* found);
  }
  return problems.flat();
}
