// From what a player typed at a table to one of their moves, or to why it is none. Only their view is asked.

import { type DetailPath, type Entity, fold } from "../../../sdk.js";
import type { TableSession } from "../boards.js";
import { says } from "../messages.js";
import { playingCards } from "../model/table/cards.js";
import type { SeatView, TableMove, TypedMove } from "../model/table/game.js";
import { tableMoveNamed, typedMove, withoutFillers } from "../model/table/naming.js";
import { withNames } from "../wording.js";
import { movesFor, seatKey, seatOfReader, viewFor, zonesFor } from "./view.js";

/** With each player's name as the number of their seat. */
function withSeats({ match }: TableSession, text: string): string {
  const names = match.seats.map((player) => fold(player?.name ?? "").replace(/^the /, ""));
  return names.reduce(
    (all, name, seat) => (name ? all.replaceAll(` ${name} `, ` ${seat + 1} `) : all),
    ` ${fold(text).replace(/[\s,:]+/g, " ")} `,
  );
}

export function readMove(session: TableSession, who: Entity, text: string): TableMove | undefined {
  const moves = movesFor(session, who);
  const named = (words: string): TableMove | undefined =>
    tableMoveNamed(moves, typedMove(session.rules, words));
  return named(text) ?? named(withSeats(session, text));
}

/** Where every move is of something in hand, naming any other playing card is the fault. */
function cardNotHeld(session: TableSession, who: Entity, { args }: TypedMove): string | undefined {
  const own = seatOfReader(session.match, who);
  const sources = new Set(movesFor(session, who).map(({ from }) => from));
  const hands = zonesFor(session, who).filter(
    ({ kind, seat, key }) => kind === "cards" && seat === own && sources.has(key),
  );
  const isHeld = (card: string): boolean => hands.some(({ items }) => items.some(({ key }) => key === card));
  const missing =
    hands.length === sources.size &&
    hands.length > 0 &&
    args.find((word) => playingCards.isCard(word) && !isHeld(word));
  return missing ? says.cardNotHeld({ card: playingCards.spell([missing]) }) : undefined;
}

/** The game's own reason, if it has one. */
export function explainMove(session: TableSession, who: Entity, text: string): string | undefined {
  const { rules, match, state } = session;
  const view = viewFor(session, who);
  if (state !== "playing" || view.seat === undefined) return undefined;
  const typed = withoutFillers(typedMove(rules, withSeats(session, text)));
  const reason =
    cardNotHeld(session, who, typed) ?? rules.roundOf(view.open).explain?.(view as SeatView, typed);
  return reason && withNames(match, reason, who);
}

/** The words of the move that a detail stands for. What lies at another seat stands for none. */
export function wordsOfDetail({ match }: TableSession, who: Entity, details: DetailPath): string {
  const [first = ""] = details;
  const own = seatOfReader(match, who);
  const isAnothers =
    details.length > 1 && first.startsWith("seat:") && (own === undefined || first !== seatKey(own));
  return isAnothers ? "" : (details.at(-1) ?? "");
}

/** The detail that stands for a move: the card itself where there is one, and otherwise the move's key. */
export function detailOfMove(session: TableSession, who: Entity, move: TableMove): DetailPath {
  const [item, second] = move.args ?? [];
  const isItem = move.from !== undefined && item !== undefined && second === undefined;
  const isOnlyUse = (): boolean =>
    movesFor(session, who).filter(({ args }) => String(args) === String(item)).length === 1;
  return isItem && isOnlyUse() ? [move.from, String(item)] : [session.rules.keyOf(move)];
}
