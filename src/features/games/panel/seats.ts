import { labelled, locale, make } from "#panel-kit";
import type { GameStateMessage, SeatMessage } from "../feed-messages.js";
import { LABELS } from "../labels.js";
import { piece } from "./board.js";

const says = labelled(LABELS);

const ordinalOf = (rank: number): string => new Intl.PluralRules(locale(), { type: "ordinal" }).select(rank);

/** Who is in a seat, and how they stand. `isInvited` says that they have yet to agree to play. */
export function seatLabel(
  { cells, state }: GameStateMessage,
  seat: SeatMessage,
  isInvited: boolean,
): HTMLElement {
  const { mark, name, you, acting, team, rank } = seat;
  const place = rank !== null && !cells.length && says.rank({ rank, ordinal: ordinalOf(rank) });
  const notes = [isInvited && says.invited(), team, place].filter(Boolean).join(", ");
  return make(
    "span",
    { class: "seat", "aria-current": state === "playing" && acting && !isInvited ? "true" : undefined },
    ...(cells.length ? [piece(mark), make("span", { class: "unseen" }, `${mark}: `)] : []),
    make(name && !isInvited ? "span" : "i", {}, you ? says.you() : (name ?? says.freeSeat())),
    ...(notes ? [" ", make("i", { class: "notes" }, `(${notes})`)] : []),
  );
}
