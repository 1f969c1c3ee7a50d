import { unseen } from "../actions/events.js";
import { defineService } from "../actions/services.js";
import type { Problem } from "../areas/problems.js";
import { UserError } from "../user-error.js";
import type { Blueprint, Definitions } from "../world/blueprint.js";
import type { Edit, EditTarget, WrittenKey } from "../world/edits.js";
import type { MergeReport } from "../world/merge/index.js";
import { extensionPoint } from "../world/registry.js";
import type { Sliced } from "../world/slices.js";

/** The bytes of an area's file, before an edit and after. `undefined` is no file. */
export interface AreaChange {
  readonly area: string;
  readonly file: string;
  readonly before: Uint8Array | undefined;
  readonly after: Uint8Array | undefined;
}

/** What an edit does to one key, with each value on one line. `undefined` is not written. */
export interface KeyChange {
  readonly target: EditTarget;
  readonly before: string | undefined;
  readonly after: string | undefined;
}

/** Definitions that the area files would give, which the world has not taken yet. */
export interface Proposal {
  readonly definitions: Definitions;
  /** Only those that are new. They may be in any file, so an author is not to be shown them all. */
  readonly warnings: readonly Problem[];
  /** What became of the files, such as "Saved in lab.yaml." */
  readonly note?: string;
  /** For an edit, the files that it changes. */
  readonly changes?: readonly AreaChange[];
  /** For an edit, the keys that it gives another value. */
  readonly keysChanged?: readonly KeyChange[];
  /** For an edit, each mention of a room, thing or door that it adds, and the area that makes it. */
  readonly newReferences?: readonly { readonly from: string; readonly path: string }[];
  /** Writes the files. It is called within the turn that merges them, and is undone with it. */
  accept(): void;
}

/** Thrown for an edit that could be written, but would leave the files with an error. */
export class EditLeavesErrors extends UserError {
  /** The `problems` are kept out of the message, since they may be in files that the editor may not read. */
  constructor(
    message: string,
    readonly problems: readonly Problem[],
  ) {
    super(message);
  }
}

/**
 * The area files. A method throws a `UserError` to say why there is no proposal. One that has been made in slices
 * is quick enough to make again within a turn.
 */
export interface Workbench {
  readFiles(): Sliced<Proposal>;
  /** The keys that a room or thing has of its own in its file, each with its value as `set` takes it. */
  written(blueprint: Blueprint): ReadonlyMap<string, string>;
  writtenKey(target: EditTarget): WrittenKey;
  /** The types of value that a key takes, such as "number" and "string". */
  typesAt(target: EditTarget): ReadonlySet<string>;
  /** An area's file as the running world has it. The text is empty if there is none yet. */
  sourceOf(area: string): { readonly file: string; readonly text: string };
  /** What some YAML says, as JSON. Nothing, if it cannot be read. */
  dataIn(text: string): unknown;
  /** All that `check` would find in the world, if an area's file had this text. */
  problemsWith(area: string, text: string): Sliced<readonly Problem[]>;
  /** The area format, with the keys of this world's modules. */
  jsonSchema(): object;
  edit(edits: readonly Edit[]): Sliced<Proposal>;
  /** Gives whole files new bytes, which `change` makes from those that they have. `undefined` is no file. */
  rewrite(
    files: readonly string[],
    change: (file: string, bytes: Uint8Array | undefined) => Uint8Array | undefined,
  ): Sliced<Proposal>;
}

export interface Workshop {
  /** Loads the workbench, and reads the folder between turns. */
  open(): Promise<Workbench>;
}

export const WORKSHOP = defineService<Workshop>("workshop");

/** A language that is written within area files. A key's schema names it, as in `text.meta({ language: "dg" })`. */
export interface ScriptLanguage {
  readonly name: string;
  /** For an editor to complete. A variable starts with `%`, and a field with a dot. */
  words(): readonly string[];
}

export const SCRIPT_LANGUAGES = extensionPoint<ScriptLanguage>("script-languages", ({ name }) => name);

/** Takes a backup, before a reload or an edit removes rooms. If it fails, they are not removed. */
export const BACKUP = defineService<() => Promise<void>>("backup");

/** The running world has taken new definitions, by a reload or a builder's edit. */
export const redefined = unseen<{ report: MergeReport }>("redefined");
