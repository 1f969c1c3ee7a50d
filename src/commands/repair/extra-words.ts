// The words that people add to a command, and the prepositions that they use for each other.

const POLITE_START =
  /^(?:(?:please|now|just|then|ok|okay|let's|let me|try to|(?:can|may) i|i (?:want|would like|try|need) to|i'd like to|i will|i'll|i(?= \S\S)),? )+/i;
const CONTRACTED = /^(what|where|who|how)’?s /i;
const QUIET =
  /^(?:quietly|silently|softly|stealthily|secretly|discreetly|sneakily|furtively|covertly|noiselessly|surreptitiously)$/i;
const PLAIN_ADVERB =
  /^(?:hard|harder|fast|again|now|please|too|first|aloud|here|there|closer|more|once|anyway|instead|very|straight|back)$/i;
const NOT_AN_ADVERB =
  /^(?:.*(?<!brie|stif|gruf)fly|.elly|.olly|.ully|.?ally|.illy|family|assembly|supply|reply|apply|anomaly|doily|monopoly|grizzly)$/i;
const BEFORE_A_NOUN = /^(?:the|an?|some|my|your|all)$/i;

const isAdverb = (word: string): boolean =>
  PLAIN_ADVERB.test(word) || (/^\p{L}{3,}ly$/iu.test(word) && !NOT_AN_ADVERB.test(word));

export interface Wording {
  readonly line: string;
  /** Words are gone from after the verb, so it must not be taken as something said. */
  readonly isCut?: boolean;
  /** The player asked for quiet, which this wording does not. */
  readonly isLouder?: boolean;
}

function withoutAdverbs(words: readonly string[], isCut: boolean): Wording[] {
  const verbAt = words.findIndex((word) => !isAdverb(word));
  // `wear back` is short for a backpack.
  const isStartOfName = (word: string, at: number): boolean =>
    word === "back" && at === verbAt + 1 && at === words.length - 1;
  const isDropped = (word: string, at: number): boolean =>
    at < verbAt ||
    (isCut && isAdverb(word) && !BEFORE_A_NOUN.test(words[at - 1] ?? "") && !isStartOfName(word, at));
  const line = words.filter((word, at) => !isDropped(word, at)).join(" ");
  if (!words.some((word, at) => isDropped(word, at) && QUIET.test(word))) return [{ line, isCut }];
  return [
    { line: `quietly ${line}`, isCut },
    { line, isCut, isLouder: true },
  ];
}

/** The line as typed; then without its courtesies, its full stop and its adverbs, wherever they stand. */
export function wordingsOf(typed: string): Wording[] {
  const line = typed.trim();
  const direct = line.replace(POLITE_START, "").replace(CONTRACTED, "$1 is ");
  const bare = direct.replace(/(?<=[\p{L}\d])[.!?]+$/u, "").replace(/, please$/i, "");
  const all = [
    { line },
    ...withoutAdverbs(direct.split(" "), false),
    { line: bare, isCut: true },
    ...withoutAdverbs(bare.split(/ +/), true),
  ];
  return all.filter((each, at) => each.line && all.findIndex((other) => other.line === each.line) === at);
}

/** Each may be typed for any other of its row. */
const KINDRED: readonly (readonly string[])[] = [
  ["in", "into", "inside", "within", "in to", "inside of"],
  ["on", "onto", "upon", "on to", "on top of", "over"],
  ["at", "to", "toward", "towards"],
  ["with", "using"],
  ["from", "out of", "off", "off of", "from inside", "from under"],
  ["under", "underneath", "beneath", "below"],
];

const PARTICLES = [
  "up",
  "down",
  "out",
  "around",
  "round",
  "about",
  "away",
  "along",
  "through",
  "across",
  "for",
  "of",
  "behind",
  "by",
];
const SMALL_WORDS = new Set([...KINDRED.flat(), ...PARTICLES]);
export const isPreposition = (word: string): boolean => SMALL_WORDS.has(word.toLowerCase());

/** The line with a preposition changed for a kindred one, or with one that governs nothing left out. */
export function* withOtherPrepositions(line: string): Generator<string> {
  const padded = `${line} `;
  for (const row of KINDRED) {
    const typed = row.findLast((each) => padded.toLowerCase().includes(` ${each} `));
    if (!typed) continue;
    for (const other of row.slice(0, 2))
      if (other !== typed) yield padded.replace(new RegExp(` ${typed} `, "i"), ` ${other} `).trim();
  }
  const [verb = "", ...words] = line.split(" ");
  if (words.length === 1 && /^(?:a?round|about)$/i.test(words[0] ?? "")) yield verb;
  // `read from book`, `look up at the stars`, `eat it up`.
  for (let at = 0; at < 2 && at < words.length - 1 && isPreposition(words[at] ?? ""); at++)
    yield [verb, ...words.slice(at + 1)].join(" ");
  // `hand it over to her`.
  const spare = words.findIndex(
    (word, at) => at > 0 && isPreposition(word) && isPreposition(words[at + 1] ?? ""),
  );
  if (spare > 0) yield [verb, ...words.toSpliced(spare, 1)].join(" ");
  if (words.length > 1 && isPreposition(words.at(-1) ?? "")) yield [verb, ...words.slice(0, -1)].join(" ");
}

/** `eat stew with spoon` is `eat stew`, and the spoon. Never a phrase that says which thing is meant. */
export function splitMeans(line: string): { line: string; means: string } | undefined {
  if (/ (?:except|but|not) /i.test(line)) return undefined;
  const [, command, means] =
    /^(\S+ .+?) (?:with|using|through|for|by|near|beside|next to|at|to|towards?) (?:the |an? )?(.+)$/i.exec(
      line,
    ) ?? [];
  return command && means ? { line: command, means } : undefined;
}

/** `s. s. w` and `get apple and eat it`: the commands, if a command follows each stop, comma or `and`. */
export function sentencesIn(line: string, startsCommand: (text: string) => boolean): string[] {
  const [first = "", ...pieces] = line.replace(/\.$/, "").split(/([.,]? and |[.,] +)/i);
  const commands = [first];
  for (let at = 0; at < pieces.length; at += 2) {
    const [divider = "", piece = ""] = pieces.slice(at);
    if (startsCommand(piece)) commands.push(piece);
    else commands[commands.length - 1] += divider + piece;
  }
  return commands;
}
