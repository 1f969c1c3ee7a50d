/** What a room or thing does by itself. */
export interface Conduct {
  readonly rules?: readonly Rule[];
  /** Rules for `ask`, tried after `rules`. One with no `words` answers whatever the others do not. */
  readonly topics?: readonly Rule[];
  readonly wander?: Wandering;
  /** The blueprints of the only gifts that it takes. */
  readonly accepts?: { readonly only: readonly string[] };
  readonly plays?: { readonly level?: string; readonly games?: readonly string[] };
  /** Seconds from its last being disturbed until it restocks itself. */
  readonly resets?: number;
  /** Each player may take one, and another stays for the next. */
  readonly personal?: boolean;
  /** Returns to where it was placed when its holder logs out. */
  readonly goesHome?: boolean;
}

export interface Wandering {
  /** The mean seconds between steps. */
  readonly every: number;
  readonly leavesArea?: boolean;
  readonly rooms?: readonly string[];
}

/** Deeds that a rule can answer or refuse. Each is also the type of an event and the act of a guard. */
export const DEEDS = [
  ...["enter", "leave", "look", "read", "search", "take", "drop", "put", "give"],
  ...["open", "close", "lock", "unlock", "wear", "remove", "wield", "eat", "drink", "sit"],
  ...["use", "follow", "ask", "show"],
] as const;

/** Plain ways to `use` a thing, which set off a rule that names no verb. */
export const WORKING_WORDS: readonly string[] = [
  ...["push", "pull", "press", "turn", "touch", "ring", "wind", "rub", "move", "lift", "shake", "light"],
  ...["pet", "stroke", "kick", "tap", "knock", "poke", "prod", "tug"],
];

/** Words for `use` that every world has, and that set off only the rules that name them. */
export const PARTICULAR_WORDS: readonly string[] = ["smell", "listen", "empty"];

/** The words that rules for `use` name, each of which is a command in their world. */
export const taughtBy = (rules: readonly Rule[] = []): string[] =>
  rules.flatMap(({ on, verbs = [] }) => (on.includes("use") ? verbs : []));

/** Deeds that a detail is no object for, unless a rule names it. */
export const DETAIL_DEEDS = [
  ...["take", "put", "open", "close", "lock", "unlock", "wear", "wield", "eat", "drink", "sit"],
] as const;

export const TRIGGERS = [
  ...DEEDS,
  ...["receive", "play", "game-start", "game-end", "say", "login", "command", "timer"],
] as const;

/** These reach everything nearby, and not only what they involve. */
export const AMBIENT: ReadonlySet<string> = new Set(["enter", "leave", "say", "login", "command"]);

export const RESULTS = ["player-won", "player-lost", "draw"] as const;

/** What a rule's ospecs can name besides the usual terms, each written after a `$`. */
export const ROLES = ["player", "thing", "other"] as const;

/** `{player}` or `{flag bells}` in a rule's text. `{{` is matched too, so that it can be passed over. */
export const PLACEHOLDER = /\{\{|\{(player|me|thing|other|words|context|flag [^{}]+)\}/g;

export interface Rule {
  readonly on: readonly string[];
  readonly things?: readonly string[];
  readonly others?: readonly string[];
  readonly details?: readonly string[];
  readonly exits?: readonly string[];
  readonly words?: readonly string[];
  readonly verbs?: readonly string[];
  readonly results?: readonly string[];
  /** Seconds between runs of a timer. */
  readonly every?: number;
  readonly by?: "players" | "characters" | "anyone";
  readonly if?: Condition;
  readonly actions: readonly Action[];
  readonly refuse?: string;
  readonly continue?: boolean;
  /** For a topic: it is not listed. */
  readonly hidden?: boolean;
}

/** The blueprint at `path` if there is one, and otherwise what the ospec finds. */
export interface Target {
  readonly path: string;
  readonly ospec: string;
}

export interface Flag {
  readonly of: "player" | "me" | "thing" | "here" | "world";
  readonly name: string;
}

export type FlagValue = true | number | string;
export type Comparison = "=" | "!=" | "<" | "<=" | ">" | ">=";

export type Condition =
  | { readonly is: "set"; readonly flag: Flag }
  | { readonly is: Comparison; readonly flag: Flag; readonly value: FlagValue }
  | { readonly is: "has" | "wears"; readonly thing: string }
  | { readonly is: "match" | "open" | "closed" | "locked"; readonly target: Target }
  | { readonly is: "context" | "typed"; readonly patterns: readonly string[] }
  | { readonly is: "chance"; readonly odds: number }
  | { readonly is: "not"; readonly of: Condition }
  | { readonly is: "any" | "all"; readonly of: readonly Condition[] };

export const TEXT_ACTIONS = ["say", "reply", "tell", "tell-room", "tell-others", "run"] as const;
export const TARGET_ACTIONS = ["destroy", "open", "close", "lock", "unlock", "restock"] as const;

/** Actions that wait are saved, so their form is part of the saved format. */
export type Action =
  | { readonly do: (typeof TEXT_ACTIONS)[number]; readonly text: string }
  | { readonly do: (typeof TARGET_ACTIONS)[number]; readonly target: Target }
  | { readonly do: "set"; readonly flag: Flag; readonly value?: FlagValue }
  | { readonly do: "count"; readonly flag: Flag; readonly by: number }
  /** `of` is the rule's owner unless told, and for an exit its room. */
  | {
      readonly do: "reveal" | "conceal";
      readonly of?: string;
      readonly detail?: string;
      readonly exit?: string;
    }
  | { readonly do: "clone"; readonly thing: string; readonly to: Target; readonly limit?: number }
  | { readonly do: "move"; readonly target: Target; readonly to: Target }
  | { readonly do: "wait"; readonly seconds: number }
  | { readonly do: "one-of"; readonly choices: readonly (readonly Action[])[] }
  | {
      readonly do: "if";
      readonly if: Condition;
      readonly yes: readonly Action[];
      readonly no: readonly Action[];
    };
