// How a game reads: its report, its state and its result.

import pluralize from "pluralize";
import { capitalise, type Entity, numberWord, spellDuration, the } from "../../sdk.js";
import type { GameSession } from "./boards.js";
import { type Board, type Line, MARKS, type Side } from "./model/board.js";
import type { Action, Match, Result } from "./model/match/match.js";

const DEEDS = new Map([
  ["undo", "take back a move"],
  ["force-undo", "force a move to be taken back"],
  ["redo", "redo a move"],
  ["ask-undo", "ask to take back a move"],
  ["draw", "offer a draw"],
  ["timeout", "run out of time"],
]);

const isSolo = ({ seats: [x, o] }: Match): boolean => x !== null && x.id === o?.id;

export const holds = (match: Match, side: Side | undefined, reader: Entity | undefined): boolean =>
  side !== undefined && reader !== undefined && match.seats[side]?.id === String(reader.id);

export const seatName = (match: Match, side: Side, reader?: Entity): string =>
  holds(match, side, reader) ? "you" : (match.seats[side]?.name ?? MARKS[side]);

/** "You play c:1:1", or "Ann plays c:1:1". `deed` starts with its verb. */
export function sentence(subject: string, deed: string): string {
  const conjugated =
    subject === "you"
      ? deed
      : deed.replace(/^\S+/, (verb) => (verb === "redo" ? "redoes" : pluralize.plural(verb)));
  return capitalise(`${subject} ${conjugated}`);
}

export function doerOf(match: Match, { side, by }: Action, reader?: Entity): string {
  if (side !== undefined) return seatName(match, side, reader);
  return by === reader?.name ? "you" : (by ?? "someone");
}

/** One action, without its full stop. `where` names the board for those who are not playing on it. */
export function reportLine(match: Match, action: Action, reader?: Entity, where = ""): string {
  const { kind, what, note, side } = action;
  const placed =
    kind === "play" && side !== undefined && what && `${MARKS[side]} ${what.startsWith("c:") ? "on" : "in"}`;
  const done = [DEEDS.get(kind) ?? kind, placed, what].filter(Boolean).join(" ");
  return sentence(doerOf(match, action, reader), `${done}${where}${note ? `, ${note}` : ""}`);
}

/** "the top row", "the diagonal from top left to bottom right". */
function lineInWords({ cells, width, height }: Board, { key, cells: run }: Line): string | undefined {
  const [first, last] = [cells[run[0] ?? -1], cells[run.at(-1) ?? -1]];
  if (!first || !last) return undefined;
  const along = (at: number, length: number, family: string, start: string, end: string): string => {
    const place = at === 0 ? start : at === length - 1 ? end : 2 * at === length - 1 ? "middle" : undefined;
    return place ? `the ${place} ${family}` : `${family} ${numberWord(at + 1)} from the ${start}`;
  };
  if (key.startsWith("row:")) return along(first.y, height, "row", "top", "bottom");
  if (key.startsWith("column:")) return along(first.x, width, "column", "left", "right");
  if (!key.startsWith("diagonal:")) return undefined;
  return first.x < last.x
    ? "a diagonal, from top left to bottom right"
    : "a diagonal, from top right to bottom left";
}

/** Says where the line that decided a game lies, for those who do not think in keys. */
export function winningLineText({ match: { result }, rules }: GameSession): string {
  const words = result?.line && result.how.includes(result.line.key) && lineInWords(rules.board, result.line);
  return words ? ` That is ${words}.` : "";
}

export function resultText(
  match: Match,
  { winner, how, cause }: Result,
  reader?: Entity,
  where = "",
): string {
  const told = reader ? how.replace(`as ${the(reader)} `, "as you ") : how;
  const reason = told.startsWith("as ") ? `, ${told}` : ` ${told}`;
  if (cause === "abandoned") return `The game${where} is called off${reason}.`;
  if (winner === undefined) return `The game${where} is a draw${reason}.`;
  return `${sentence(isSolo(match) ? MARKS[winner] : seatName(match, winner, reader), "win")}${where}${reason}.`;
}

function turnText({ match, rules }: GameSession, reader?: Entity): string {
  const { side } = match.position;
  const seat = match.seats[side];
  if (!seat) return `It is ${MARKS[side]}'s turn, and the next to move takes that seat.`;
  const { task } = rules.round(match.position);
  const whose = holds(match, side, reader) ? "your" : `${seat.name}'s`;
  return `It is ${whose} turn (${MARKS[side]})${task ? ` to ${task}` : ""}.`;
}

/** Where the game stands, in a sentence or three. Backticks mark what can be typed. */
export function statusText(session: GameSession, reader?: Entity): string {
  const { match, rules, state } = session;
  if (match.result) return resultText(match, match.result, reader) + winningLineText(session);
  if (state === "open") return "No game has begun. The first to move takes X.";
  const { offer } = match;
  const asked = offer?.kind === "draw" ? "a draw" : "an undo";
  const offered =
    offer && `${sentence(seatName(match, offer.from, reader), "wait")} for an answer about ${asked}.`;
  return [rules.game.status?.(match.position), turnText(session, reader), offered].filter(Boolean).join(" ");
}

export function seatsText(match: Match): string {
  if (isSolo(match)) return `${match.seats[0]?.name} plays both sides.`;
  const [x, o] = match.seats.map((seat) => {
    if (!seat) return "free";
    const note = seat.invited ? "invited" : seat.level;
    return note ? `${seat.name} (${note})` : seat.name;
  });
  return `X is ${x} and O is ${o}.`;
}

export function durationText(milliseconds: number): string {
  return spellDuration(Math.max(1, Math.round(milliseconds / 1000)));
}

export function limitText({ setup: { timeLimit, onTimeout } }: Match): string | undefined {
  const penalty = onTimeout === "forfeit" ? "forfeits the game" : "is passed";
  return timeLimit
    ? `Each turn may take ${durationText(timeLimit * 1000)}, and a late one ${penalty}.`
    : undefined;
}
