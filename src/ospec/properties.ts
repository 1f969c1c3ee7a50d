import { mayBuild } from "../world/authority.js";
import type { DetailPath } from "../world/details.js";
import type { Entity } from "../world/entity.js";
import { extensionPoint, type Registry } from "../world/registry.js";
import { blindnessOf, type Eyes, isInView } from "../world/sight.js";
import type { World } from "../world/world.js";

/** What a property can be. One that does not apply to a thing gives `undefined`, and reads as not set. */
export type PropertyValue = boolean | number | string;

/** The English for a property. Each word is folded, and stands before a noun or in place of one. */
export interface PropertyWords {
  /** `lit torch` is `torch[lit]`. */
  readonly adjectives?: readonly string[];
  /** `unlit torch` is `torch[not lit]`. */
  readonly negations?: readonly string[];
  /** `weapon` is `all[weapon]`. */
  readonly nouns?: readonly string[];
  /** `cheapest sword` is `sword[by cost][1]`. */
  readonly least?: readonly string[];
  /** `heaviest stone` is `stone[by -weight][1]`. */
  readonly most?: readonly string[];
}

/** A named fact about things, which selectors, rules, `stat` and help all read. Its methods only read. */
export interface Property {
  readonly name: string;
  /** What it says of a thing, for help. */
  readonly summary: string;
  /**
   * When a player may know it: of whatever they can see, never, or when this function says so. To a player who may not,
   * it reads as not set. Builders and rules always know it, and authors do of what they may build on.
   */
  readonly known: "seen" | "never" | ((player: Entity, thing: Entity) => boolean);
  readonly words?: PropertyWords;
  /**
   * Names a kind of thing, such as "cells", to extend a property that is declared elsewhere to that kind. Such a
   * declaration is asked first, and gives `undefined` for all else.
   */
  readonly for?: string;
  /** `eyes` is the player who is asking, if it is one, for a value that must leave out what they cannot see. */
  get?(thing: Entity, eyes: Eyes): PropertyValue | undefined;
  /** Its value for a detail, such as a board's cell. `who` is asking, if anyone is. */
  ofDetail?(owner: Entity, path: DetailPath, who: Entity | undefined): PropertyValue | undefined;
}

/** Add a property here, and selectors, rules, `stat` and help all know it. */
export const PROPERTIES = extensionPoint<Property>("properties", (property) =>
  property.for ? `${property.name} for ${property.for}` : property.name,
);

/** Reads one named value of a thing, or of the whole world. `reader` is whose selector it is. */
export type ValueReader = (holder: Entity | World, reader: FlagReader) => PropertyValue | undefined;

/** How flags are read. A confined area's rules have their own way, since their flags are kept apart. */
export type FlagReader = (holder: Entity | World, name: string) => PropertyValue | undefined;

/** Gives builders and rules names that are no properties, such as area keys and flags. Players cannot use them. */
export interface NameSource {
  readonly name: string;
  /** Its names are those of flags, which `flag(…)` reads. */
  readonly isFlags?: boolean;
  /** Nothing, if it does not know the name in this world. */
  readerOf(world: World, name: string): ValueReader | undefined;
  /** For suggestions and completion. */
  names(world: World): Iterable<string>;
}

export const NAME_SOURCES = extensionPoint<NameSource>("name-sources", ({ name }) => name);

/** Each name's declarations, with the one that is not `for` some kind last. */
function byName(registry: Registry<Property>): Map<string, Property[]> {
  const declarations = new Map<string, Property[]>();
  for (const property of registry.all().toSorted((a, b) => Number(!a.for) - Number(!b.for)))
    declarations.set(property.name, [...(declarations.get(property.name) ?? []), property]);
  return declarations;
}

export const declarationsOf = (world: World, name: string): readonly Property[] | undefined =>
  world.registry(PROPERTIES).derived(byName).get(name);

const mainOnes = (registry: Registry<Property>): Property[] =>
  Array.from(registry.derived(byName).values(), (all) => all.at(-1) as Property);

/** Lists a world's properties, one for each name. */
export const propertiesIn = (world: World): readonly Property[] =>
  world.registry(PROPERTIES).derived(mainOnes);

/** Whether someone who can name a thing can also see what state it is in. `users` names players who are far away. */
export const isPlainToSee = (player: Entity, thing: Entity): boolean =>
  thing.isRoom ? blindnessOf(player) === undefined : !thing.isPlayer || isInView(player, thing);

/** The first value that the declarations of one name give, of those that `eyes` may know. */
export function valueFrom(
  declarations: readonly Property[],
  thing: Entity,
  details: DetailPath,
  eyes: Eyes,
  who = eyes,
): PropertyValue | undefined {
  const player = eyes && !mayBuild(eyes, thing) ? eyes : undefined;
  for (const property of declarations) {
    const { known } = property;
    if (
      player &&
      !(known === "seen" ? isPlainToSee(player, thing) : typeof known === "function" && known(player, thing))
    )
      continue;
    // An author's own container may hold what is not theirs, so even they are told only what they can see.
    const value = details.length ? property.ofDetail?.(thing, details, who) : property.get?.(thing, eyes);
    if (value !== undefined) return value;
  }
  return undefined;
}

/** Returns a property of a thing as `eyes` may know it, or nothing if it is not set or there is no such property. */
export const propertyOf = (thing: Entity, name: string, eyes?: Eyes): PropertyValue | undefined =>
  valueFrom(declarationsOf(thing.world, name) ?? [], thing, [], eyes);
