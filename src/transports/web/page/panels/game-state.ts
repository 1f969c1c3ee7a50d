// The `Game.State` feed, which docs/games.md describes.

export interface Cell {
  readonly key: string;
  readonly x: number;
  readonly y: number;
  readonly mark: string | null;
}

export interface Action {
  readonly kind: string;
  readonly label: string;
  readonly command: string;
  readonly cells: readonly string[];
  readonly line?: readonly string[];
}

export interface GameState {
  readonly ospec: string;
  readonly type: string;
  readonly title: string;
  readonly width: number;
  readonly height: number;
  readonly cells: readonly Cell[];
  readonly links: readonly (readonly string[])[];
  readonly seats: readonly { readonly mark: string; readonly name: string | null; readonly you: boolean }[];
  readonly state: "open" | "playing" | "over";
  readonly turn: string | null;
  readonly status: string;
  readonly last: readonly string[];
  readonly winning: readonly string[];
  readonly deadline: number | null;
  readonly actions: readonly Action[];
}
