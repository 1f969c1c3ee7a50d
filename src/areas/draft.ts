import type { Area, Blueprint, Container } from "../world/blueprint.js";
import type { Problem } from "./problems.js";
import type { Source, SourceLocation } from "./yaml/source.js";

export type Kind = "room" | "thing" | "door";

/** A blueprint as written: what `extends` and the defaults will supply is missing, and `false` still overrides. */
export interface Written extends Partial<Omit<Blueprint, "path" | "kind" | "container" | "surface">> {
  readonly container?: Partial<Container> | false;
  readonly surface?: Blueprint["surface"] | false;
}

export interface Draft {
  readonly path: string;
  readonly kind: Kind;
  /** Where its key is. */
  readonly location: SourceLocation;
  readonly extends?: string;
  readonly written: Written;
  /** Where the keys are that checks of the whole world may have to point at, such as `contents` or `game.size`. */
  readonly locations?: Readonly<Record<string, SourceLocation>>;
}

export interface Reference {
  readonly path: string;
  /** What it may name. */
  readonly kinds: readonly Kind[];
  readonly location: SourceLocation;
  /** Whether it may bring the thing into the world, or lead a player to the room, other than by `contents` or an exit. */
  readonly supplies: boolean;
}

/** All that can be known from one file alone, which is kept for as long as the file is unchanged. */
export interface AreaDraft {
  readonly source: Source;
  readonly area: Area;
  /** False if the file could not be read, so that nothing is known of its keys. */
  readonly readable: boolean;
  readonly start?: Reference;
  readonly drafts: readonly Draft[];
  readonly references: readonly Reference[];
  readonly destinations: readonly string[];
  readonly problems: readonly Problem[];
}

export const locationOf = (draft: Draft, key: string): SourceLocation =>
  draft.locations?.[key] ?? draft.location;
export const keyOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
