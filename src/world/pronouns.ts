import { capitalise } from "../text/markup.js";
import { PRONOUN_FORMS } from "../text/template.js";
import type { Entity } from "./entity.js";
import { savedField } from "./fields.js";

export type Pronouns = readonly [they: string, them: string, their: string, theirs: string, themself: string];

export { PRONOUN_FORMS };

export const THEY: Pronouns = PRONOUN_FORMS;
export const YOU: Pronouns = ["you", "you", "your", "yours", "yourself"];
const IT: Pronouns = ["it", "it", "its", "its", "itself"];

export const USUAL_PRONOUNS: readonly Pronouns[] = [
  ["she", "her", "her", "hers", "herself"],
  ["he", "him", "his", "his", "himself"],
  THEY,
  IT,
];

export const CHOSEN_PRONOUNS = savedField<Pronouns>("pronouns");

/** Those that a player has chosen or an area file gives, if any. */
export const statedPronouns = (entity: Entity): Pronouns | undefined =>
  entity.get(CHOSEN_PRONOUNS) ?? entity.blueprint.pronouns;

export const pronounsOf = (entity: Entity): Pronouns =>
  statedPronouns(entity) ?? (entity.isLiving ? THEY : IT);

/** The one of `pronouns` that stands where `form` would: "her" for "their", and "She" for "They". */
export function pronounFor(pronouns: Pronouns, form: string): string | undefined {
  const word = pronouns[(PRONOUN_FORMS as readonly string[]).indexOf(form.toLowerCase())];
  return word && form.startsWith("T") ? capitalise(word) : word;
}
