import { engineWord } from "../text/vocabulary.js";

// Every English word that the parser knows by itself. Verbs and their prepositions are in the verbs' forms, and the
// names of things are in the world.

const list = (entries: string): readonly string[] => entries.split("|");

export const WORDS = {
  articles: list("the|a|an|some"),
  definite: list("the"),
  mine: list("my"),
  yours: list("your"),
  /** `its lid` is a part of what the last command was about. */
  theirs: list("his|her|its|their"),
  possessiveEndings: list("'s|\u2019s"),
  pronouns: { thing: "it", several: "them", people: list("him|her") },
  self: list("myself|self"),
  place: list("room"),

  /** Before a noun, as in `each of the pebbles`. */
  every: list("all|every|each|both"),
  /** Without a noun. */
  everything: list("all|everything|both"),
  except: list("except for|except|but not|but"),
  not: list("not"),
  and: list("and"),
  of: list("of"),
  pair: list("couple"),
  pointers: list("other|another|this|that"),
  last: list("last"),
  random: list("random"),
  /** Nouns that leave the choice to the words before them, as in `all open things`. */
  anything: list("thing|one|item|object|stuff"),
  /** Before the name of any property, as in `highest level rat`. A property may declare words of its own too. */
  least: list("least|lowest"),
  most: list("most|highest"),
  /** The starts of an adjective's opposite: `not lit`, `non-living`, `unworn`. */
  negating: list("not |non-|non |un"),
  /** Stands for a noun, as in `the green one`. */
  one: list("one"),
  /** One more of the kind that the last command was about. */
  another: list("one|another|another one|one more|another more"),
  /** Between a part and its whole, as in `the flag on the ship`. */
  partOf: list("out of|of|on|in|inside|from"),
  /** Before the container that a thing is taken out of. */
  source: "from",
  /** Inside a name, as in `loaf of bread`. No other word is short for one, or a slip for one. */
  joining: list("and|of|in|on|to|for|with"),
  /** Between a door and its direction, as in `the door to the north`. */
  leading: list("to"),
  /** What lies that way where no exit does. */
  beyond: new Map([
    ["up", list("sky|ceiling|roof|rafters|stars")],
    ["down", list("floor|ground")],
  ]),

  /** Each preposition may be typed for any other of its row. */
  kindred: [
    list("in|into|inside|within|in to|inside of"),
    list("on|onto|upon|on to|on top of|over"),
    list("at|to|toward|towards"),
    list("with|using"),
    list("from|out of|off|off of|from inside|from under"),
    list("under|underneath|beneath|below"),
  ],
  particles: list("up|down|out|around|round|about|away|along|through|across|for|of|behind|by"),
  /** The particles that may follow a verb with no object, as in `search around`. */
  aimless: list("around|round|about"),
  /** Before something that the verb has no use for, as in `eat stew with spoon`. */
  means: list("with|using|through|for|by|near|beside|next to|at|to|toward|towards"),

  courtesies: list(
    "please|now|just|then|ok|okay|let's|let me|try to|can i|may i|i want to|i would like to|i try to|i need to|i'd like to|i will|i'll|i",
  ),
  /** The first word of a question may be run together with `is`, as in `whats`. */
  contractions: { openings: list("what|where|who|how"), endings: list("s|\u2019s|'s"), verb: "is" },
  /** Each stands for the first, which is the adverb of the option that hides an act. */
  quiet: list(
    "quietly|silently|softly|stealthily|secretly|discreetly|sneakily|furtively|covertly|noiselessly|surreptitiously",
  ),
  adverbs: list(
    "hard|harder|fast|again|now|please|too|first|aloud|here|there|closer|more|once|anyway|instead|very|straight|back",
  ),
  /** Alone after a verb, these are the start of a name: `wear back` is short for a backpack. */
  nameStarts: list("back"),
  /** Any other adverb is known by its ending. The exceptions are nouns, such as `jelly` and `butterfly`. */
  adverbShape:
    /^(?!(?:.*(?<!brie|stif|gruf)fly|.elly|.olly|.ully|.?ally|.illy|family|assembly|supply|reply|apply|anomaly|doily|monopoly|grizzly)$)\p{L}{3,}ly$/u,

  yes: list("yes|y|yeah|yep|ok|okay|sure"),
  no: list("no|none|neither|nothing|nobody|no one|never mind|nevermind"),
  cancel: list("cancel"),
  any: list("any|either"),
} as const;

/** A part of a regular expression that matches any of the words. They hold no character that it would need escaped. */
export const anyOf = (...lists: (readonly string[])[]): string => `(?:${lists.flat().join("|")})`;

export const DETERMINERS = [...WORDS.articles, ...WORDS.mine, ...WORDS.yours];

export const PRONOUNS: ReadonlySet<string> = new Set(Object.values(WORDS.pronouns).flat());

const PREPOSITIONS = new Set([...WORDS.kindred.flat(), ...WORDS.particles]);

export const isPreposition = (word = ""): boolean =>
  PREPOSITIONS.has(engineWord(word.toLowerCase(), (each) => PREPOSITIONS.has(each)));
