// What reading a rule leaves for the checks that need the whole world.

import {
  type AreaReader,
  type Blueprint,
  type Detail,
  excerpt,
  type Linked,
  type SourceLocation,
} from "../../../../sdk.js";
import { readFlag } from "../flags.js";
import type { Flag, Rule, Step, Target } from "../model.js";

export type Note = { readonly location: SourceLocation } & (
  | { readonly kind: "tests" | "sets"; readonly flag: Flag }
  /** `use` is the key that it was written under. */
  | { readonly kind: "target"; readonly target: Target; readonly use: string }
  | { readonly kind: "secret"; readonly step: Extract<Step, { do: "reveal" | "conceal" }> }
  | { readonly kind: "call"; readonly step: Extract<Step, { do: "call" }> }
  | { readonly kind: "detail" | "exit" | "verb" | "taught" | "command"; readonly name: string }
  /** It needs an owner that can act. */
  | { readonly kind: "acts"; readonly name: string }
  /** A key that another feature added says what is wrong with it, if anything. Named steps have no `owner`. */
  | { readonly kind: "added"; faultIn(world: Linked, owner: Blueprint | undefined): string | undefined }
);

/** Kept beside the rules, since blueprints are saved and compared and so hold no positions. */
export const NOTES = new WeakMap<object, readonly Note[]>();

/** Has the checks know of the flags that rules set, where those rules lie deeper within an item of a component's list. */
export function noteRulesWithin(item: object, rules: readonly Rule[]): void {
  NOTES.set(
    item,
    rules.flatMap((rule) => NOTES.get(rule) ?? []),
  );
}

/** Has the checks know that an item of a component's list gives players these flags, though no step sets them. */
export function noteFlagsSet(
  reader: AreaReader,
  item: object,
  names: readonly string[],
  location: SourceLocation,
): void {
  const wrong = names.find((name) => readFlag(name)?.name !== name);
  if (wrong !== undefined)
    reader.error(location, `"${excerpt(wrong)}" cannot be the name of a flag. Write one word.`);
  const notes = names.map((name): Note => ({ kind: "sets", flag: { of: "player", name }, location }));
  NOTES.set(item, [...(NOTES.get(item) ?? []), ...notes]);
}

/** The rules in any component of a blueprint, an area or a detail, and in those of its details. */
export function rulesHeldBy(holder: object): Rule[] {
  const rules: Rule[] = [];
  for (const [key, value] of Object.entries(holder)) {
    if (key === "details") rules.push(...(value as Detail[]).flatMap(rulesHeldBy));
    else if (Array.isArray(value) && NOTES.has(value[0])) rules.push(...(value as Rule[]));
  }
  return rules;
}

export const notesIn = (holder: object): Note[] =>
  rulesHeldBy(holder).flatMap((rule) => NOTES.get(rule) ?? []);
