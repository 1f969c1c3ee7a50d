import { left, loggedIn, type ModuleApi, styled, transientField } from "../../sdk.js";
import { hasStake, isBeside, isPlayingAt, MATCH, runningBoards, sessionAt } from "./boards.js";
import { graceOf } from "./clock.js";
import { gameTurnBegan, playersAt } from "./events.js";
import { says } from "./messages.js";
import { durationText, statusText } from "./wording.js";

/** Spares those who have played no game a search of the boards at every step. */
const HAS_PLAYED = transientField<boolean>("hasPlayed");

/** Tells a player who walks away from a game that it goes on without them. */
export function warnOnLeaving(api: ModuleApi): void {
  api.on(gameTurnBegan, ({ world }, { board }) => {
    for (const player of playersAt(board)) if (!player.get(HAS_PLAYED)) world.set(player, HAS_PLAYED, true);
  });
  api.on(
    left,
    (ctx, { actor, from }) => {
      if (!actor.get(HAS_PLAYED)) return;
      for (const board of runningBoards(ctx.world)) {
        const match = board.outermost === from && isPlayingAt(board, actor) && board.get(MATCH);
        const session = match && sessionAt(board);
        if (!session || isBeside(board, actor) || !hasStake(session, actor)) continue;
        const time = durationText(graceOf(session.match));
        const text = says.walkedAway({ board, time });
        ctx.as(actor).tell(styled("hint", text));
      }
    },
    1,
  );
}

/** Tells a player who logs in of each game that they left, as its clock may now be running. */
export function remindOnReturn(api: ModuleApi): void {
  api.on(loggedIn, (ctx, { actor }) => {
    for (const board of runningBoards(ctx.world)) {
      const session = isPlayingAt(board, actor) ? sessionAt(board) : undefined;
      if (session?.state !== "playing") continue;
      const text = says.resumed({
        board,
        room: !isBeside(board, actor) && board.outermost,
        status: statusText(session, actor),
      });
      ctx.as(actor).tell(styled("hint", text));
    }
  });
}
