import type { Conduct } from "./conduct.js";

/** Definitions are plain data, never changed once made. References in them are full paths. */
export interface Definitions {
  /** The path of the room that new characters wake in. */
  readonly start: string;
  readonly areas: ReadonlyMap<string, Area>;
  readonly blueprints: ReadonlyMap<string, Blueprint>;
}

export interface Area {
  /** `/lab` for lab.yaml. */
  readonly path: string;
  readonly title: string;
  readonly credits?: string;
  /** Seconds between restockings. An area without it is never reset. */
  readonly resetEvery?: number;
  readonly help?: readonly HelpEntry[];
}

export interface HelpEntry {
  /** Folded; the first is the entry's title. */
  readonly ids: readonly string[];
  readonly text: string;
}

/** One version of a room, thing, door or character. */
export interface Blueprint extends Conduct {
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
  /** 1 unless told. */
  readonly weight?: number;
  readonly fixed?: boolean;
  readonly hidden?: boolean;
  readonly living?: boolean;
  readonly container?: Container;
  /** A door's starting state. */
  readonly door?: Closure;
  readonly game?: GameSetup;
  /** Things are put on it. */
  readonly surface?: { readonly capacity?: number };
  readonly seat?: boolean;
  readonly wearable?: boolean;
  readonly wieldable?: boolean;
  /** What `read` shows. */
  readonly text?: string;
  /** `true`, or what the eater is told. Either uses a thing up, unless it is fixed. */
  readonly edible?: boolean | string;
  readonly drinkable?: boolean | string;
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
  readonly worn?: boolean;
  readonly wielded?: boolean;
  /** A reset adds no clone while this many exist. */
  readonly limit?: number;
}

export interface GameSetup {
  readonly type: string;
  readonly size?: number;
  /** How many in a line win. */
  readonly run?: number;
  readonly strategies?: { readonly add?: readonly string[]; readonly remove?: readonly string[] };
  /** Seconds for each turn, and what happens when they run out. */
  readonly timeLimit?: number;
  readonly onTimeout?: "pass" | "forfeit";
  /** Seconds that a player may be away or idle before the seat is freed. */
  readonly grace?: number;
  /** Who starts and who is next. */
  readonly order?: string;
  /** The computer's level, unless the player names one. */
  readonly level?: string;
}

export const areaOf = (path: string): string => path.slice(0, path.lastIndexOf("/"));
