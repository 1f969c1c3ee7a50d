import type { Area, Comparison, Definitions, FlagValue, Operator } from "../../../sdk.js";

/** The words that rules for `use` name, each of which is a command in their world. */
export const taughtBy = (rules: readonly Rule[] = []): string[] =>
  rules.flatMap(({ on, verbs = [] }) => (on.includes("use") ? verbs : []));

/** What a rule's ospecs can name besides the usual terms, each written after a `$`. */
export const ROLES = ["player", "thing", "other", "each"] as const;

/** What a placeholder in a rule's text can name, as in `{player}` or `{flag bells}`. */
export const PLACEHOLDER_NAME = /^(?:player|me|thing|other|each|words|context|(?:flag |=)[^{}]+)$/;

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
  readonly actions: readonly Step[];
  readonly refuse?: string;
  readonly continue?: boolean;
  /** For a topic: it is not listed. */
  readonly hidden?: boolean;
  /** For named steps: the name. */
  readonly name?: string;
  /** For a description that varies: its text. */
  readonly text?: string;
}

/** The blueprint at `path` if there is one, and otherwise what the ospec finds. */
export interface Target {
  readonly path: string;
  readonly ospec: string;
}

export interface Flag {
  readonly of: "player" | "me" | "thing" | "other" | "each" | "here" | "world" | "named";
  /** For "named": whose it is. */
  readonly target?: Target;
  readonly name: string;
}

export type Condition =
  | { readonly is: "set"; readonly flag: Flag }
  | { readonly is: Comparison; readonly flag: Flag; readonly value: FlagValue }
  | { readonly is: "has"; readonly thing: string }
  | { readonly is: "match" | "open" | "closed" | "locked"; readonly target: Target }
  | { readonly is: "context" | "typed"; readonly patterns: readonly string[] }
  | { readonly is: "chance"; readonly odds: number }
  | { readonly is: "expression"; readonly of: Expression }
  | { readonly is: "not"; readonly of: Condition }
  | { readonly is: "any" | "all"; readonly of: readonly Condition[] };

export const TEXT_STEPS = ["say", "reply", "tell", "tell-room", "tell-others", "tell-area", "run"] as const;
export const TARGET_STEPS = ["destroy", "open", "close", "lock", "unlock"] as const;

/**
 * One thing that a rule does, such as `tell` or `move`. Steps that come after a `wait` are saved with the world, so
 * their form is part of the save format. That includes the key `actions`, under which steps are listed.
 */
export type Step =
  | { readonly do: (typeof TEXT_STEPS)[number]; readonly text: string }
  | { readonly do: (typeof TARGET_STEPS)[number]; readonly target: Target }
  | { readonly do: "set"; readonly flag: Flag; readonly value?: FlagValue }
  | { readonly do: "count"; readonly flag: Flag; readonly by: number }
  /** `of` is the rule's owner by default, and for an exit its room. */
  | {
      readonly do: "reveal" | "conceal";
      readonly of?: string;
      readonly detail?: string;
      readonly exit?: string;
    }
  | { readonly do: "clone"; readonly thing: string; readonly to: Target; readonly limit?: number }
  | { readonly do: "move"; readonly target: Target; readonly to: Target }
  | { readonly do: "compute"; readonly flag: Flag; readonly value: Expression }
  | { readonly do: "for-each"; readonly target: Target; readonly actions: readonly Step[] }
  /** What `for-each` puts before each round of its steps, and after the last: the id of what `$each` then means. */
  | { readonly do: "bind"; readonly id?: number }
  /** Runs the named steps that the area at the path `area` calls `name`. */
  | { readonly do: "call"; readonly area: string; readonly name: string }
  | { readonly do: "wait"; readonly seconds: number }
  | { readonly do: "one-of"; readonly choices: readonly (readonly Step[])[] }
  | {
      readonly do: "if";
      readonly if: Condition;
      readonly yes: readonly Step[];
      readonly no: readonly Step[];
    };

/** An expression is a sum or a test that a rule wrote. `evaluateExpression` gives its value. */
export type Expression =
  | FlagValue
  | { readonly flag: Flag }
  | { readonly dice: number; readonly sides: number }
  | { readonly count: Target }
  /** The flag's total over all that its target names. */
  | { readonly sum: Flag }
  | { readonly op: Operator; readonly of: readonly Expression[] };

export const namedStepsIn = (area: Area | undefined): readonly Rule[] =>
  (area && Reflect.get(area, "steps")) ?? [];

export const namedSteps = ({ areas }: Definitions, area: string, name: string): Rule | undefined =>
  namedStepsIn(areas.get(area)).find((steps) => steps.name === name);
