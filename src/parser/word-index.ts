// An index from words to the things in a room that have them. It takes no account of who can see what, so it only
// narrows a search: `Sight` checks each thing that it gives.

import { fold, withoutArticle } from "../text/grammar.js";
import { memoised } from "../text/memo.js";
import type { Blueprint, Detail } from "../world/blueprint.js";
import { DETAIL_SOURCES, type DetailSource } from "../world/details.js";
import type { Entity } from "../world/entity.js";
import type { World } from "../world/world.js";
import { anyOf, WORDS } from "./english.js";

const MAX_INDEXES_KEPT = 64;
const WORD_BREAK = new RegExp(`-|\\.$|${anyOf(WORDS.possessiveEndings)}$`);
const INNER_ARTICLE = new RegExp(`(?<=, )${anyOf(WORDS.articles)} `, "g");

/** Looser than `fold`: "cafe" is "café" and "strasse" is "Straße". */
const plainly = memoised(4096, (text) =>
  fold(
    text
      .toUpperCase()
      .normalize("NFD")
      .replace(/(?<=\p{Script=Latin})\p{M}+/gu, ""),
  ),
);

const isTelling = (word: string): boolean => word !== "" && !WORDS.articles.includes(word);

/** "tic-tac-toe board" has the words tic-tac-toe, tic, tac, toe and board. */
export const wordsIn = memoised(4096, (text): readonly string[] =>
  plainly(text)
    .split(/[\s,;:!?()"]+/)
    .flatMap((word) => [word, ...word.split(WORD_BREAK)])
    .filter(isTelling),
);

export const typedWords = memoised(4096, (text): readonly string[] =>
  plainly(text).split(" ").filter(isTelling),
);

export interface Names {
  /** Its ids, and its name as a player who copied it from the screen would type it. */
  readonly whole: readonly string[];
  readonly words: readonly string[];
  /** Those, and the ids and words of its details, hidden or not. */
  readonly all: readonly string[];
}

const known = new WeakMap<Blueprint, Names>();
const idsUnder = (details: readonly Detail[] = []): string[] =>
  details.flatMap((detail) => [...detail.ids, ...idsUnder(detail.details)]);

export function namesOf({ blueprint }: Entity): Names {
  let names = known.get(blueprint);
  if (!names) {
    const { name, plural = "", ids, details } = blueprint;
    const whole = [...ids, fold(withoutArticle(name)).replace(INNER_ARTICLE, "")];
    const words = [...new Set([name, plural, ...ids].flatMap(wordsIn))];
    const parts = idsUnder(details).flatMap((id) => [id, ...wordsIn(id)]);
    names = { whole, words, all: [...new Set([...whole, ...words, ...parts])] };
    known.set(blueprint, names);
  }
  return names;
}

/** A bit for each letter of a word. Comparing two of these rules out most words before their letters are looked at. */
export function lettersOf(word: string): number {
  let letters = 0;
  for (let at = 0; at < word.length; at++) letters |= 1 << word.charCodeAt(at);
  return letters;
}

export class WordIndex {
  /** All that the holder holds, nearest first, and then the holder. */
  readonly things: Entity[];
  /** The places in `things` of those that have a word. */
  readonly places = new Map<string, number[]>();
  readonly words: readonly string[];
  readonly letters: Int32Array;
  /** The places of the things whose details may be worked out, and so have no words here. */
  readonly computed: number[] = [];
  readonly revision: number;

  constructor(
    holder: Entity,
    readonly sources: readonly DetailSource[],
  ) {
    this.revision = holder.revision;
    this.things = [...holder.contents];
    for (const thing of this.things) for (const inner of thing.contents) this.things.push(inner);
    this.things.push(holder);
    this.things.forEach((thing, at) => {
      for (const word of namesOf(thing).all)
        if (!this.places.get(word)?.push(at)) this.places.set(word, [at]);
      if (sources.some((source) => source.concerns?.(thing) ?? true)) this.computed.push(at);
    });
    this.words = [...this.places.keys()];
    this.letters = Int32Array.from(this.words.map(lettersOf));
  }
}

const kept = new WeakMap<World, Map<Entity, WordIndex>>();

/** The index is kept until something in the holder comes, goes or changes. */
export function indexOf(holder: Entity): WordIndex {
  const { world } = holder;
  const sources = world.registry(DETAIL_SOURCES).all();
  const indexes = kept.get(world) ?? new Map<Entity, WordIndex>();
  let index = indexes.get(holder);
  if (index?.revision !== holder.revision || index.sources !== sources) {
    if (indexes.size >= MAX_INDEXES_KEPT) indexes.clear();
    index = new WordIndex(holder, sources);
    kept.set(world, indexes.set(holder, index));
  }
  return index;
}
