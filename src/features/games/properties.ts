// The properties of cells, cards and dice. A table's are read from the asker's own view, so they tell no secret.

import type { DetailPath, Entity, Property, PropertyValue } from "../../sdk.js";
import { gameSessionAt, mayHaveGame, tableSessionAt } from "./boards.js";
import { EMPTY, MARKS, ownerOf } from "./model/board.js";
import { playingCards, type Suit } from "./model/table/cards.js";
import type { Zone, ZoneItem } from "./model/table/game.js";
import { itemAt } from "./tables/details.js";

type Declared = Omit<Property, "known" | "ofDetail">;

function pieceAt(owner: Entity, [key = "", inner]: DetailPath): string | undefined {
  const session = mayHaveGame(owner) && !inner ? gameSessionAt(owner) : undefined;
  const cell = session?.rules.board.cellNamed(key);
  return cell === undefined ? undefined : session?.match.position.cells.charAt(cell);
}

const ofCells = (declared: Declared, read: (piece: string) => PropertyValue | undefined): Property => ({
  ...declared,
  known: "seen",
  ofDetail(owner, path) {
    const piece = pieceAt(owner, path);
    return piece === undefined ? undefined : read(piece);
  },
});

const ofItems = (
  declared: Declared,
  read: (item: ZoneItem, zone: Zone) => PropertyValue | undefined,
): Property => ({
  ...declared,
  known: "seen",
  ofDetail(owner, path, who) {
    const session = mayHaveGame(owner) ? tableSessionAt(owner) : undefined;
    const found = session && itemAt(session, who, path);
    return found && read(found.item, found.zone);
  },
});

const ofPlayingCards = (declared: Declared, read: (card: string) => PropertyValue): Property =>
  ofItems(declared, ({ key }, { kind }) =>
    kind === "cards" && playingCards.isCard(key) ? read(key) : undefined,
  );

const ofSuits = (declared: Declared, ...suits: Suit[]): Property =>
  ofPlayingCards(declared, (card) => suits.includes(playingCards.suit(card)));

export const GAME_PROPERTIES: readonly Property[] = [
  ofCells(
    { name: "cell", summary: "it is a cell of a board", words: { nouns: ["cell", "square"] } },
    () => true,
  ),
  ofCells({ name: "empty", for: "cells", summary: "it has no piece on it" }, (piece) => piece === EMPTY),
  ofCells({ name: "mark", summary: "whose piece is on a cell: x or o", words: {} }, (piece) => {
    const side = ownerOf(piece);
    return side === undefined ? undefined : MARKS[side];
  }),
  ofItems(
    { name: "card", summary: "it is a card at a table", words: { nouns: ["card"] } },
    (_, { kind }) => kind === "cards",
  ),
  ofItems(
    {
      name: "rank",
      summary: "a card's rank, up to 14 for an ace, or the number on a die",
      words: { least: ["lowest"], most: ["highest"] },
    },
    ({ key, value }, { kind }) =>
      kind === "counters" ? undefined : playingCards.isCard(key) ? playingCards.rank(key) : value,
  ),
  ofPlayingCards({ name: "suit", summary: "a card's suit, such as hearts", words: {} }, playingCards.suit),
  ...(["club", "diamond", "spade", "heart"] as const).map((name) =>
    ofSuits({ name, summary: `it is a card of ${name}s`, words: { nouns: [name] } }, `${name}s`),
  ),
  ofSuits({ name: "red", summary: "it is a red card", words: { adjectives: ["red"] } }, "diamonds", "hearts"),
  ofSuits(
    { name: "black", summary: "it is a black card", words: { adjectives: ["black"] } },
    "clubs",
    "spades",
  ),
];
