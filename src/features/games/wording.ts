// How a game reads: its report, its state and its result.

import pluralize from "pluralize";
import {
  capitalise,
  type Entity,
  fillTemplate,
  memoised,
  type Noun,
  parseTemplate,
  spellDuration,
  the,
  withPlainBraces,
} from "../../sdk.js";
import { type AnySession, type GameSession, hasCells, isTable, type TableSession } from "./boards.js";
import { says } from "./messages.js";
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
import { stateOf } from "./model/table/rules.js";
import { viewFor } from "./tables/view.js";

/** What is logged beside the moves of a game, by its kind. */
const ASIDES = new Map([
  ["undo", says.tookBack],
  ["force-undo", says.forcedUndo],
  ["redo", says.redidMove],
  ["ask-undo", says.askedUndo],
  ["draw", says.offeredDraw],
  ["timeout", says.timedOut],
  ["replace", says.replaced],
  ["resign", says.resigned],
  ["accept", says.accepted],
  ["decline", says.declined],
]);

const templateOf = memoised(1024, (text) => parseTemplate(text, withPlainBraces));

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
  holdsSeat(match, side, reader) ? says.you() : (match.seats[side]?.name ?? markOf(match, side));

/** Someone at a game, as its messages take them. */
interface Doer {
  readonly name: string;
  readonly isYou: boolean;
}

export const seatValues = (match: Match, side: Seat, reader?: Entity): Doer => ({
  name: seatName(match, side),
  isYou: holdsSeat(match, side, reader),
});

export const levelText = (level: string | undefined): string | undefined => level && says.level({ level });

export const rangeText = ({ least, most }: TableSession["rules"]["game"]["seats"]): string =>
  says.seatRange({ least, most, isRange: least !== most });

/** A table game's text, with a name for each seat that it mentions and a verb that agrees. */
export function withNames(match: Match, text: string, reader?: Entity): string {
  const nounOf = (seat: Seat): Noun => ({
    name: () => seatName(match, seat, reader),
    pronoun: (form) => says.pronoun({ form, isYou: holdsSeat(match, seat, reader) }),
    isReader: holdsSeat(match, seat, reader),
    isPlural: false,
    gender: undefined,
  });
  const scope = {
    subject: "",
    isSubjectReader: false,
    showsUnknown: true,
    has: (name: string) => /^\d$/.test(name),
    value: Number,
    nounOf(seat: unknown) {
      const noun = nounOf(seat as Seat);
      scope.isSubjectReader = noun.isReader;
      return noun;
    },
    insert: (name: string, before: string) =>
      /[.!?] $/.test(before) || (!before && /[.!?]$/.test(text)) ? capitalise(name) : name,
  };
  return text.includes("{") ? fillTemplate(templateOf(text), scope) : text;
}

/** The kind of a move is an English verb. A translation chooses its own by the kind. */
function verbFor(kind: string, isYou: boolean): string {
  return isYou ? kind : kind.replace(/^\S+/, (verb) => pluralize.plural(verb));
}

export function doerOf(match: Match, { side, by }: Action, reader?: Entity): Doer {
  if (side !== undefined) return seatValues(match, side, reader);
  return { name: by ?? says.someone(), isYou: by === reader?.name };
}

/** One action. `where` names the board for those who are not playing on it. */
function reportLine(match: Match, action: Action, reader: Entity | undefined, where: string): string {
  const { kind, move, secret, note, side } = action;
  const doer = doerOf(match, action, reader);
  const named = (text?: string): string | undefined =>
    text && move !== undefined ? withNames(match, text, reader) : text;
  const what = named((doer.isYou && secret) || action.what);
  const aside = move === undefined && ASIDES.get(kind);
  if (aside) return aside({ ...doer, what, where });
  if (move === undefined && kind === "play" && side !== undefined && what)
    return says.placed({
      ...doer,
      mark: MARKS[side],
      isCell: what.startsWith("c:"),
      place: what,
      where,
      note,
    });
  return says.moved({
    ...doer,
    kind,
    verb: verbFor(kind, doer.isYou),
    what,
    where,
    note: named(note),
  });
}

/** An action in sentences: its own line, what followed from it, and whatever only the reader may know of it. */
export function reportOf(latest: Match, action: Action, reader?: Entity, where = ""): string[] {
  const match = asOf(latest, action);
  const { reports = [], told = [] } = action;
  const own = told.flatMap((text, seat) => (text && holdsSeat(match, seat, reader) ? text : []));
  return [
    reportLine(match, action, reader, where),
    ...[...reports, ...own].map((text) => withNames(match, text, reader)),
  ];
}

/** "the top row", "the diagonal from top left to bottom right". */
function lineInWords({ cells, width, height }: Board, { key, cells: run }: Line): string | undefined {
  const [first, last] = [cells[run[0] ?? -1], cells[run.at(-1) ?? -1]];
  if (!first || !last) return undefined;
  const along = (at: number, length: number): { place: string; number: number } => ({
    place: at === 0 ? "first" : at === length - 1 ? "last" : 2 * at === length - 1 ? "middle" : "inner",
    number: at + 1,
  });
  if (key.startsWith("row:")) return says.wonByRow(along(first.y, height));
  if (key.startsWith("column:")) return says.wonByColumn(along(first.x, width));
  if (!key.startsWith("diagonal:")) return undefined;
  return says.wonByDiagonal({ isFromLeft: first.x < last.x });
}

/** Says where the line that decided a game lies, for those who do not think in keys. */
export function winningLineText(session: AnySession): string {
  if (!hasCells(session)) return "";
  const {
    match: { result },
    rules,
  } = session;
  const words = result?.line && result.how.includes(result.line.key) && lineInWords(rules.board, result.line);
  return words ? ` ${words}` : "";
}

/** "Ann wins with 40 points. Second: Bob and Eve. Fourth: you." */
function rankingText(
  match: Match,
  ranks: readonly number[],
  reader: Entity | undefined,
  ending: Ending,
): string {
  const placed = (rank: number): string[] =>
    seatsOf(match)
      .filter((seat) => ranks[seat] === rank)
      .map((seat) => seatName(match, seat, reader));
  const [best = 1, ...others] = [...new Set(ranks)].sort((a, b) => a - b);
  const names = placed(best);
  const isYou = names.length === 1 && holdsSeat(match, ranks.indexOf(best), reader);
  const first = (best === 1 ? says.won : says.lost)({ ...ending, names, isYou });
  const rest = ranks.length > 2 ? others.map((rank) => says.placing({ rank, names: placed(rank) })) : [];
  return [first, ...rest].join(" ");
}

export function resultText(match: Match, result: Result, reader?: Entity, where = ""): string {
  const { winner, cause } = result;
  const how = withNames(match, result.how, reader);
  const told = reader ? how.replace(`as ${the(reader)} `, "as you ") : how;
  const ending = { where, how: told, isClause: told.startsWith("as ") };
  if (cause === "abandoned") return says.calledOff(ending);
  if (isDrawn(match, result)) return says.drawn(ending);
  if (winner === undefined || result.ranks) return rankingText(match, ranksOf(match, result), reader, ending);
  const { name, isYou } = isSolo(match)
    ? { name: markOf(match, winner), isYou: false }
    : seatValues(match, winner, reader);
  return says.won({ ...ending, names: [name], isYou });
}

/** Where and how a game ended. English puts a comma before a clause, such as "as Ann resigned". */
type Ending = { where: string; how: string; isClause: boolean };

function tableTurnText({ match, rules }: TableSession, reader?: Entity): string {
  const acting = rules.acting(match.position);
  const { task } = rules.roundOf(stateOf(match.position).open);
  if (acting.some((seat) => holdsSeat(match, seat, reader))) return says.yourTurn({ mark: undefined, task });
  const names = acting.map((seat) => seatName(match, seat));
  return acting.length === 1
    ? says.theirTurn({ name: names[0], mark: undefined, task })
    : says.sharedTurn({ names, task });
}

export function turnText(session: AnySession, reader?: Entity): string {
  if (isTable(session)) return tableTurnText(session, reader);
  const { match, rules } = session as GameSession;
  const { side } = match.position;
  const seat = match.seats[side];
  if (!seat) return says.openTurn({ mark: MARKS[side] });
  const { task } = rules.round(match.position);
  const values = { name: seat.name, mark: MARKS[side], task };
  return holdsSeat(match, side, reader) ? says.yourTurn(values) : says.theirTurn(values);
}

/** How many more a table needs, or has room for. */
export function gatheringText({ match, rules }: TableSession, reader?: Entity): string {
  const { title, seats } = rules.game;
  const sitting = seatsOf(match).filter((seat) => match.seats[seat]);
  const least = match.setup.seats ?? seats.least;
  const most = match.seats.length;
  if (!sitting.length) return says.emptyTable({ title, range: rangeText({ least, most }) });
  const names = sitting.map((seat) => seatName(match, seat, reader));
  const isYou = sitting.length === 1 && holdsSeat(match, sitting[0], reader);
  return says.gathering({
    names,
    isYou,
    title,
    needed: Math.max(0, least - sitting.length),
    free: most - sitting.length,
  });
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
  if (state === "open") return says.emptyBoard();
  const { offer } = match;
  const offered = offer && says.offerWaits({ ...seatValues(match, offer.from, reader), kind: offer.kind });
  return [gameStatus(session, reader), turnText(session, reader), offered].filter(Boolean).join(" ");
}

export function seatsText(match: Match): string {
  if (isSolo(match)) return says.solo({ name: match.seats[0]?.name });
  const names = match.seats.map((seat) => {
    if (!seat) return says.freeSeat();
    const note = seat.invited ? says.invitedNote() : levelText(seat.level);
    return note ? `${seat.name} (${note})` : seat.name;
  });
  if (isTableMatch(match)) return says.tableSeats({ names });
  return says.boardSeats({ x: names[0], o: names[1] });
}

export function durationText(milliseconds: number): string {
  return spellDuration(Math.max(1, Math.round(milliseconds / 1000)));
}

export function limitText(match: Match): string | undefined {
  const { timeLimit, onTimeout } = match.setup;
  return timeLimit
    ? says.timeLimit({
        time: durationText(timeLimit * 1000),
        forfeits: onTimeout === "forfeit",
        isTable: isTableMatch(match),
      })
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
