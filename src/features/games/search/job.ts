import type { ModuleSource } from "../../../sdk.js";
import type { Puzzle } from "../model/computer/puzzle.js";

/** A game, a strategy or a turn order, by the extension point that holds it. It is built in unless it has a source. */
export interface Ingredient {
  readonly point: string;
  readonly name: string;
  readonly source?: ModuleSource;
}

/** All that another thread needs to make the same rules. Functions cannot be sent to one. */
export interface Recipe {
  readonly game: Ingredient;
  /** Absent for a table game. */
  readonly board?: {
    readonly order: Ingredient;
    readonly strategies: readonly Ingredient[];
    readonly size: number;
    readonly run: number;
  };
}

export interface SearchJob {
  readonly recipe: Recipe;
  readonly puzzle: Puzzle;
}
