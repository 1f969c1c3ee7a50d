// The computer and non-player characters: those whose seat has a level.
import { setImmediate as breathe } from "node:timers/promises";
import type { Entity, Turn, TurnContext } from "../../sdk.js";
import { type GameSession, gameSessionAt, holderOf, latestSession } from "./boards.js";
import { other, type Side } from "./model/board.js";
import { BEST, levelNamed } from "./model/computer/levels.js";
import { think } from "./model/computer/think.js";
import type { Move } from "./model/game.js";
import { act } from "./model/match/cycle.js";
import type { Player } from "./model/match/match.js";
import type { Choice } from "./model/match/possible.js";
import { commandFor } from "./possible.js";
import { publish } from "./publish.js";

export const COMPUTER_ID = "computer";

export const computerAt = (level: string): Player => ({ id: COMPUTER_ID, name: "the computer", level });

/** Boards on which a search is under way. It is no part of the world, as undoing a turn does not stop one. */
const pondered = new WeakSet<Entity>();

export const isPondered = (board: Entity): boolean => pondered.has(board);

const awaitsBot = ({ match, state }: GameSession): boolean =>
  state === "playing" && match.seats[match.position.side]?.level !== undefined;

/** Timed, as a position costs many times more before its code is compiled. The move found does not depend on it. */
const SLICE_MS = 0.3;
let lastSlice: Promise<void> = Promise.resolve();

/** Searches take turns, one slice to a round of the event loop, so that a hundred of them delay no one more than one does. */
function nextSlice(): Promise<void> {
  lastSlice = lastSlice.then(() => breathe());
  return lastSlice;
}

/** Searches a little at a time, so that everyone else's commands run in between. */
async function ponder({ board, rules, match }: GameSession, seed: number): Promise<Move> {
  const { position } = match;
  const level = levelNamed(match.seats[position.side]?.level) ?? BEST;
  const thinking = think(rules, position, rules.moves(position), level, seed);
  pondered.add(board);
  try {
    for (;;) {
      await nextSlice();
      const until = performance.now() + SLICE_MS;
      do {
        const step = thinking.next();
        if (step.done) return step.value;
      } while (performance.now() < until);
    }
  } finally {
    pondered.delete(board);
  }
}

/** A character types the command that a player would. Returns whether it was allowed. */
function choose(ctx: TurnContext, session: GameSession, side: Side, choice: Choice): boolean {
  const { rules, match } = session;
  const character = holderOf(ctx.world, match, side);
  if (character) return ctx.as(character).run(commandFor(character, session)(choice));
  const player = match.seats[side] as Player;
  if (player.id !== COMPUTER_ID) return false;
  publish(ctx, session, act(rules, match, player, choice, ctx.now));
  return true;
}

/** Plays what was thought of, unless the game has changed meanwhile. Returns whether it did. */
function playPondered(ctx: TurnContext, thought: GameSession, move: Move): boolean {
  const session = thought.board.destroyed ? undefined : gameSessionAt(thought.board);
  const isSame = session?.match.position === thought.match.position && session.rules === thought.rules;
  return isSame && awaitsBot(session) && choose(ctx, session, session.match.position.side, move);
}

/** The computer lets you take a move back. A character, whom it may take a quest to beat, does not. */
function answerOffer(ctx: TurnContext, session: GameSession): void {
  const { offer, seats } = session.match;
  if (!offer || !seats[other(offer.from)]?.level) return;
  const side = other(offer.from);
  const isLenient = offer.kind === "undo" && !holderOf(ctx.world, session.match, side);
  choose(ctx, session, side, isLenient ? "accept" : "decline");
}

/** Starts a search if it is a bot's turn. The prompt of the turn's actor waits for the move. */
export function setThinking(turn: Turn, board: Entity): void {
  const session = gameSessionAt(board);
  if (!session || !awaitsBot(session)) return;
  const seed = turn.random();
  turn.defer(
    () => ponder(session, seed),
    (later, move) => {
      if (playPondered(later, session, move)) setThinking(later, board);
    },
  );
}

/** Follows a player's command. A character's own commands come from here, which is already seeing to what follows. */
export function letBotsAnswer(turn: Turn, board: Entity): void {
  if (!turn.actor.isPlayer) return;
  answerOffer(turn, latestSession(board) as GameSession);
  setThinking(turn, board);
}
