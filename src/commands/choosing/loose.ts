// Names as people say them: for all that the player can see, to any depth, and by the words shown.

import type { Path } from "../../ospec/ast.js";
import { type Match, matchOf, type Pool } from "../../ospec/match.js";
import { escapeName } from "../../ospec/steps.js";
import { termFor } from "../../ospec/terms.js";
import { fold, withoutArticle } from "../../text/grammar.js";
import { memoised } from "../../text/memo.js";
import { closest } from "../../text/suggest.js";
import type { Blueprint } from "../../world/blueprint.js";
import { type DetailPath, detailsSeen, findDetails } from "../../world/details.js";
import type { Entity } from "../../world/entity.js";
import { doorsOf, everythingSeen, exitsOf, eyesOf } from "../../world/sight.js";

/** For folding or splitting a name. */
const WORK_PER_NAME = 20;

const ARTICLES = new Set(["a", "an", "the", "some"]);
const JOINING_WORDS = new Set(["and", "of", "in", "on", "to", "for", "with"]);

/** Looser than `fold`: "cafe" is "café" and "strasse" is "Straße". */
const plainly = memoised(4096, (text) =>
  fold(
    text
      .toUpperCase()
      .normalize("NFD")
      .replace(/(?<=\p{Script=Latin})\p{M}+/gu, ""),
  ),
);

/** "tic-tac-toe board" has the words tic-tac-toe, tic, tac, toe and board. */
export const wordsIn = (text: string): string[] =>
  plainly(text)
    .split(/[\s,;:!?()"]+/)
    .flatMap((word) => [word, ...word.split(/-|\.$|'s$/)])
    .filter((word) => word && !ARTICLES.has(word));

export const typedWords = (text: string): string[] =>
  plainly(text)
    .split(" ")
    .filter((word) => word && !ARTICLES.has(word));

const knownWords = new WeakMap<Blueprint, ReadonlySet<string>>();

export function wordsOf({ blueprint }: Entity): ReadonlySet<string> {
  let words = knownWords.get(blueprint);
  if (!words) {
    words = new Set([blueprint.name, blueprint.plural ?? "", ...blueprint.ids].flatMap(wordsIn));
    knownWords.set(blueprint, words);
  }
  return words;
}

/** The exits that a door stands in, by which it can be named: `north door`. */
export const waysThrough = (actor: Entity, door: Entity): string[] =>
  door.blueprint.kind === "door"
    ? exitsOf(eyesOf(actor), actor.outermost).flatMap((exit) =>
        exit.door === door.blueprint.path ? exit.name : [],
      )
    : [];

export function inSight(actor: Entity, holder = actor.outermost): Entity[] {
  const eyes = eyesOf(actor);
  const seen = [...everythingSeen(eyes, holder), ...doorsOf(eyes, holder)];
  actor.world.work.spend(2 * seen.length);
  return seen;
}

function* detailPaths(actor: Entity, owner: Entity, parent: DetailPath = []): Generator<DetailPath> {
  actor.world.work.spend(6);
  yield parent;
  for (const { key } of detailsSeen(eyesOf(actor), owner, parent))
    yield* detailPaths(actor, owner, [...parent, key]);
}

export function looseThings(actor: Entity, name: string, seen: readonly Entity[]): Pool {
  const words = typedWords(name);
  actor.world.work.spend(seen.length * (1 + Math.min(words.length, 8)));
  const exact = seen.filter((entity) => entity.blueprint.ids.includes(name));
  const isDoorWord = (entity: Entity, word: string): boolean =>
    entity.blueprint.kind === "door" &&
    ((word === "to" && words.length > 2) || waysThrough(actor, entity).includes(word));
  const hasWords = (entity: Entity): boolean =>
    words.length > 0 && words.every((word) => wordsOf(entity).has(word) || isDoorWord(entity, word));
  return (exact.length ? exact : seen.filter(hasWords)).map((entity) => matchOf(entity, name, "name"));
}

export function namedAsShown(actor: Entity, text: string, holder?: Entity): Pool {
  const name = fold(text);
  const isShownSo = ({ blueprint }: Entity): boolean =>
    blueprint.ids.includes(name) ||
    fold(withoutArticle(blueprint.name)).replace(/(?<=, )(?:the|an?) /g, "") === name;
  const seen = inSight(actor, holder);
  actor.world.work.spend(WORK_PER_NAME * seen.length);
  return seen.filter(isShownSo).map((entity) => matchOf(entity, name, "name"));
}

export function looseDetails(actor: Entity, name: string, holder?: Entity): Pool {
  const found: Match[] = [];
  for (const owner of [holder ?? actor.outermost, ...inSight(actor, holder)]) {
    for (const parent of detailPaths(actor, owner)) {
      for (const key of findDetails(eyesOf(actor), owner, parent, name, actor))
        found.push(matchOf(owner, name, "name", undefined, [...parent, key]));
    }
  }
  return found;
}

/** Whether each word typed starts one of `known`. One letter is too little to go on. */
function startsWords(typed: readonly string[], known: Iterable<string>): boolean {
  const words = [...known].filter((word) => !JOINING_WORDS.has(word) || typed.includes(word));
  return typed.join("").length > 1 && typed.every((start) => words.some((word) => word.startsWith(start)));
}

export function thingsStarting(actor: Entity, name: string, seen: readonly Entity[]): Pool {
  const typed = typedWords(name);
  actor.world.work.spend(seen.length * WORK_PER_NAME);
  return seen
    .filter((entity) => startsWords(typed, wordsOf(entity)))
    .map((entity) => matchOf(entity, name, "name"));
}

/** Every written detail in sight, with the names that it answers to. */
export function* detailsInSight(actor: Entity, holder?: Entity): Generator<[Match, readonly string[]]> {
  for (const owner of [holder ?? actor.outermost, ...inSight(actor, holder)]) {
    if (!owner.blueprint.details) continue;
    for (const parent of detailPaths(actor, owner)) {
      for (const { key, ids } of detailsSeen(eyesOf(actor), owner, parent)) {
        actor.world.work.spend(WORK_PER_NAME);
        yield [matchOf(owner, key, "name", undefined, [...parent, key]), ids];
      }
    }
  }
}

export function detailsStarting(actor: Entity, name: string, holder?: Entity): Pool {
  const typed = typedWords(name);
  const found = [...detailsInSight(actor, holder)].flatMap(([match, ids]) =>
    startsWords(typed, ids.flatMap(wordsIn)) ? match : [],
  );
  const nearest = Math.min(...found.map(({ details }) => details.length));
  return found.filter(({ details }) => details.length === nearest);
}

/** Every name and word that the player could use here. */
function vocabulary(actor: Entity): Set<string> {
  const names = new Set<string>();
  const done = new Set<Blueprint>();
  for (const entity of [...inSight(actor), actor.outermost]) {
    if (done.size === done.add(entity.blueprint).size) continue;
    actor.world.work.spend(2 * WORK_PER_NAME);
    const shown = entity.isRoom ? [] : [fold(withoutArticle(entity.name)), ...wordsOf(entity)];
    for (const name of [...entity.blueprint.ids, ...shown]) names.add(name);
    for (const parent of detailPaths(actor, entity)) {
      for (const { ids } of detailsSeen(eyesOf(actor), entity, parent)) for (const id of ids) names.add(id);
    }
  }
  for (const word of JOINING_WORDS) names.delete(word);
  return names;
}

/** The path with its slips mended, from what the player can see and nothing else. */
export function suggestion(actor: Entity, path: Path): string | undefined {
  const known = vocabulary(actor);
  const nearest = (name: string): string | undefined => {
    if (!actor.world.work.hasSpare) return undefined;
    actor.world.work.spend(3 * known.size * Math.min(name.length, 12));
    return closest(name, known);
  };
  const mend = (name: string): string =>
    known.has(name) || JOINING_WORDS.has(name) ? name : (nearest(name) ?? name);
  const mended = path.slice(0, 20).map(({ atom, text }) => {
    if (atom.kind !== "word" || termFor(actor.world, atom.name) || known.has(atom.name)) return text;
    const words = atom.name.split(" ");
    const name = nearest(atom.name) ?? (words.length < 6 ? words.map(mend).join(" ") : atom.name);
    return text.replace(atom.name, () => escapeName(name));
  });
  return mended.some((text, i) => text !== path[i]?.text) ? mended.join(".") : undefined;
}
