// The records that the importers read from a MUD of the Diku family, and the hook by which a feature turns them into
// its own keys. Their text still holds the colour codes of its source.

import type { SourceLocation } from "../areas/yaml/source.js";
import { extensionPoint } from "../world/registry.js";

export type Format = "CircleMUD" | "tbaMUD" | "Merc" | "ROM";

export const isCircle = (format: Format): boolean => format === "CircleMUD" || format === "tbaMUD";

/** What the engine has no use for, by the key that it gets under `extra`. */
export type Extra = Record<string, unknown>;

export interface Numbered {
  readonly vnum: number;
  readonly location: SourceLocation;
  /** The whole record, as it stands in its file. */
  readonly written: string;
}

export interface ExtraDescription {
  readonly keywords: string;
  readonly text: string;
}

export interface Exit {
  readonly location: SourceLocation;
  /** Its number in the file, which resets know it by. */
  readonly side: number;
  readonly direction: string;
  readonly description: string;
  readonly keywords: string;
  /** Absent where there is no door. Otherwise, what else is true of it, such as `pickproof`. */
  readonly door: readonly string[] | undefined;
  readonly key: number;
  readonly to: number;
}

export interface Room extends Numbered {
  readonly title: string;
  readonly description: string;
  readonly flags: readonly string[];
  readonly exits: readonly Exit[];
  readonly descriptions: readonly ExtraDescription[];
  readonly extra: Extra;
}

/** The strings that open the record of an object or a mobile. */
export interface Naming {
  readonly keywords: string;
  readonly name: string;
  readonly presence: string;
}

export interface Item extends Numbered, Naming {
  readonly type: string;
  /** A note's writing, or what using the object shows. */
  readonly action: string;
  readonly wear: readonly string[];
  readonly values: readonly (string | number)[];
  /** In pounds. */
  readonly weight: number;
  readonly descriptions: readonly ExtraDescription[];
  readonly extra: Extra;
}

export interface Mobile extends Numbered, Naming {
  readonly description: string;
  readonly flags: readonly string[];
  readonly extra: Extra;
}

export interface Reset {
  readonly location: SourceLocation;
  readonly command: string;
  /** Whether it runs only if the reset before it did. */
  readonly conditional: boolean;
  readonly args: readonly number[];
  /** The command without its comment. */
  readonly written: string;
}

export interface Help {
  readonly keywords: string;
  readonly level: number;
  readonly text: string;
}

export interface Zone {
  readonly format: Format;
  /** What to call its file. */
  readonly name: string;
  title: string;
  credits: string;
  resetMinutes: number | undefined;
  readonly rooms: Room[];
  readonly items: Item[];
  readonly mobiles: Mobile[];
  readonly resets: Reset[];
  readonly help: Help[];
  /** The zone's own settings. */
  readonly header: Extra;
  /** Shops, triggers and the like, by the key that their list gets under `extra`. */
  readonly lists: Map<string, unknown[]>;
}

export const emptyZone = (format: Format, name: string): Zone => ({
  format,
  name,
  title: "",
  credits: "",
  resetMinutes: undefined,
  rooms: [],
  items: [],
  mobiles: [],
  resets: [],
  help: [],
  header: {},
  lists: new Map(),
});

/** A number where the text is one. */
export const scalar = (text: string): string | number => (/^[-+]?\d{1,15}$/.test(text) ? +text + 0 : text);

/** Pairs the words of `names` with values, in order. */
export const labelled = (names: string, values: readonly string[]): Extra =>
  Object.fromEntries(
    names.split(" ").flatMap((name, index) => {
      const value = values[index];
      return value === undefined ? [] : [[name, scalar(value)]];
    }),
  );

/** The game that an imported world will play: that of CircleMUD and tbaMUD, or the one that `ospec-mud ruleset` adds. */
export type Ruleset = "circle" | "standard";

/** Where a record is being imported to. */
export interface ImportContext {
  readonly zone: Zone;
  readonly zones: readonly Zone[];
  readonly ruleset: Ruleset;
  /** The name of a numbered type of object. */
  itemType(type: number, format: Format): string | undefined;
  /** The bits that are set in flags as a file of this format writes them, a field for each 32. */
  bits(written: unknown, format: Format): number[];
  /** A source's text as a description, with its colours. */
  prose(text: string): string;
  /** A source's text as one line, without colour. */
  label(text: string): string;
  /** The path of the area that a zone becomes. */
  pathOf(zone: Zone): string;
  /** Counts something for the closing summary. What runs is a noun, such as "quest", and what is only kept a phrase. */
  note(fate: "runs" | "kept", what: string): void;
  /** How this zone's file names a room, object or mobile, if the world has it. */
  refer(kind: "room" | "item" | "mobile", vnum: number): string | number | undefined;
}

/** One thing that a reset places. */
export interface Placing {
  readonly use?: "worn" | "wielded";
  readonly limit: number | undefined;
  readonly vnum: number;
  /** The vnum of the mobile that has it. */
  readonly carrier?: number;
  /** It is an object that lies in a room. */
  readonly isOnFloor?: boolean;
}

/** What a feature makes of another MUD's records. Each method gives keys to write, and leaves out what is undefined. */
export interface ImportMapping {
  readonly name: string;
  zone?(context: ImportContext): Extra;
  room?(room: Room, context: ImportContext): Extra;
  item?(item: Item, context: ImportContext): Extra;
  mobile?(mobile: Mobile, context: ImportContext): Extra;
  /** `flags` are such as "pickproof". */
  door?(flags: readonly string[]): Extra;
  /** The flags are those of the door on this side. */
  exit?(flags: readonly string[]): Extra;
  placement?(placing: Placing, context: ImportContext): Extra;
}
/**
 * A built-in feature adds a mapping here to turn the records of another MUD into its own area keys. The `import`
 * command asks each mapping about each record.
 */
export const IMPORT_MAPPINGS = extensionPoint<ImportMapping>("import-mappings", ({ name }) => name);
