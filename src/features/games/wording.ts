// How a game reads: its report, its state and its result.

import pluralize from "pluralize";
import { capitalise, type Entity, listed, numberWord, spellDuration, the } from "../../sdk.js";
import { type AnySession, type GameSession, hasCells, isTable, type TableSession } from "./boards.js";
import { type Board, type Line, MARKS } from "./model/board.js";
import { actionsOf, isAside } from "./model/match/history.js";
import {
  type Action,
  isDrawn,
  isTableMatch,
  type Match,
  type Player,
  type Result,
  ranksOf,
  seatsOf,
} from "./model/match/match.js";
import type { Seat } from "./model/referee.js";
import { seatRange } from "./model/setup.js";
import { stateOf } from "./model/table/rules.js";
import { viewFor } from "./tables/view.js";

const ACTION_PHRASES = new Map([
  ["undo", "take back a move"],
  ["force-undo", "force a move to be taken back"],
  ["redo", "redo a move"],
  ["ask-undo", "ask to take back a move"],
  ["draw", "offer a draw"],
  ["timeout", "run out of time"],
  ["replace", "leave the game"],
]);

const PLACES = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"];

const isSolo = ({ seats: [x, o] }: Match): boolean => Boolean(x) && x?.id === o?.id;

/** `X` or `O` on a board, and the seat's number at a table. */
export const markOf = (match: Match, seat: Seat): string =>
  isTableMatch(match) ? String(seat + 1) : (MARKS[seat] ?? "");

/** With the players who held the seats when an action was made, some of whom may since have been replaced. */
export function asOf(match: Match, { id }: Pick<Action, "id">): Match {
  const holder = (player: Player | null): Player | null =>
    player?.replaced && id <= player.replaced.until ? player.replaced.player : player;
  return { ...match, seats: match.seats.map(holder) };
}

export const holdsSeat = (match: Match, side: Seat | undefined, reader: Entity | undefined): boolean =>
  side !== undefined && reader !== undefined && match.seats[side]?.id === String(reader.id);

export const seatName = (match: Match, side: Seat, reader?: Entity): string =>
  holdsSeat(match, side, reader) ? "you" : (match.seats[side]?.name ?? markOf(match, side));

/** A table game's text, with a name for each seat that it mentions and a verb that agrees. */
export function withNames(match: Match, text: string, reader?: Entity): string {
  let isReader = false;
  return text.replace(
    /\{(\d)\}('s)?|\{([^{}|]*)\|([^{}|]*)\}/g,
    (_, seat, owns = "", second, third, at: number) => {
      if (seat === undefined) return isReader ? second : third;
      isReader = holdsSeat(match, Number(seat), reader);
      const name = isReader && owns ? "your" : seatName(match, Number(seat), reader) + owns;
      return /[.!?] $/.test(text.slice(0, at)) || (at === 0 && /[.!?]$/.test(text)) ? capitalise(name) : name;
    },
  );
}

/** "You play c:1:1", or "Ann plays c:1:1". `predicate` starts with its verb. */
export function sentence(subject: string, predicate: string): string {
  const conjugated =
    subject === "you"
      ? predicate
      : predicate.replace(/^\S+/, (verb) => (verb === "redo" ? "redoes" : pluralize.plural(verb)));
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
  const done = [ACTION_PHRASES.get(kind) ?? kind, placed, what].filter(Boolean).join(" ");
  return sentence(doerOf(match, action, reader), `${done}${where}${note ? `, ${note}` : ""}`);
}

/** An action in sentences: its own line, what followed from it, and whatever only the reader may know of it. */
export function reportOf(latest: Match, action: Action, reader?: Entity, where = ""): string[] {
  const match = asOf(latest, action);
  const { side, kind, move, what, secret, note, reports = [], told = [] } = action;
  if (move === undefined && kind === "replace")
    return [
      `${reportLine(match, { ...action, note: undefined }, reader, where)}, and the computer takes over.`,
    ];
  if (move === undefined) return [`${reportLine(match, action, reader, where)}.`];
  const done = [kind, (holdsSeat(match, side, reader) && secret) || what].filter(Boolean).join(" ");
  const line = `${sentence(doerOf(match, action, reader), done)}${where}${note ? `, ${note}` : ""}.`;
  const own = told.flatMap((text, seat) => (text && holdsSeat(match, seat, reader) ? text : []));
  return [line, ...reports, ...own].map((text) => withNames(match, text, reader));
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
export function winningLineText(session: AnySession): string {
  if (!hasCells(session)) return "";
  const {
    match: { result },
    rules,
  } = session;
  const words = result?.line && result.how.includes(result.line.key) && lineInWords(rules.board, result.line);
  return words ? ` That is ${words}.` : "";
}

/** "Ann wins with 40 points. Second: Bob and Eve. Fourth: you." */
function rankingText(
  match: Match,
  ranks: readonly number[],
  reader: Entity | undefined,
  how: string,
): string {
  const placed = (rank: number): string[] =>
    seatsOf(match)
      .filter((seat) => ranks[seat] === rank)
      .map((seat) => seatName(match, seat, reader));
  const [best = 1, ...others] = [...new Set(ranks)].sort((a, b) => a - b);
  const verb = best === 1 ? "win" : "lose";
  const [only = "", second] = placed(best);
  const first = second ? capitalise(`${listed(placed(best))} ${verb}`) : sentence(only, verb);
  const rest =
    ranks.length > 2 ? others.map((rank) => `${PLACES[rank - 1] ?? "Last"}: ${listed(placed(rank))}.`) : [];
  return [`${first}${how}.`, ...rest].join(" ");
}

export function resultText(match: Match, result: Result, reader?: Entity, where = ""): string {
  const { winner, cause } = result;
  const how = withNames(match, result.how, reader);
  const told = reader ? how.replace(`as ${the(reader)} `, "as you ") : how;
  const reason = told.startsWith("as ") ? `, ${told}` : ` ${told}`;
  if (cause === "abandoned") return `The game${where} is called off${reason}.`;
  if (isDrawn(match, result)) return `The game${where} is a draw${reason}.`;
  if (winner === undefined || result.ranks)
    return rankingText(match, ranksOf(match, result), reader, `${where}${reason}`);
  return `${sentence(isSolo(match) ? markOf(match, winner) : seatName(match, winner, reader), "win")}${where}${reason}.`;
}

function tableTurnText({ match, rules }: TableSession, reader?: Entity): string {
  const acting = rules.acting(match.position);
  const { task } = rules.roundOf(stateOf(match.position).open);
  const purpose = task ? ` to ${task}` : "";
  if (acting.some((seat) => holdsSeat(match, seat, reader))) return `It is your turn${purpose}.`;
  const names = listed(acting.map((seat) => seatName(match, seat)));
  return acting.length === 1
    ? `It is ${names}'s turn${purpose}.`
    : `It is for ${names}${purpose || " to move"}.`;
}

export function turnText(session: AnySession, reader?: Entity): string {
  if (isTable(session)) return tableTurnText(session, reader);
  const { match, rules } = session as GameSession;
  const { side } = match.position;
  const seat = match.seats[side];
  if (!seat) return `It is ${MARKS[side]}'s turn, and the next to move takes that seat.`;
  const { task } = rules.round(match.position);
  const whose = holdsSeat(match, side, reader) ? "your" : `${seat.name}'s`;
  return `It is ${whose} turn (${MARKS[side]})${task ? ` to ${task}` : ""}.`;
}

/** How many more a table needs, or has room for. */
export function gatheringText({ match, rules }: TableSession, reader?: Entity): string {
  const { title, seats } = rules.game;
  const sitting = seatsOf(match).filter((seat) => match.seats[seat]);
  const least = match.setup.seats ?? seats.least;
  const most = match.seats.length;
  if (!sitting.length) return `No game has begun. ${title} seats ${seatRange({ least, most })}.`;
  const names = capitalise(listed(sitting.map((seat) => seatName(match, seat, reader))));
  const room =
    sitting.length < least
      ? `${title} needs ${numberWord(least - sitting.length)} more`
      : `There is room for ${numberWord(most - sitting.length)} more`;
  return `${names} ${names === "You" || sitting.length > 1 ? "are" : "is"} waiting to play. ${room}.`;
}

function gameStatus(session: AnySession, reader?: Entity): string | undefined {
  if (hasCells(session)) return session.rules.game.status?.(session.match.position);
  const status = isTable(session) && session.rules.game.status?.(viewFor(session, reader));
  return status ? withNames(session.match, status, reader) : undefined;
}

/** Where the game stands, in a sentence or three. Backticks mark what can be typed. */
export function statusText(session: AnySession, reader?: Entity): string {
  const { match, state } = session;
  if (match.result) return resultText(match, match.result, reader) + winningLineText(session);
  if (state === "open" && isTable(session)) return gatheringText(session, reader);
  if (state === "open") return "No game has begun. The first to move takes X.";
  const { offer } = match;
  const asked = offer?.kind === "draw" ? "a draw" : "an undo";
  const offered =
    offer && `${sentence(seatName(match, offer.from, reader), "wait")} for an answer about ${asked}.`;
  return [gameStatus(session, reader), turnText(session, reader), offered].filter(Boolean).join(" ");
}

export function seatsText(match: Match): string {
  if (isSolo(match)) return `${match.seats[0]?.name} plays both sides.`;
  const names = match.seats.map((seat) => {
    if (!seat) return "free";
    const note = seat.invited ? "invited" : seat.level;
    return note ? `${seat.name} (${note})` : seat.name;
  });
  if (isTableMatch(match)) return `In order of seat, the players are ${listed(names)}.`;
  return `X is ${names[0]} and O is ${names[1]}.`;
}

export function durationText(milliseconds: number): string {
  return spellDuration(Math.max(1, Math.round(milliseconds / 1000)));
}

export function limitText(match: Match): string | undefined {
  const { timeLimit, onTimeout } = match.setup;
  const penalty =
    onTimeout === "forfeit" ? "forfeits the game" : isTableMatch(match) ? "is played for you" : "is passed";
  return timeLimit
    ? `Each turn may take ${durationText(timeLimit * 1000)}, and a late one ${penalty}.`
    : undefined;
}

/** Moves are numbered by the turn that holds them, as `replay` counts. */
export function reportOfTurn(match: Match, index: number, reader?: Entity): string[] {
  const turn = match.turns[index];
  return (turn ? actionsOf(turn) : []).map((action) => {
    const label = isAside(action) ? "" : `${index + 1}.`;
    return `${label.padStart(4)} ${reportOf(match, action, reader).join(" ")}`;
  });
}
