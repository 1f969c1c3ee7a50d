import { Entry } from "../text/catalogue.js";
import { itemsOf } from "../text/inflection.js";
import { perLanguage } from "../text/language.js";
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

const WORDINGS = [YOU, ...USUAL_PRONOUNS].map((set) => new Entry("grammar", set[0], set.join(", ")));

/** The sets of pronouns that the language in force has words of its own for, by their English words. */
const replacedSets = perLanguage(
  () => new Map(WORDINGS.filter((entry) => entry.isReplaced).map((entry) => [entry.usual, itemsOf(entry)])),
);

/** The one of `pronouns` that stands where `form` would: "her" for "their", and "She" for "They". */
export function pronounFor(pronouns: Pronouns, form: string): string | undefined {
  const at = (PRONOUN_FORMS as readonly string[]).indexOf(form.toLowerCase());
  const replaced = replacedSets();
  const word = (replaced.size && replaced.get(pronouns.join(", "))?.[at]) || pronouns[at];
  return word && form.startsWith("T") ? capitalise(word) : word;
}
