// The computer and non-player characters: those whose seat has a level.
import { setImmediate as breathe } from "node:timers/promises";
import { other, type Side } from "../../games/board.js";
import { BEST, levelNamed } from "../../games/computer/levels.js";
import { think } from "../../games/computer/think.js";
import type { Move } from "../../games/game.js";
import { act } from "../../games/match/cycle.js";
import type { Player } from "../../games/match/match.js";
import type { Choice } from "../../games/match/possible.js";
import { holderOf, latestSitting, type Sitting, sittingAt } from "../../world/boards.js";
import type { Entity } from "../../world/entity.js";
import type { Moment, Turn } from "../turn.js";
import { commandFor } from "./possible.js";
import { publish } from "./publish.js";

export const COMPUTER_ID = "computer";

export const computerAt = (level: string): Player => ({ id: COMPUTER_ID, name: "the computer", level });

/** Boards on which a search is under way. It is no part of the world, as undoing a turn does not stop one. */
const pondered = new WeakSet<Entity>();

export const isPondered = (board: Entity): boolean => pondered.has(board);

const awaitsBot = ({ match, state }: Sitting): boolean =>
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
async function ponder({ board, rules, match }: Sitting, seed: number): Promise<Move> {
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
function choose(moment: Moment, sitting: Sitting, side: Side, choice: Choice): boolean {
  const { rules, match } = sitting;
  const character = holderOf(moment.world, match, side);
  if (character) return moment.as(character).run(commandFor(character, sitting)(choice));
  const player = match.seats[side] as Player;
  if (player.id !== COMPUTER_ID) return false;
  publish(moment, sitting, act(rules, match, player, choice, moment.now));
  return true;
}

/** Plays what was thought of, unless the game has changed meanwhile. Returns whether it did. */
function playPondered(moment: Moment, thought: Sitting, move: Move): boolean {
  const sitting = thought.board.destroyed ? undefined : sittingAt(thought.board);
  const isSame = sitting?.match.position === thought.match.position && sitting.rules === thought.rules;
  return isSame && awaitsBot(sitting) && choose(moment, sitting, sitting.match.position.side, move);
}

/** The computer lets you take a move back. A character, whom it may take a quest to beat, does not. */
function answerOffer(moment: Moment, sitting: Sitting): void {
  const { offer, seats } = sitting.match;
  if (!offer || !seats[other(offer.from)]?.level) return;
  const side = other(offer.from);
  const isLenient = offer.kind === "undo" && !holderOf(moment.world, sitting.match, side);
  choose(moment, sitting, side, isLenient ? "accept" : "decline");
}

/** Starts a search if it is a bot's turn. The prompt of the turn's actor waits for the move. */
export function setThinking(turn: Turn, board: Entity): void {
  const sitting = sittingAt(board);
  if (!sitting || !awaitsBot(sitting)) return;
  const seed = turn.random();
  turn.defer(
    () => ponder(sitting, seed),
    (later, move) => {
      if (playPondered(later, sitting, move)) setThinking(later, board);
    },
  );
}

/** Follows a player's command. A character's own commands come from here, which is already seeing to what follows. */
export function letBotsAnswer(turn: Turn, board: Entity): void {
  if (!turn.actor.isPlayer) return;
  answerOffer(turn, latestSitting(board) as Sitting);
  setThinking(turn, board);
}
