import type { AnyAction } from "../actions/action.js";
import type { Match } from "../ospec/match.js";
import type { Attempt, Refusal, Requirement } from "../validation/check.js";
import type { Entity } from "../world/entity.js";

/** These options of `one` and `some` say where to look for a thing, and how to choose among matches. */
export interface Choosing {
  /** Root contexts, in order. `(here,me)` by default. */
  readonly roots?: readonly string[];
  /** What a bare `all` means, whatever the context. */
  readonly all?: "here" | "me";
  /** The argument that the checks get as `other`. */
  readonly with?: string;
  /** The argument inside which this one is looked for, when it is given. */
  readonly within?: string;
  /** Among sensible matches, these come first. */
  prefer?(attempt: Attempt): boolean;
  /** Where the words name nothing: the ospec that they are shorthand for, what else they name, or a better reason than "You see no…". */
  otherwise?(actor: Entity, text: string): string | Entity | Refusal | undefined;
  /** Finds the matches in place of the usual search, unless it gives nothing. `given` has the options and arguments as typed. */
  instead?(
    actor: Entity,
    text: string,
    given: Readonly<Record<string, unknown>>,
  ): readonly Match[] | Refusal | undefined;
  /** The action that it is for. If that is `onDetails`, an area may answer when a detail is named instead of a thing. */
  readonly action?: AnyAction;
  /** What is only on show, as a shop's wares are, will do too. It is a stand-in, which the verb must not change or move. */
  readonly onShow?: boolean;
  /** Names are looked for from this context, and not from the player's own. */
  readonly context?: string;
  /** A lone direction is that exit. */
  readonly exits?: boolean;
  /** Success sets the context to what was found. */
  readonly setsContext?: boolean;
}

interface Declared<T> {
  readonly optional?: boolean;
  /** Only carries the type that `perform` receives. */
  readonly value?: T;
}

export interface OspecArg<T = unknown> extends Declared<T>, Choosing {
  readonly kind: "ospec";
  readonly checks: Requirement;
  readonly several: boolean;
  /** Details are acceptable, and `perform` gets whole matches. */
  readonly details: boolean;
}

export interface PlainArg<T = unknown> extends Declared<T> {
  readonly kind: "text" | "phrase" | "word" | "number" | "path";
  /** What the words name, by which a question for them starts with "Whom" or "Where". */
  readonly names?: "person" | "place";
}

/** This is one declared argument of a verb, such as `one` or `text` makes. */
export type Arg<T = unknown> = OspecArg<T> | PlainArg<T>;

const ospecArg =
  <T>(several: boolean, details: boolean) =>
  (checks: Requirement = [], choosing: Choosing = {}): OspecArg<T> => ({
    kind: "ospec",
    checks,
    several,
    details,
    ...choosing,
  });

/**
 * Declares an argument that names one thing which passes the checks. If several could be meant, the player is asked
 * which.
 */
export const one = ospecArg<Entity>(false, false);
/**
 * Declares an argument that names one or more things. The verb gets those that pass the checks, and the player is
 * told why the rest did not.
 */
export const some = ospecArg<Entity[]>(true, false);
/** Declares an argument like `one` that may also name a detail or an exit. The verb gets a `Match`. */
export const part = ospecArg<Match>(false, true);
/** Declares an argument like `some` that may also name details or exits. The verb gets a list of `Match`. */
export const parts = ospecArg<Match[]>(true, true);

/** Declares an argument that takes the rest of the line exactly as it was typed, with any `;` in it. */
export const text = (): Arg<string> => ({ kind: "text" });

/**
 * Declares an argument for a name or a title, as it was typed. Unlike `text`, it ends at a `;`, so `dig north; look`
 * is two commands.
 */
export const nameText = (): Arg<string> & { readonly isName: true } => ({ ...text(), isName: true });

/** Whether an argument takes the rest of the line, `;` and all. */
export const isLiteralText = (arg: Arg): boolean => arg.kind === "text" && !("isName" in arg);

/** Declares an argument of one or more words. The verb gets them without their quotes. */
export const phrase = (names?: PlainArg["names"]): Arg<string> => ({ kind: "phrase", names });
/** Declares an argument of one word, or of one group of words in quotes. */
export const word = (names?: PlainArg["names"]): Arg<string> => ({ kind: "word", names });
/** Declares an argument that is a whole number. */
export const wholeNumber = (): Arg<number> => ({ kind: "number" });
/**
 * Declares an argument that is a path in the world, such as `~/den`, `blue` or `/lab/blue`. The verb gets it as an
 * absolute path.
 */
export const filePath = (): Arg<string> => ({ kind: "path" });

/** Lets the player leave an argument out, in which case the verb gets `undefined`. */
export const optional = <T>(arg: Arg<T>): Arg<T | undefined> => ({ ...arg, optional: true });

/** This is one declared option of a verb, such as `flag` or `valued` makes. */
export interface Option<N extends string = string, T = unknown> {
  /** `dryRun` is typed as `--dry-run`. */
  readonly name: N;
  readonly summary: string;
  readonly short?: string;
  /** The word that stands for it in the natural form. */
  readonly adverb?: string;
  readonly takesValue: boolean;
  readonly value?: T;
}

type Spellings = Pick<Option, "short" | "adverb">;

/** Declares an option of a verb that is either given or not, such as `--force`. */
export const flag = <N extends string>(
  name: N,
  summary: string,
  spellings: Spellings = {},
): Option<N, boolean> => ({
  name,
  summary,
  takesValue: false,
  ...spellings,
});

/**
 * Declares an option of a verb that takes a value, such as `--context here`. The verb gets `undefined` if it is not
 * given.
 */
export const valued = <N extends string>(
  name: N,
  summary: string,
  short?: string,
): Option<N, string | undefined> => ({
  name,
  summary,
  takesValue: true,
  short,
});

export const longForm = (option: Option): string =>
  `--${option.name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;

/**
 * This ready-made option lets a player hide an act from bystanders, with `-q` or the word "quietly". Pass its value
 * on to the event.
 */
export const quietly = flag("quietly", "hide it from bystanders", { short: "q", adverb: "quietly" });
