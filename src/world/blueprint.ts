/** Definitions are plain data, never changed once made. References in them are full paths. */
export interface Definitions {
  /** The path of the room that new characters wake in. */
  readonly start: string;
  readonly areas: ReadonlyMap<string, Area>;
  readonly blueprints: ReadonlyMap<string, Blueprint>;
}

/** An area is what one area file says of itself, apart from its rooms and things. */
export interface Area {
  /** `/lab` for lab.yaml. */
  readonly path: string;
  readonly title: string;
  readonly credits?: string;
  readonly help?: readonly HelpEntry[];
  /** Folded names. Even an empty list confines the area, until it is `trusted`. */
  readonly authors?: readonly string[];
  /** With "as-built", what the area does works everywhere, but its authors cannot change that. */
  readonly trusted?: boolean | "as-built";
  /** What the whole world does without. Groups are spelt out as their features. */
  readonly without?: { readonly features: readonly string[]; readonly verbs: readonly string[] };
  /** Data that the engine leaves alone, for modules. */
  readonly extra?: Readonly<Record<string, unknown>>;
}

export interface HelpEntry {
  /** Folded; the first is the entry's title. */
  readonly ids: readonly string[];
  readonly text: string;
  /** The lowest role that may read it. */
  readonly role?: "builder" | "admin";
}

/** One version of a room, thing, door or character. A feature declares the keys of its components by merging into it. */
export interface Blueprint {
  readonly path: string;
  readonly kind: "room" | "thing" | "door" | "player";
  /** Paths that this had in earlier versions of the files. */
  readonly was?: readonly string[];
  /** As shown: "an apple", or a room's title. */
  readonly name: string;
  readonly plural?: string;
  /** The folded names that it answers to. */
  readonly ids: readonly string[];
  readonly description: string;
  /** A sentence that stands for it in a room's contents, until someone moves it. */
  readonly presence?: string;
  readonly details?: readonly Detail[];
  readonly exits?: readonly Exit[];
  readonly contents?: readonly Placement[];
  /** 1 by default. */
  readonly weight?: number;
  readonly fixed?: boolean;
  readonly hidden?: boolean;
  readonly living?: boolean;
  readonly pronouns?: readonly [string, string, string, string, string];
  readonly container?: Container;
  /** A door's starting state. */
  readonly door?: Closure;

  /** Things are put on it. */
  readonly surface?: { readonly capacity?: number };
  /**
   * The living can be in it or on it while it stands in a room, and are then still among that room's occupants. The
   * component that sets this decides what the object holds.
   */
  readonly enterable?: object;
  /** What `read` shows. */
  readonly text?: string;
  /** The keys in which one clone differs from what is defined at its path, and goes on differing after an edit. */
  readonly ownKeys?: readonly string[];
  /** Data that the engine leaves alone, for modules and imported statistics. */
  readonly extra?: Readonly<Record<string, unknown>>;
}

export interface Closure {
  readonly open: boolean;
  readonly locked?: boolean;
  /** The blueprint whose clones turn the lock. */
  readonly key?: string;
}

export interface Container extends Closure {
  /** The most weight that it holds. */
  readonly capacity?: number;
  readonly transparent?: boolean;
  /** `false` for one that has no lid. */
  readonly closable?: boolean;
}

/** A detail is a part of an entity that can be looked at, but is not an entity itself. */
export interface Detail {
  /** Its own key, which spells the detail's id in a match. */
  readonly key: string;
  /** The folded names that it answers to, its key among them. */
  readonly ids: readonly string[];
  readonly description: string;
  /** What `read` shows. */
  readonly text?: string;
  readonly hidden?: boolean;
  readonly details?: readonly Detail[];
}

/** An exit is a way out of a room, perhaps through a door. */
export interface Exit {
  /** Folded, with directions written in full. */
  readonly name: string;
  /** Absent for a direction that can only be looked at. */
  readonly to?: string;
  readonly description?: string;
  readonly door?: string;
  readonly hidden?: boolean;
}

/** One clone that a room or thing starts with. */
export interface Placement {
  readonly thing: string;
  /** What this clone holds, besides what its blueprint gives it. */
  readonly contents?: readonly Placement[];
}

export const areaOf = (path: string): string => path.slice(0, path.lastIndexOf("/"));

/** Whether a path is in someone's `~`, which any world may have and whose rooms are reached by `goto`. */
export const isInAHome = (path: string): boolean => path.startsWith("/home/");

/** Whether it opens and closes: a door, or a container that is not `closable: false`. */
export const isClosable = ({ container, door }: Blueprint): boolean =>
  container ? container.closable !== false : door !== undefined;

/** A version for one clone, such as a sword with a name of its own. A key that is `undefined` is taken away. */
export function withOwnKeys(blueprint: Blueprint, own: Readonly<Record<string, unknown>>): Blueprint {
  const ownKeys = [...new Set([...(blueprint.ownKeys ?? []), ...Object.keys(own)])];
  const entries = Object.entries({ ...blueprint, ...own, ownKeys }).filter(
    ([, value]) => value !== undefined,
  );
  return Object.fromEntries(entries) as unknown as Blueprint;
}
