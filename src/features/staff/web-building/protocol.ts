// What the server and the page say to each other about building. The page reads this file too, so it imports nothing.

export type Kind = "area" | "room" | "thing" | "door";

/** The value of the feed `Build.Access`, which a player is never sent. */
export interface Access {
  /** The room that they stand in, if they may build there. */
  readonly here?: string;
}

export interface Areas {
  readonly areas: readonly { readonly path: string; readonly title: string }[];
  /** Their own area, which need not exist yet. */
  readonly home: string;
  readonly mayAddAreas: boolean;
  /** Changes when a module adds or removes a key, so that the format is sent again only then. */
  readonly keysRevision: number;
}

export interface Format {
  readonly schema: object;
  /** By language, the words to complete. */
  readonly words: Readonly<Record<string, readonly string[]>>;
}

export interface Item {
  readonly path: string;
  readonly kind: Kind;
  readonly name: string;
  readonly isLiving?: boolean;
  readonly isLocked?: boolean;
  readonly exits?: readonly { readonly name: string; readonly to: string; readonly door?: string }[];
}

/** An area as the map and the lists show it. */
export interface Outline {
  readonly path: string;
  readonly title: string;
  readonly items: readonly Item[];
}

export interface Source {
  readonly file: string;
  readonly text: string;
  readonly version: string;
}

export interface Finding {
  readonly severity: "error" | "warning";
  readonly line: number;
  readonly column: number;
  readonly message: string;
}

export interface Checked {
  readonly problems: readonly Finding[];
  /** Those that would make the same change, but for its comments and layout. */
  readonly commands: readonly string[];
}

export interface Merged {
  /** Absent if both changed the same lines. */
  readonly text?: string;
  /** A diff of what the other changed, as markup. */
  readonly theirs: string;
}

export interface Found {
  readonly count: number;
  readonly columns: readonly string[];
  /** A player has no `subject`. */
  readonly rows: readonly {
    readonly subject?: Pick<Item, "path" | "kind">;
    readonly cells: readonly string[];
  }[];
  /** The rooms of this area that match, or that hold a match. */
  readonly rooms: readonly string[];
}

export interface PastEdit {
  readonly number: number;
  readonly at: number;
  readonly by: string;
  readonly line: string;
  readonly isStanding: boolean;
}
