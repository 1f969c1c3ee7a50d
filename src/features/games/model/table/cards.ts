// The pack of 52. A card is its key: `2c`, `10h`, `qs`.
import { listed } from "../../../../sdk.js";
import { says } from "../messages.js";
import type { Chance } from "./chance.js";
import type { ZoneItem } from "./game.js";

const RANKS = "2 3 4 5 6 7 8 9 10 j q k a".split(" ");
const RANK_NAMES = "two three four five six seven eight nine ten jack queen king ace".split(" ");
const SUITS = ["clubs", "diamonds", "spades", "hearts"] as const;
const SYMBOLS = "♣♦♠♥";

export type Suit = (typeof SUITS)[number];

export const suitName = (suit: Suit): string => says.suit({ suit });

interface Facts {
  readonly order: number;
  readonly rank: number;
  readonly suit: Suit;
  readonly item: ZoneItem;
}

const FACTS = new Map<string, Facts>(
  SUITS.flatMap((suit, s) =>
    RANKS.map((rank, r): [string, Facts] => {
      const key = rank + suit[0];

      const item = {
        key,
        get name() {
          return says.card({ rank, suit: suitName(suit) });
        },
        face: rank.toUpperCase() + SYMBOLS[s],
        colour: s % 2 ? "red" : undefined,
      } as const;
      return [key, { order: s * RANKS.length + r, rank: r + 2, suit, item }];
    }),
  ),
);

function factsOf(card: string): Facts {
  const facts = FACTS.get(card);
  if (!facts) throw new Error(`There is no card "${card}".`);
  return facts;
}

const TYPED_CARD = new RegExp(
  `(?<![a-z0-9])(${[...RANK_NAMES, ...RANKS, "t"].join("|")})(?: ?(?:of )?(club|diamond|spade|heart)s?| ?([${SYMBOLS}])|([cdsh]))(?![a-z0-9])`,
  "g",
);

const sorted = (cards: readonly string[]): string[] =>
  cards.toSorted((a, b) => factsOf(a).order - factsOf(b).order);

/**
 * These are helpers for the usual pack of 52 cards: the pack itself, a card's rank and suit, and how a card is shown
 * in a zone.
 */
export const playingCards = {
  pack: [...FACTS.keys()] as readonly string[],
  isCard: (word: string): boolean => FACTS.has(word),
  /** From 2, up to 14 for an ace. */
  rank: (card: string): number => factsOf(card).rank,
  suit: (card: string): Suit => factsOf(card).suit,
  item: (card: string): ZoneItem => factsOf(card).item,
  /** By suit, and then by rank. */
  sorted,

  /** "the two of clubs and the queen of spades". */
  spell: (cards: readonly (string | number)[] = []): string =>
    listed(cards.map((card) => says.theCard({ card: factsOf(String(card)).item.name }))),

  /** A game's `read`: turns `queen of spades`, `q spades` and `q♠` into `qs`. */
  read: (words: string): string =>
    words.replace(TYPED_CARD, (whole, rank: string, suit?: string, symbol?: string, letter?: string) => {
      // "fours" is no four of spades.
      if (letter && RANK_NAMES.includes(rank)) return whole;
      const short = rank === "t" ? "10" : (RANKS[RANK_NAMES.indexOf(rank)] ?? rank);
      return short + (letter ?? suit ?? SUITS[SYMBOLS.indexOf(symbol ?? "")] ?? "").charAt(0);
    }),

  /** Shuffles the cards, and deals a sorted hand of each size. */
  deal(
    cards: readonly string[],
    sizes: readonly number[],
    chance: Chance,
  ): { hands: string[][]; rest: string[] } {
    const rest = chance.shuffle(cards);
    return { hands: sizes.map((size) => sorted(rest.splice(0, size))), rest };
  },
};
