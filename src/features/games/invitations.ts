// An answer takes up only the invitation that the player saw. A link or a button names its invitation by number. A typed
// answer need not, so it is held back for a moment when the invitation that it would mean has just changed.

import {
  type Entity,
  type ModuleApi,
  type Outcome,
  type Turn,
  type TurnContext,
  transientField,
} from "../../sdk.js";
import {
  type AnySession,
  acceptanceOf,
  holderOf,
  hostOf,
  invitationNumber,
  MATCH,
  runningBoards,
  sessionAt,
} from "./boards.js";
import { gameInvited, gameSeated, gameStarted } from "./events.js";
import { refuse, says } from "./messages.js";
import { boardsSeen, isInvitedTo } from "./nearby.js";

const TIME_TO_READ = 5000;

/** The number of a player's latest invitation, until they answer one, and when they will have had time to read it. */
const UNANSWERED = transientField<{ number: number; readAt: number }>("unansweredInvitation", { safe: true });

export const invitationsTo = (who: Entity, seen: readonly Entity[] = boardsSeen(who)): AnySession[] =>
  [...new Set([...runningBoards(who.world), ...seen])].flatMap(
    (board) => (isInvitedTo(board, who) && sessionAt(board)) || [],
  );

function noteInvitation({ world, now }: TurnContext, board: Entity, who: Entity | undefined): void {
  const session = who && isInvitedTo(board, who) && sessionAt(board);
  if (!session) return;
  const number = invitationNumber(session);
  const before = who.get(UNANSWERED);
  if (before?.number === number) return;
  const isInDoubt = before !== undefined || invitationsTo(who).length > 1;
  world.set(who, UNANSWERED, { number, readAt: isInDoubt ? now + TIME_TO_READ : 0 });
}

export function watchInvitations(api: ModuleApi): void {
  api.on(gameInvited, (ctx, { board, target }) => noteInvitation(ctx, board, target));
  api.on(gameStarted, (ctx, { board, players }) => {
    for (const who of players) noteInvitation(ctx, board, who);
  });
  api.on(gameSeated, (ctx, { board, side }) => {
    const match = board.get(MATCH);
    noteInvitation(ctx, board, match && holderOf(ctx.world, match, side));
  });
}

export const noteAnswer = (who: Entity): void => who.world.set(who, UNANSWERED, undefined);

/** Call it before anything that would take up an invitation to `board`. It refuses one that may not have been read. */
export function takeUpInvitation({ actor, now }: Turn, board: Entity): Outcome {
  const session = isInvitedTo(board, actor) && sessionAt(board);
  if (!session) return undefined;
  if (now >= (actor.get(UNANSWERED)?.readAt ?? 0)) return noteAnswer(actor);
  const host = hostOf(session.match)?.name ?? says.someone();
  return refuse.unreadInvitation({ host, command: acceptanceOf(session) }, board);
}
