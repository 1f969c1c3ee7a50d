import { createHash } from "node:crypto";
import {
  type Entity,
  extensionPoint,
  savedField,
  savedTable,
  the,
  transientField,
  type World,
} from "../../sdk.js";
import { range } from "./model/board.js";
import type { Game, Strategy, TurnOrder } from "./model/game.js";
import { blankMatch } from "./model/match/cycle.js";
import {
  type BoardMatch,
  isComputer,
  isTableMatch,
  type Match,
  type Player,
  sideOf,
  sidesOf,
} from "./model/match/match.js";
import type { Actor } from "./model/match/possible.js";
import type { Referee, Seat } from "./model/referee.js";
import { Rules } from "./model/rules.js";
import { checkSetup, refereeFor, type Setup } from "./model/setup.js";
import type { TableGame } from "./model/table/game.js";
import { TableRules } from "./model/table/rules.js";

/**
 * This extension point holds the games that are played on a board of cells, by type. `addGame` adds one along with
 * its help.
 */
export const GAMES = extensionPoint<Game>("games", (game) => game.type);
/**
 * This extension point holds the games of cards, dice and counters, by type. `addGame` adds one along with its help.
 */
export const TABLE_GAMES = extensionPoint<TableGame>("table-games", (game) => game.type);
/** Add a strategy here to give boards another way of winning, which an area file can choose by name. */
export const STRATEGIES = extensionPoint<Strategy>("strategies", (strategy) => strategy.name);
/**
 * Add a turn order here to give boards another way of deciding who moves first and next, which an area file can
 * choose by name.
 */
export const TURN_ORDERS = extensionPoint<TurnOrder>("turn-orders", (order) => order.name);

/** The game on a board, in progress or last finished. */
export const MATCH = savedField<Match>("match", { isSecret: isTableMatch });

/** Those who are gathering at a table for its next game, and the terms that they have set. */
export interface Lobby {
  readonly players: readonly Player[];
  /** The ids of those who have been asked to join. */
  readonly invited: readonly string[];
  readonly terms: Partial<Setup>;
}

/** It is not saved, since logging out gives up a place in it. */
export const LOBBY = transientField<Lobby>("lobby");
/** The boards with a game in progress, by entity id, each with the id of that game. */
export const RUNNING = savedTable<number>("games-running");
/** Who has asked for a busy board, first come first. */
export const WAITING = transientField<readonly Entity[]>("waiting");
/** A game has only just been decided, and its last position is left for its players to see. */
export const ON_SHOW = transientField<boolean>("onShow");

/** A board or a table, with the rules and the match that it now has. */
export interface AnySession {
  readonly board: Entity;
  readonly rules: Referee;
  readonly match: Match;
  /** An `open` board has no game, and its match is the one that a first move would start. */
  readonly state: "open" | "playing" | "over";
}

/** A board of cells. */
export interface GameSession extends AnySession {
  readonly rules: Rules;
  readonly match: BoardMatch;
}

/** While it is `open`, its match has the seats of those who have gathered, and a position that means nothing. */
export interface TableSession extends AnySession {
  readonly rules: TableRules;
}

export const isTable = (session: AnySession | undefined): session is TableSession =>
  session?.rules instanceof TableRules;

export const hasCells = (session: AnySession | undefined): session is GameSession =>
  session?.rules instanceof Rules;

/** Every game that is loaded, each type once. */
export function gamesIn(world: World): (Game | TableGame)[] {
  const boards = world.registry(GAMES);
  return [
    ...boards.all(),
    ...world
      .registry(TABLE_GAMES)
      .all()
      .filter(({ type }) => !boards.get(type)),
  ];
}

/** All of a setup that bears on the rules. */
const shapeOf = ({ type, title, seats, size, run, strategies, order }: Setup): Setup => ({
  type,
  title,
  seats,
  size,
  run,
  strategies,
  order,
});
const keyOf = (setup: Setup): string => JSON.stringify(shapeOf(setup));

const compiled = new WeakMap<World, { revision: number; byKey: Map<string, Referee | string> }>();

/** The rules for a setup, made once; or else what is wrong with it. */
export function rulesIn(world: World, setup: Setup): Referee | string {
  const tables = world.registry(TABLE_GAMES);
  const games = world.registry(GAMES);
  const strategies = world.registry(STRATEGIES);
  const orders = world.registry(TURN_ORDERS);
  const revision = games.revision + tables.revision + strategies.revision + orders.revision;
  let cache = compiled.get(world);
  if (cache?.revision !== revision) {
    cache = { revision, byKey: new Map() };
    compiled.set(world, cache);
  }
  const key = keyOf(setup);
  let rules = cache.byKey.get(key);
  if (rules === undefined) {
    const catalogue = {
      games: games.all(),
      tables: tables.all(),
      strategies: strategies.all(),
      orders: orders.all(),
    };
    rules = checkSetup(shapeOf(setup), catalogue)[0]?.message ?? refereeFor(shapeOf(setup), catalogue);
    cache.byKey.set(key, rules);
  }
  return rules;
}

const blanks = new WeakMap<TableRules, Match>();

/** Whoever has gone since they sat down is left out. */
export function lobbyAt(table: Entity): Lobby {
  const lobby = table.get(LOBBY);
  const isHere = (id: string): boolean => isBeside(table, table.world.entity(Number(id)));
  const players = lobby?.players.filter((player) => isComputer(player) || isHere(player.id)) ?? [];
  if (!lobby || players.every(({ level }) => level)) return { players: [], invited: [], terms: {} };
  return { players, invited: lobby.invited.filter(isHere), terms: lobby.terms };
}

/** Whom an invitation to the game is from. At a table, that is whoever sat down first. */
export const hostOf = (match: Match): Player | undefined =>
  match.seats.find((seat) => seat && !seat.invited) ?? undefined;

/** Stands for the board, the game, the host and the time limit of an invitation, and changes if any of them does. */
export function invitationNumber({ board, match }: Pick<AnySession, "board" | "match">): number {
  const { type, timeLimit, onTimeout } = match.setup;
  const terms = JSON.stringify([board.id, type, hostOf(match)?.id, timeLimit, onTimeout]);
  return createHash("sha256").update(terms).digest().readUInt32BE() % 1e9;
}

/** The command that takes up the invitation to this game as it now stands, and no other. */
export const acceptanceOf = (session: Pick<AnySession, "board" | "match">): string =>
  `accept invitation ${invitationNumber(session)}`;

function openTable(board: Entity, rules: TableRules, usual: Setup): TableSession {
  const { least, most } = rules.game.seats;
  const blank =
    blanks.get(rules) ??
    blankMatch(
      rules,
      usual,
      range(least).map(() => null),
      0,
      0,
      "",
    );
  blanks.set(rules, blank);
  const { players, terms } = lobbyAt(board);
  const setup = { ...usual, ...terms };
  const seats = range(setup.seats ?? most).map((seat) => players[seat] ?? null);
  return { board, rules, match: { ...blank, setup, seats }, state: "open" };
}

/** The board as it is once cleared. */
export function openSession(board: Entity): AnySession | undefined {
  const setup = board.blueprint.game;
  const rules = setup && rulesIn(board.world, setup);
  if (!setup || typeof rules !== "object") return undefined;
  if (rules instanceof TableRules) return openTable(board, rules, setup);
  return { board, rules, match: blankMatch(rules, setup, [null, null], 0, 0), state: "open" };
}

/** The board's latest game, under the setup that it began with, if those rules are loaded. */
export function latestSession(board: Entity): AnySession | undefined {
  const match = board.get(MATCH);
  const rules = match && rulesIn(board.world, match.setup);
  if (!match || typeof rules !== "object") return undefined;
  const fits = (rules instanceof Rules ? rules.board.cells.length : 0) === match.position.cells.length;
  return fits ? { board, rules, match, state: match.result ? "over" : "playing" } : undefined;
}

/** Nothing, unless it is a board whose rules are loaded. An edit to its setup shows once its game is over. */
export function sessionAt(board: Entity): AnySession | undefined {
  const latest = latestSession(board);
  const setup = board.blueprint.game;
  const isOutdated =
    latest?.state === "over" &&
    (!setup || keyOf(setup) !== keyOf({ ...latest.match.setup, seats: setup.seats }));
  return latest && !isOutdated ? latest : openSession(board);
}

/**
 * Returns the rules and the match of the game on a board of cells, or nothing for any other thing. A table's match
 * holds secrets, so read that with `tableViewAt`.
 */
export function gameSessionAt(board: Entity): GameSession | undefined {
  const session = sessionAt(board);
  return hasCells(session) ? session : undefined;
}

/** A quick test. A thing whose `game` has been edited away still has its last match. */
export const mayHaveGame = (thing: Entity): boolean =>
  thing.blueprint.game !== undefined || thing.get(MATCH) !== undefined;

export function tableSessionAt(table: Entity): TableSession | undefined {
  const session = mayHaveGame(table) ? sessionAt(table) : undefined;
  return isTable(session) ? session : undefined;
}

export const playerFor = (who: Entity): Player => ({ id: String(who.id), name: the(who) });

export const actorAt = (board: Entity, who: Entity): Actor => ({
  ...playerFor(who),
  mayForce: who.isBuilder,
  hurried: waitingFor(board).length > 0,
});

/** Who is in a seat. No one is, for the computer or a guest who has left. */
export function holderOf(world: World, match: Match, side: Seat): Entity | undefined {
  const seat = match.seats[side];
  return seat ? world.entity(Number(seat.id)) : undefined;
}

export const sitsIn = (match: Match, who: Entity): boolean => sidesOf(match, String(who.id)).length > 0;

export function isPlayingAt(board: Entity, who: Entity): boolean {
  const match = board.get(MATCH);
  return match !== undefined && !match.result && sitsIn(match, who);
}

export const runningBoards = (world: World): Entity[] =>
  [...world.records.all(RUNNING).keys()].flatMap((id) => world.entity(Number(id)) ?? []);

/** Tells whether someone has a seat in a game that is in progress, anywhere in the world. */
export const isPlaying = (who: Entity): boolean =>
  runningBoards(who.world).some((board) => isPlayingAt(board, who));

export const isBeside = (board: Entity, who: Entity | undefined): boolean =>
  who?.outermost === board.outermost;

/** Those in the queue who are still there. */
export const waitingFor = (board: Entity): Entity[] =>
  board.get(WAITING)?.filter((who) => isBeside(board, who)) ?? [];

/** What someone's move would be made in. A newcomer's starts a new game where the last is finished with. */
export function sessionToMoveIn(board: Entity, who: Entity): AnySession | undefined {
  const session = sessionAt(board);
  if (session?.state !== "over" || isTable(session)) return session;
  const { match } = session;
  const isWatched =
    board.get(ON_SHOW) && [...board.outermost.occupants].some((other) => sitsIn(match, other));
  const stays = match.result?.cause !== "abandoned" && (sitsIn(match, who) || isWatched);
  return stays && waitingFor(board)[0] !== who ? session : openSession(board);
}

/** Whether someone has a seat, and more to do in it. */
export function hasStake({ rules, match }: AnySession, who: Entity): boolean {
  const seat = sideOf(match, String(who.id));
  return seat !== undefined && !rules.isOut?.(match.position, seat);
}
