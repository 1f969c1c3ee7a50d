import {
  type Entity,
  extensionPoint,
  savedField,
  savedTable,
  the,
  transientField,
  type World,
} from "../../sdk.js";
import type { Side } from "./model/board.js";
import type { Game, Strategy, TurnOrder } from "./model/game.js";
import { blankMatch } from "./model/match/cycle.js";
import { type Match, type Player, sidesOf } from "./model/match/match.js";
import type { Actor } from "./model/match/possible.js";
import type { Rules } from "./model/rules.js";
import { checkSetup, rulesFor, type Setup } from "./model/setup.js";

export const GAMES = extensionPoint<Game>("games", (game) => game.type);
export const STRATEGIES = extensionPoint<Strategy>("strategies", (strategy) => strategy.name);
export const TURN_ORDERS = extensionPoint<TurnOrder>("turn-orders", (order) => order.name);

/** The game on a board, in progress or last finished. */
export const MATCH = savedField<Match>("match");
/** The boards with a game in progress, by entity id, each with the id of that game. */
export const RUNNING = savedTable<number>("games-running");
/** Who has asked for a busy board, first come first. */
export const WAITING = transientField<readonly Entity[]>("waiting");
/** A game has only just been decided, and its last position is left for its players to see. */
export const ON_SHOW = transientField<boolean>("onShow");

/** A board with the rules and the match that it now has. */
export interface GameSession {
  readonly board: Entity;
  readonly rules: Rules;
  readonly match: Match;
  /** An `open` board has no game, and its match is the one that a first move would start. */
  readonly state: "open" | "playing" | "over";
}

/** All of a setup that bears on the rules. */
const shapeOf = ({ type, title, size, run, strategies, order }: Setup): Setup => ({
  type,
  title,
  size,
  run,
  strategies,
  order,
});
const keyOf = (setup: Setup): string => JSON.stringify(shapeOf(setup));

const compiled = new WeakMap<World, { revision: number; byKey: Map<string, Rules | string> }>();

/** The rules for a setup, made once; or else what is wrong with it. */
export function rulesIn(world: World, setup: Setup): Rules | string {
  const games = world.registry(GAMES);
  const strategies = world.registry(STRATEGIES);
  const orders = world.registry(TURN_ORDERS);
  const revision = games.revision + strategies.revision + orders.revision;
  let cache = compiled.get(world);
  if (cache?.revision !== revision) {
    cache = { revision, byKey: new Map() };
    compiled.set(world, cache);
  }
  const key = keyOf(setup);
  let rules = cache.byKey.get(key);
  if (rules === undefined) {
    const catalogue = { games: games.all(), strategies: strategies.all(), orders: orders.all() };
    rules = checkSetup(shapeOf(setup), catalogue)[0]?.message ?? rulesFor(shapeOf(setup), catalogue);
    cache.byKey.set(key, rules);
  }
  return rules;
}

/** The board as it is once cleared. */
export function openSession(board: Entity): GameSession | undefined {
  const setup = board.blueprint.game;
  const rules = setup && rulesIn(board.world, setup);
  if (!setup || typeof rules !== "object") return undefined;
  return { board, rules, match: blankMatch(rules, setup, [null, null], 0, 0), state: "open" };
}

/** The board's latest game, under the setup that it began with, if those rules are loaded. */
export function latestSession(board: Entity): GameSession | undefined {
  const match = board.get(MATCH);
  const rules = match && rulesIn(board.world, match.setup);
  const fits = typeof rules === "object" && rules.board.cells.length === match?.position.cells.length;
  return fits ? { board, rules, match, state: match.result ? "over" : "playing" } : undefined;
}

/** Nothing, unless it is a board whose rules are loaded. An edit to its setup shows once its game is over. */
export function gameSessionAt(board: Entity): GameSession | undefined {
  const latest = latestSession(board);
  const setup = board.blueprint.game;
  const isOutdated = latest?.state === "over" && (!setup || keyOf(setup) !== keyOf(latest.match.setup));
  return latest && !isOutdated ? latest : openSession(board);
}

export const playerFor = (who: Entity): Player => ({ id: String(who.id), name: the(who) });

export const actorAt = (board: Entity, who: Entity): Actor => ({
  ...playerFor(who),
  mayForce: who.isBuilder,
  hurried: waitingFor(board).length > 0,
});

/** Who is in a seat. No one is, for the computer or a guest who has left. */
export function holderOf(world: World, match: Match, side: Side): Entity | undefined {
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

/** Whether someone has a seat in a game in progress, anywhere. */
export const isPlaying = (who: Entity): boolean =>
  runningBoards(who.world).some((board) => isPlayingAt(board, who));

export const isBeside = (board: Entity, who: Entity | undefined): boolean =>
  who?.outermost === board.outermost;

/** Those in the queue who are still there. */
export const waitingFor = (board: Entity): Entity[] =>
  board.get(WAITING)?.filter((who) => isBeside(board, who)) ?? [];

/** What someone's move would be made in. A newcomer's starts a new game where the last is finished with. */
export function sessionToMoveIn(board: Entity, who: Entity): GameSession | undefined {
  const session = gameSessionAt(board);
  if (session?.state !== "over") return session;
  const { match } = session;
  const isWatched =
    board.get(ON_SHOW) && [...board.outermost.occupants].some((other) => sitsIn(match, other));
  const stays = match.result?.cause !== "abandoned" && (sitsIn(match, who) || isWatched);
  return stays && waitingFor(board)[0] !== who ? session : openSession(board);
}
