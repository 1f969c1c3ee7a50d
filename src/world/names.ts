import type { Gender } from "../text/fill.js";
import { definite, listed, numberWord, plural, singular, withoutArticle } from "../text/grammar.js";
import { inflection } from "../text/inflection.js";
import { capitalise } from "../text/markup.js";
import type { Entity } from "./entity.js";
import { statedPronouns } from "./pronouns.js";

/** Returns an entity's name in its definite form, such as "the apple". */
export const the = (entity: Entity): string => definite(entity.name);
/** Returns an entity's definite name for the start of a sentence, such as "The apple". */
export const The = (entity: Entity): string => capitalise(definite(entity.name));

/** Whether its name takes a plural verb, as "the gates" does. */
export function hasPluralName(entity: Entity): boolean {
  const shown = inflection().analyse(entity.name).article?.isPlural;
  if (shown !== undefined) return shown;
  const noun = withoutArticle(entity.name);
  return !entity.isLiving && !entity.isRoom && singular(noun) !== noun;
}

const GENDERS = new Map<string, Gender>([
  ["he", "m"],
  ["she", "f"],
  ["it", "n"],
]);

/** What its `gender` says, or else the article of its name, or else its pronouns. */
export const genderOf = (entity: Entity): Gender | undefined =>
  entity.blueprint.gender ??
  inflection().analyse(entity.name).article?.gender ??
  GENDERS.get(statedPronouns(entity)?.[0] ?? "");

/** "The gate is", or "The gates are". */
export const TheIs = (entity: Entity): string => `${The(entity)} ${hasPluralName(entity) ? "are" : "is"}`;

/** "a pebble" for one, "three pebbles" for more. */
export function counted(entity: Entity, count: number): string {
  if (count === 1) return entity.name;
  const many =
    entity.blueprint.plural ??
    (inflection().analyse(entity.name).article?.counts ? plural(entity.name) : undefined);
  return many ? `${numberWord(count)} ${many}` : `${entity.name} (${count})`;
}

/** Gathers what reads alike, in order of first appearance. */
export function alike<T>(items: Iterable<T>, label: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = label(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Names things in one phrase and counts those that are alike, as in "an apple and three pebbles". */
export const listThings = (things: Iterable<Entity>): string =>
  listed(alike(things, (thing) => thing.name).map((group) => counted(group[0], group.length)));
