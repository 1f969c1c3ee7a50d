import type { Area, Blueprint, Container, GameSetup } from "../world/blueprint.js";
import type { Problem } from "./problems.js";
import type { Source, Spot } from "./yaml/source.js";

export type Kind = "room" | "thing" | "door";

/** A blueprint as written: what `extends` and the defaults will supply is missing, and `false` still overrides. */
export interface Written
  extends Partial<Omit<Blueprint, "path" | "kind" | "container" | "surface" | "game">> {
  readonly container?: Partial<Container> | false;
  readonly surface?: Blueprint["surface"] | false;
  readonly game?: Partial<GameSetup>;
}

export interface Draft {
  readonly path: string;
  readonly kind: Kind;
  /** Where its key is. */
  readonly spot: Spot;
  readonly extends?: string;
  readonly written: Written;
  /** Where the keys are that checks of the whole world may have to point at, such as `contents` or `game.size`. */
  readonly spots?: Readonly<Record<string, Spot>>;
}

export interface Reference {
  readonly path: string;
  /** What it may name. */
  readonly kinds: readonly Kind[];
  readonly spot: Spot;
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
  readonly problems: readonly Problem[];
}

export const spotOf = (draft: Draft, key: string): Spot => draft.spots?.[key] ?? draft.spot;
export const keyOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
