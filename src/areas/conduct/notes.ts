// What reading a rule leaves for the checks that need the whole world.
import { excerpt } from "../../text/grammar.js";
import { closest } from "../../text/suggest.js";
import type { Action, Flag, Rule, Target } from "../../world/conduct.js";
import type { Draft } from "../draft.js";
import type { Spot } from "../yaml/source.js";

export type Note = { readonly spot: Spot } & (
  | { readonly kind: "tests" | "sets"; readonly flag: Flag }
  /** `use` is the key that it was written under. */
  | { readonly kind: "target"; readonly target: Target; readonly use: string }
  | { readonly kind: "secret"; readonly action: Extract<Action, { do: "reveal" | "conceal" }> }
  | { readonly kind: "detail" | "exit" | "verb" | "taught" | "command"; readonly name: string }
  /** It needs an owner that can act. */
  | { readonly kind: "acts"; readonly name: string }
);

/** Kept beside the rules, since blueprints are saved and compared and so hold no positions. */
export const NOTES = new WeakMap<Rule, readonly Note[]>();

export const rulesOf = ({ written }: Draft): Rule[] => [...(written.rules ?? []), ...(written.topics ?? [])];

export const notesOf = (draft: Draft): Note[] => rulesOf(draft).flatMap((rule) => NOTES.get(rule) ?? []);

/** ` Did you mean "x"?`, or nothing. */
export function advice(word: string, choices: Iterable<string>): string {
  const meant = closest(word, choices);
  return meant ? ` Did you mean "${excerpt(meant)}"?` : "";
}
