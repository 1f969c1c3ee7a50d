// How the language in force treats names. Its tables are texts of the catalogue, so a world replaces them as it does any.

import pluralize from "pluralize";
import { Entry } from "./catalogue.js";
import type { Gender } from "./fill.js";
import { perLanguage } from "./language.js";
import { capitalise } from "./markup.js";
import { memoised } from "./memo.js";

const table = (name: string, usual = ""): Entry => new Entry("grammar", name, usual);

const ARTICLES = table("articles", "a=the, an=the, some=the");
const SINGULAR = table("singular", "a, an");
const PLURAL = table("plural");
const UNCOUNTED = table("uncounted", "some");
const GENDERS = { m: table("masculine"), f: table("feminine"), n: table("neuter") };
const CONTRACTIONS = table("contractions");
const ENDINGS = table("endings");
const AFTER_NOUN = table("afterNoun");

/** The keys of the tables whose items are pairs, such as "a=the". */
export const PAIRED: ReadonlySet<string> = new Set([ARTICLES, CONTRACTIONS, ENDINGS].map(({ key }) => key));

export const itemsOf = ({ text }: Entry): string[] => text.split(",").flatMap((item) => item.trim() || []);

const pairsOf = (entry: Entry): [string, string][] =>
  itemsOf(entry).flatMap((item): [string, string][] => {
    const [from = "", to] = item.split("=");
    return to === undefined ? [] : [[from.trim(), to.trim()]];
  });

const anyOf = (words: readonly string[]): string =>
  words.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|") || "(?!)";

const AFTER_HEAD =
  / (?:of|with|without|in|into|inside|on|upon|from|for|to|at|by|about|under|over|beneath|behind|beside|near|against|around|between|through|named|called|marked|labell?ed|titled|entitled|containing) /i;
const PARTICIPLE = / (?:made|full|written|hung|bound|[a-z]{2,}[b-df-z]ed)$/i;
const LAST_WORD = /(?<=[ -])(?:\p{L}{3,}|ox)$/iu;

type Inflect = (phrase: string) => string;

/** The library knows an irregular noun, such as "tooth", only when it stands alone. */
function inflectLast(words: string, inflect: Inflect): string {
  const inflected = words.replace(LAST_WORD, (word) => inflect(word));
  return inflected === words ? inflect(words) : inflected;
}

/** English inflects one word: "a loaf of bread" becomes "loaves of bread". */
const inEnglish =
  (inflect: Inflect): Inflect =>
  (phrase) => {
    const at = phrase.search(AFTER_HEAD);
    // In "a letter addressed to the mayor", the word before "to" is not the head either.
    const end = at < 0 ? at : at - (PARTICIPLE.exec(phrase.slice(0, at))?.[0].length ?? 0);
    return end < 0
      ? inflectLast(phrase, inflect)
      : inflectLast(phrase.slice(0, end), inflect) + phrase.slice(end);
  };

/** Each word up to one such as "de" has its longest listed ending changed: "luz roja de gas" becomes "luces rojas de gas". */
function byEndings(endings: [string, string][]): Inflect {
  const afterNoun = new RegExp(` (?:${anyOf(itemsOf(AFTER_NOUN))}) `);
  endings.sort(([a], [b]) => b.length - a.length);
  const inflect = (word: string): string => {
    const [from = "", to = ""] = endings.find(([ending]) => word.endsWith(ending)) ?? [];
    return word.slice(0, word.length - from.length) + to;
  };
  return (phrase) => {
    const at = phrase.search(afterNoun);
    const end = at < 0 ? phrase.length : at;
    return phrase.slice(0, end).replace(/\S+/g, inflect) + phrase.slice(end);
  };
}

/** What the article of a name shows. */
export interface Article {
  readonly definite: string;
  readonly gender: Gender | undefined;
  /** Undefined if it goes with either, as "the" does. */
  readonly isPlural: boolean | undefined;
  /** Several of its things can be counted, as is not so of "some water". */
  readonly counts: boolean;
}

interface Name {
  readonly article: Article | undefined;
  readonly definite: string;
}

function articleTable(): Map<string, Article> {
  const pairs = pairsOf(ARTICLES).map((pair) => pair.map((word) => word.toLowerCase()) as [string, string]);
  const definites = new Map([...pairs.map(([, the]) => [the, the] as const), ...pairs]);
  return new Map(
    Array.from(definites, ([word, definite]) => {
      const isIn = (entry: Entry): boolean => itemsOf(entry).includes(word);
      const gender = (["m", "f", "n"] as const).find((each) => isIn(GENDERS[each]));
      const isPlural = isIn(PLURAL) || (isIn(SINGULAR) ? false : undefined);
      return [word, { definite, gender, isPlural, counts: !isPlural && !isIn(UNCOUNTED) }];
    }),
  );
}

class Inflection {
  readonly #articles = articleTable();
  /** One that ends in an apostrophe, as "l'" does, has no space after it. */
  readonly article = new RegExp(`^(${anyOf([...this.#articles.keys()])})(?: +|(?<=['’]))(?=\\S)`, "i");
  readonly #contractions = pairsOf(CONTRACTIONS).map(([words, joined]) => {
    const [left = "", right = ""] = words.split(/ +/);
    const isElision = right.endsWith("*");
    return {
      left: new RegExp(`(?<![\\p{L}'’])${anyOf([left])} $`, "iu"),
      right: isElision
        ? new RegExp(`^(?=${anyOf([right.slice(0, -1)])})`, "i")
        : new RegExp(`^${anyOf([right])}(?= )`),
      joined,
    };
  });
  readonly plural: Inflect;
  readonly singular: Inflect;

  constructor() {
    const endings = pairsOf(ENDINGS);
    const reversed = endings.flatMap(([one, many]): [string, string][] =>
      one === many ? [] : [[many, one]],
    );
    this.plural = endings.length ? byEndings(endings) : inEnglish(pluralize.plural);
    this.singular = memoised(4096, endings.length ? byEndings(reversed) : inEnglish(pluralize.singular));
  }

  /** The same few names are in sentence after sentence, so each is analysed once. */
  readonly analyse: (name: string) => Name = memoised(4096, (name) => {
    const [start = "", word = ""] = this.article.exec(name) ?? [];
    const article = this.#articles.get(word.toLowerCase());
    if (!article) return { article, definite: name };
    const the = /['’]$/.test(article.definite) ? article.definite : `${article.definite} `;
    return { article, definite: this.join(the, name.slice(start.length)) };
  });

  definite(name: string): string {
    return this.analyse(name).definite;
  }

  /** Adds a name to the text before it, so that "de " and "el cofre" make "del cofre". */
  join(before: string, name: string): string {
    if (!this.#contractions.length) return before + name;
    for (const { left, right, joined } of this.#contractions) {
      const word = right.test(name) && left.exec(before);
      if (!word) continue;
      const start = word[0] === word[0].toLowerCase() ? joined : capitalise(joined);
      return before.slice(0, word.index) + start + name.replace(right, "");
    }
    return before + name;
  }
}

export const inflection: () => Inflection = perLanguage(() => new Inflection());
