// The last try at a name: with the words that a description gave it, or by the end of a compound word.

import { type Match, matchOf, type Pool } from "../../ospec/match.js";
import { authored, plain } from "../../text/markup.js";
import { type DetailPath, writtenDetail } from "../../world/details.js";
import type { Entity } from "../../world/entity.js";
import { isBlind } from "../../world/sight.js";
import { looseDetails, looseThings, typedWords, wordsIn, wordsOf } from "./loose.js";

const WORK_PER_TEXT = 30;
const MAX_WORDS = 5;

/** Each half of a compound must be this long, so that a boathook is a hook and a herring is no ring. */
const SHORTEST_HALF = 4;

const wordsShown = (text = ""): string[] => wordsIn(plain(authored(text)));

const descriptionOf = (owner: Entity, path: DetailPath): string | undefined =>
  (path.length ? writtenDetail(owner, path) : owner.blueprint)?.description;

/** Its own description has the words, or that of what it is part of has them just before its name. */
function isCalled(actor: Entity, { target, details }: Match, adjectives: string[], noun: string): boolean {
  const own = descriptionOf(target, details);
  const outer = details.length
    ? descriptionOf(target, details.slice(0, -1))
    : actor.outermost.blueprint.description;
  actor.world.work.spend(WORK_PER_TEXT + (own?.length ?? 0) + (outer?.length ?? 0));
  const words = wordsShown(own);
  return (
    adjectives.every((word) => words.includes(word)) ||
    ` ${wordsShown(outer).join(" ")} `.includes(` ${adjectives.join(" ")} ${noun} `)
  );
}

/** `little captain`, where the window shows "a little captain" and the detail is called `captain`. */
export function asDescribed(actor: Entity, name: string, seen: readonly Entity[], holder?: Entity): Pool {
  const adjectives = typedWords(name);
  const noun = adjectives.pop();
  if (!noun || !adjectives.length || adjectives.length >= MAX_WORDS || isBlind(actor)) return [];
  return [...looseThings(actor, noun, seen), ...looseDetails(actor, noun, holder)].filter(
    (match) => actor.world.work.hasSpare && isCalled(actor, match, adjectives, noun),
  );
}

export function thingsEnding(name: string, seen: readonly Entity[]): Pool {
  const endsSo = (word: string): boolean => word.length >= name.length + SHORTEST_HALF && word.endsWith(name);
  return seen
    .filter((entity) => name.length >= SHORTEST_HALF && !entity.isPlayer && [...wordsOf(entity)].some(endsSo))
    .map((entity) => matchOf(entity, name, "name"));
}
