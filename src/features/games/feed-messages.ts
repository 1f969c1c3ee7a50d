// The `Game.State` feed, as docs/extend/client-data.md describes it. This file imports nothing, so that a page can share it.

export interface CellMessage {
  /** `c:x:y`. */
  readonly key: string;
  readonly x: number;
  readonly y: number;
  readonly mark: string | null;
}

export interface SeatMessage {
  /** `X` or `O` on a board of cells, and otherwise the seat's number, from `1`. */
  readonly mark: string;
  /** Null while the seat is free. */
  readonly name: string | null;
  readonly you: boolean;
  /** The game is waiting for it. Several seats can be acting at once. */
  readonly acting: boolean;
  readonly computer: boolean;
  /** In a game of teams. */
  readonly team: string | null;
  /** Once the game is over: 1 for first place. Seats that tie share a rank. */
  readonly rank: number | null;
}

/** A card, a die or a counter. */
export interface ItemMessage {
  /** No other item in the message has it. */
  readonly key: string;
  /** In words: "queen of spades", "four", "points". */
  readonly name: string;
  /** A few characters to draw on it: "Q♠", "4". */
  readonly face: string;
  /** A die's pips, or a counter's amount. */
  readonly value: number | null;
  /** One of red, green, yellow, blue, magenta and cyan; or null for plain ink. */
  readonly colour: string | null;
  /** To show under it: who played a card. */
  readonly note: string | null;
}

export interface ZoneMessage {
  /** No other zone in the message has it: `trick`, `seat:2.hand`. */
  readonly key: string;
  readonly name: string;
  readonly kind: "cards" | "dice" | "counters";
  /** The mark of the seat that it belongs to, or null for the middle of the table. */
  readonly seat: string | null;
  /** Names it for this player, to `look` at. */
  readonly ospec: string;
  /** What the reader can see of it. */
  readonly items: readonly ItemMessage[];
  /** How many more there are, face down. */
  readonly hidden: number;
}

export interface ActionMessage {
  readonly kind: string;
  readonly label: string;
  readonly command: string;
  /** The keys of the cells to click, in order. */
  readonly cells: readonly string[];
  /** The keys of cells, any of which will do for the click. */
  readonly line?: readonly string[];
  /** The key of the item to click. */
  readonly item?: string;
  /** The player chooses `count` of these items. Send `command`, a space, and their names with commas between. */
  readonly pick?: { readonly count: number; readonly from: readonly string[] };
  /** Actions that share it are alternatives, such as bids, and may be many: offer them as one menu of this name. */
  readonly group?: string;
}

export interface GameStateMessage {
  readonly name: string;
  readonly ospec: string;
  readonly type: string;
  readonly title: string;
  /** 0, with no cells, for a game that has no board. */
  readonly width: number;
  readonly height: number;
  readonly cells: readonly CellMessage[];
  readonly links: readonly (readonly string[])[];
  readonly seats: readonly SeatMessage[];
  readonly zones: readonly ZoneMessage[];
  readonly state: "open" | "playing" | "over";
  /** The mark of a seat that is acting: the reader's, if it is one of them. */
  readonly turn: string | null;
  readonly round: string;
  readonly status: string;
  /** The mark of the seat that came first, if one did so alone. */
  readonly winner: string | null;
  readonly last: readonly string[];
  readonly winning: readonly string[];
  readonly deadline: number | null;
  readonly actions: readonly ActionMessage[];
}

/** `Nearby.Games`: what a player can choose between, whichever board `Game.State` is about. */
export interface NearbyGamesMessage {
  readonly boards: readonly {
    readonly title: string;
    readonly name: string;
    readonly ospec: string;
    /** The marks of the seats whose holders have been invited, and have not answered. */
    readonly invited: readonly string[];
  }[];
  /** Those that wait for this player's answer, from any room. Each answer is a command. */
  readonly invitations: readonly {
    readonly text: string;
    readonly accept: string;
    readonly decline: string;
  }[];
  /** Who else is here to play against. */
  readonly opponents: readonly { readonly name: string; readonly ospec: string }[];
}
