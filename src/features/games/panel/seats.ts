import { make } from "#panel-kit";
import type { GameStateMessage, SeatMessage } from "../feed-messages.js";
import { piece } from "./board.js";

const RANKS = new Intl.PluralRules("en", { type: "ordinal" });
const ENDINGS: Readonly<Record<string, string>> = { one: "st", two: "nd", few: "rd" };

/** Who is in a seat, and how they stand. `isInvited` says that they have yet to agree to play. */
export function seatLabel(
  { cells, state }: GameStateMessage,
  seat: SeatMessage,
  isInvited: boolean,
): HTMLElement {
  const { mark, name, you, acting, team, rank } = seat;
  const place = rank !== null && !cells.length && `${rank}${ENDINGS[RANKS.select(rank)] ?? "th"}`;
  const notes = [isInvited && "invited", team, place].filter(Boolean).join(", ");
  return make(
    "span",
    { class: "seat", "aria-current": state === "playing" && acting && !isInvited ? "true" : undefined },
    ...(cells.length ? [piece(mark), make("span", { class: "unseen" }, `${mark}: `)] : []),
    make(name && !isInvited ? "span" : "i", {}, you ? "You" : (name ?? "free seat")),
    ...(notes ? [" ", make("i", {}, `(${notes})`)] : []),
  );
}
