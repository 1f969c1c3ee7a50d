// The words in sight: what a name may mean among all that a player can see, to any depth, by the words shown.

import { type Match, matchOf, type Pool } from "../ospec/match.js";
import { closest, isSlip } from "../text/suggest.js";
import { type DetailPath, detailsSeen, findDetails } from "../world/details.js";
import type { Entity } from "../world/entity.js";
import { gathered } from "../world/lists.js";
import { doorsOf, everythingSeen, exitsOf, eyesOf, isInView } from "../world/sight.js";
import { WORDS } from "./english.js";
import { indexOf, lettersOf, namesOf, typedWords, type WordIndex, wordsIn } from "./word-index.js";

const WORK_PER_THING = 8;
const WORK_PER_WORD = 8;
const WORK_PER_NAME = 20;
/** Each half of a compound must be this long, so that a boathook is a hook and a herring is no ring. */
const SHORTEST_HALF = 4;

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

/** The written details of a thing that can be seen, to any depth, with the names that each answers to. */
function detailsOf(actor: Entity, owner: Entity, parent: DetailPath = []): [Match, readonly string[]][] {
  if (!owner.blueprint.details) return [];
  return gathered(
    detailsSeen(eyesOf(actor), owner, parent),
    ({ key, ids, details }): [Match, readonly string[]][] => {
      actor.world.work.spend(WORK_PER_NAME);
      const path = [...parent, key];
      return [
        [matchOf(owner, key, "name", undefined, path), ids],
        ...(details ? detailsOf(actor, owner, path) : []),
      ];
    },
  );
}

export const detailsInSight = (actor: Entity): [Match, readonly string[]][] =>
  [actor.outermost, ...inSight(actor)].flatMap((owner) => detailsOf(actor, owner));

/** Whether each word typed starts one of `known`. One letter is too little to go on. */
const startsWords = (typed: readonly string[], known: readonly string[]): boolean =>
  typed.join("").length > 1 &&
  typed.every((start) =>
    known.some((word) => word.startsWith(start) && (word === start || !WORDS.joining.includes(word))),
  );

const endsCompound = (word: string, end: string): boolean =>
  end.length >= SHORTEST_HALF && word.length >= end.length + SHORTEST_HALF && word.endsWith(end);

/** Whether more than two bits are set. Two slips of a finger add no more than two letters, and lose no more. */
function isMany(bits: number): boolean {
  const lessOne = bits & (bits - 1);
  return (lessOne & (lessOne - 1)) !== 0;
}

/** One line's view of a room, or of a container. Nothing is looked at until a name has been missed. */
export class Sight {
  #index: WordIndex | undefined;
  #doors: readonly Entity[] = [];
  /** What each word has been found to cost in a name. */
  costs: Map<string, number> | undefined;

  constructor(
    readonly actor: Entity,
    private readonly holder = actor.outermost,
  ) {}

  within(holder: Entity | undefined): Sight {
    return holder ? new Sight(this.actor, holder) : this;
  }

  get #words(): WordIndex {
    if (this.#index) return this.#index;
    this.#index = indexOf(this.holder);
    this.#doors = doorsOf(eyesOf(this.actor), this.holder);
    const { things, words } = this.#index;
    this.actor.world.work.spend(WORK_PER_THING * things.length + WORK_PER_WORD * words.length);
    return this.#index;
  }

  #having(word = ""): readonly number[] {
    return this.#words.places.get(word) ?? [];
  }

  /** The places of the things that have a word which holds the given one, or with `slips` is nearly it. */
  #near(word = "", slips = false): number[] {
    const { words, letters } = this.#words;
    const wanted = lettersOf(word);
    const near: (readonly number[])[] = [];
    this.actor.world.work.spend(words.length >> 3);
    for (let at = 0; at < letters.length; at++) {
      const has = letters[at] as number;
      if (slips ? isMany(has & ~wanted) || isMany(wanted & ~has) : wanted & ~has) continue;
      const other = words[at] as string;
      if (slips ? isSlip(word, other) : other.includes(word)) near.push(this.#having(other));
    }
    return gathered(near, (places) => places);
  }

  /** What can be seen at those places of the index, nearest first. The doors are always among it. */
  #seen(places: readonly number[]): Entity[] {
    const { things } = this.#words;
    if (!places.length) return [...this.#doors];
    this.actor.world.work.spend(WORK_PER_THING * places.length);
    const found = [...new Set(places)].sort((a, b) => a - b).map((at) => things[at] as Entity);
    return [...found.filter((thing) => isInView(eyesOf(this.actor), thing)), ...this.#doors];
  }

  #things(name: string, places: readonly number[], fits: (thing: Entity) => boolean): Pool {
    const things = this.#seen(places).filter((thing) => thing !== this.holder && fits(thing));
    return things.map((thing) => matchOf(thing, name, "name"));
  }

  #owners(places: readonly number[]): Entity[] {
    return this.#seen(places).sort((a, b) => Number(b === this.holder) - Number(a === this.holder));
  }

  /** The things that have the name as an id; failing those, the things that have all its words. */
  things(name: string): Pool {
    const exact = this.#things(name, this.#having(name), ({ blueprint }) => blueprint.ids.includes(name));
    const words = typedWords(name);
    if (exact.length || !words.length) return exact;
    const has = (thing: Entity, word: string): boolean =>
      namesOf(thing).words.includes(word) ||
      waysThrough(this.actor, thing).some(
        (way) => way === word || (words.length > 2 && WORDS.leading.includes(word)),
      );
    const fewest = words.map((word) => this.#having(word)).reduce((a, b) => (b.length < a.length ? b : a));
    return this.#things(name, fewest, (thing) => words.every((word) => has(thing, word)));
  }

  shownAs(name: string): Pool {
    return this.#things(name, this.#having(name), (thing) => namesOf(thing).whole.includes(name));
  }

  thingsStarting(name: string): Pool {
    const typed = typedWords(name);
    const fits = (thing: Entity): boolean => thing !== this.actor && startsWords(typed, namesOf(thing).words);
    return this.#things(name, this.#near(typed.at(-1)), fits);
  }

  thingsEnding(name: string): Pool {
    const fits = (thing: Entity): boolean =>
      !thing.isPlayer && namesOf(thing).words.some((word) => endsCompound(word, name));
    return this.#things(name, this.#near(name), fits);
  }

  details(name: string): Pool {
    const { actor } = this;
    return gathered(this.#owners([...this.#having(name), ...this.#words.computed]), (owner) =>
      gathered([[], ...detailsOf(actor, owner).map(([{ details }]) => details)], (parent) =>
        findDetails(eyesOf(actor), owner, parent, name, actor).map((key) =>
          matchOf(owner, name, "name", undefined, [...parent, key]),
        ),
      ),
    );
  }

  /** Only the outermost of those that fit. */
  detailsStarting(name: string): Pool {
    const typed = typedWords(name);
    const found = this.#owners(this.#near(typed.at(-1)))
      .flatMap((owner) => detailsOf(this.actor, owner))
      .flatMap(([match, ids]) => (startsWords(typed, ids.flatMap(wordsIn)) ? match : []));
    const nearest = found.reduce((least, { details }) => Math.min(least, details.length), Infinity);
    return found.filter(({ details }) => details.length === nearest);
  }

  /** Every name and word by which the things at those places, or their details, can be called. */
  *#vocabulary(places: readonly number[]): Generator<string> {
    let last: Entity | undefined;
    for (const thing of this.#seen(places)) {
      if (thing.blueprint === last?.blueprint) continue;
      last = thing;
      this.actor.world.work.spend(2 * WORK_PER_NAME);
      yield* thing.isRoom ? thing.blueprint.ids : [...namesOf(thing).whole, ...namesOf(thing).words];
      for (const [, ids] of detailsOf(this.actor, thing)) yield* ids;
    }
  }

  #knows(word: string): boolean {
    for (const name of this.#vocabulary(this.#having(word))) if (name === word) return true;
    return false;
  }

  /** Whether something in sight has the word: whole, or as a part of a longer name. */
  mark(word: string): "whole" | "part" | "unknown" {
    if (this.#knows(word) || this.details(word).length) return "whole";
    const words = gathered(this.#vocabulary(this.#near(word)), wordsIn);
    return words.some((each) => each.startsWith(word) || endsCompound(each, word)) ? "part" : "unknown";
  }

  /** The name itself if something in sight has it, or else the one that it is most likely a slip for. */
  nearest(name: string): string | undefined {
    if (this.#knows(name)) return name;
    const known = [...this.#vocabulary(this.#near(name, true))].filter(
      (word) => !WORDS.joining.includes(word),
    );
    this.actor.world.work.spend(3 * known.length * Math.min(name.length, 12));
    return closest(name, known);
  }
}
