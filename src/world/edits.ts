import type { Blueprint } from "./blueprint.js";
import { areaOf } from "./blueprint.js";

/** A place in the area files: an area, or a blueprint in it, and the keys from there down. */
export interface EditTarget {
  readonly path: string;
  readonly kind: Exclude<Blueprint["kind"], "player"> | "area";
  readonly keys?: readonly string[];
}

/** One change that a builder makes to the area files. References in values are as they should be written there. */
export type Edit =
  | { readonly put: EditTarget; readonly value: unknown }
  /** Text as a builder typed it, which is read as whatever the key takes. */
  | { readonly set: EditTarget; readonly typed: string; readonly isYaml?: boolean }
  /** With `ifPresent`, it is no fault if there is nothing to remove. */
  | { readonly remove: EditTarget; readonly ifPresent?: boolean }
  /** Adds one of a thing to the contents of a room or thing. */
  | { readonly place: string; readonly holder: EditTarget }
  /** Takes one out: the one of this rank among its like, counting from 1, or else all of them. */
  | { readonly unplace: string; readonly holder: EditTarget; readonly rank?: number };

export const editTargetOf = ({ path, kind }: Blueprint, ...keys: string[]): EditTarget => ({
  path,
  kind: kind === "player" ? "thing" : kind,
  keys,
});

/** How a file refers to `path`: by its key if both are in one area. */
export const referenceTo = (path: string, from: string): string => {
  const area = from.slice(0, from.lastIndexOf("/") + 1);
  return path.startsWith(area) && !path.includes("/", area.length) ? path.slice(area.length) : path;
};

export const editTargetIn = (edit: Edit): EditTarget =>
  "holder" in edit ? edit.holder : "put" in edit ? edit.put : "set" in edit ? edit.set : edit.remove;

/** The area whose file an edit changes. */
export const areaEdited = (edit: Edit): string => {
  const { kind, path } = editTargetIn(edit);
  return kind === "area" ? path : areaOf(path);
};

/** One key of an area file, as an editor shows it. */
export interface WrittenKey {
  readonly text: string;
  /** It is YAML, as the key takes more than a text. */
  readonly isYaml: boolean;
  /** Each item of a list, on one line. */
  readonly items: readonly string[];
}
