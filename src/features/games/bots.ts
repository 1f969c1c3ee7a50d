// The computer and non-player characters: those whose seat has a level.

import { commandRefusal, type Entity, type Outcome, type Turn, type TurnContext, VERBS } from "../../sdk.js";
import { controlGame, playMove } from "./actions.js";
import { type AnySession, hasStake, holderOf, isTable, latestSession, sessionAt } from "./boards.js";
import { act } from "./model/match/cycle.js";
import { awaitedBy, isComputer, type Player } from "./model/match/match.js";
import { type Choice, isMove } from "./model/match/possible.js";
import type { AnyMove, Seat } from "./model/referee.js";
import { stateOf } from "./model/table/rules.js";
import { publish } from "./publish.js";
import { searchFor } from "./search/search.js";
import { detailOfMove } from "./tables/reading.js";

/** Boards on which a search is under way. It is no part of the world, as undoing a turn does not stop one. */
const searching = new WeakSet<Entity>();

export const isSearching = (board: Entity): boolean => searching.has(board);

const botToAct = ({ rules, match, state }: AnySession): Seat | undefined =>
  state === "playing" ? rules.acting(match.position).find((seat) => match.seats[seat]?.level) : undefined;

async function search(session: AnySession, seat: Seat, seed: number): Promise<AnyMove> {
  searching.add(session.board);
  try {
    return await searchFor(session, seat, seed);
  } finally {
    searching.delete(session.board);
  }
}

/** A character performs the action that a player would. Whatever keeps it from the verb, such as sleep, stops this too. */
function performChoice(turn: Turn, session: AnySession, choice: Choice): Outcome {
  const { actor, world } = turn;
  const { board } = session;
  const verb = world.registry(VERBS).get("play");
  const refused = verb && commandRefusal(actor, verb);
  if (refused) return refused;
  if (!isMove(choice)) return turn.perform(controlGame, { board, control: choice });
  const details = isTable(session)
    ? detailOfMove(session, actor, choice)
    : session.rules.nameOf(choice).split(" to ");
  return turn.perform(playMove, { board, details });
}

/** Returns whether the choice was allowed. */
function choose(ctx: TurnContext, session: AnySession, seat: Seat, choice: Choice): boolean {
  const { rules, match } = session;
  const character = holderOf(ctx.world, match, seat);
  if (character) return !performChoice(ctx.as(character), session, choice);
  const player = match.seats[seat] as Player;
  if (!isComputer(player)) return false;
  publish(ctx, session, act(rules, match, player, choice, ctx.now));
  return true;
}

/** Plays the move that a search found, unless the game has changed meanwhile. Returns whether it did. */
function playFound(ctx: TurnContext, searched: AnySession, seat: Seat, move: AnyMove): boolean {
  const session = searched.board.destroyed ? undefined : sessionAt(searched.board);
  const isSame = session?.match.position === searched.match.position && session.rules === searched.rules;
  return isSame && session.state === "playing" && choose(ctx, session, seat, move);
}

/**
 * The computer lets you take a move back, unless its own may have told you something of a secret.
 * A character, whom it may take a quest to beat, never does.
 */
function answerOffer(ctx: TurnContext, board: Entity): void {
  for (const seat of awaitedBy((latestSession(board) as AnySession).match)) {
    const session = latestSession(board) as AnySession;
    const { offer, seats, position } = session.match;
    if (!offer || !seats[seat]?.level) continue;
    const hasSecrets = isTable(session) && stateOf(position).secrets !== undefined;
    const isLenient = offer.kind === "undo" && isComputer(seats[seat]) && !hasSecrets;
    choose(ctx, session, seat, isLenient ? "accept" : "decline");
  }
}

/**
 * Starts a search if a bot is to act. The prompt of the turn's actor waits for the move. A player who has no more
 * part in a table's game would wait until its end, so then the board's watch takes over.
 */
export function startSearch(turn: Turn, board: Entity): void {
  const session = sessionAt(board);
  const seat = session && botToAct(session);
  if (
    !session ||
    seat === undefined ||
    (isTable(session) && turn.actor.isPlayer && !hasStake(session, turn.actor))
  )
    return;
  const seed = turn.random();
  turn.defer(
    () => search(session, seat, seed),
    (later, move) => {
      if (playFound(later, session, seat, move)) startSearch(later, board);
    },
  );
}

/** Follows a player's command. A character's own moves come from here, which is already seeing to what follows. */
export function letBotsAnswer(turn: Turn, board: Entity): void {
  if (!turn.actor.isPlayer) return;
  answerOffer(turn, board);
  startSearch(turn, board);
}
