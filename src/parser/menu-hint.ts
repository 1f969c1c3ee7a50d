import type { Attempt, Requirement } from "../validation/check.js";

/**
 * A verb whose menu entry is `under` this name goes in the "More…" submenu. That suits what can be done to nearly
 * anything.
 */
export const MORE_MENU = "More";

/** How a thing's menu offers a verb, where its declaration alone would not do. Its functions only read. */
export interface MenuHint {
  /** By default, the words of its form. */
  readonly label?: string;
  /** The name of the submenu that it goes in. By default it is at the top, unless it needs a role or more words. */
  readonly under?: string | ((attempt: Attempt) => string | undefined);
  /** Tried instead of the argument's checks, where those would give a secret away or let too much through. */
  readonly checks?: Requirement;
  /** It offers a choice of a second thing, though it has a form that names only one. */
  readonly needsSecond?: boolean;
  /** For a verb that names its thing by a word, as `tell` does: the start of a command, if the thing suits. */
  draft?(attempt: Attempt): string | undefined;
  /** For a verb that also takes a word, such as a ware or a spell: a whole command for each that would do. */
  choices?(attempt: Attempt, ospec: string): readonly { readonly label: string; readonly command: string }[];
}
