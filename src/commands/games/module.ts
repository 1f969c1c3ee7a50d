import { BUILT_IN } from "../../games/built-in/catalogue.js";
import { sideOf } from "../../games/match/match.js";
import { boardInUse } from "../../validation/games.js";
import { RUNNING, runningBoards, STRATEGIES, sittingAt, TURN_ORDERS } from "../../world/boards.js";
import { DETAIL_SOURCES } from "../../world/details.js";
import type { Entity } from "../../world/entity.js";
import { GUEST } from "../../world/fields.js";
import { INTERPRETERS } from "../dispatch.js";
import { loggedOut } from "../events.js";
import { FEEDS } from "../feed.js";
import { defineModule, type ModuleApi } from "../module.js";
import type { Moment } from "../turn.js";
import { TOPICS } from "../verbs/help.js";
import { remindOnReturn, warnOnLeaving } from "./absence.js";
import { beginPause, restartClock, walkOut } from "./clock.js";
import { boardDetails } from "./details.js";
import { gameEnded, gameTurnBegan } from "./events.js";
import { gameFeed } from "./feed.js";
import { addGame, gamesTopic } from "./help.js";
import { loneMove } from "./lone-move.js";
import { forgetGuestScores, recordScores } from "./scoring.js";
import { accept } from "./verbs/accept.js";
import { decline } from "./verbs/decline.js";
import { draw } from "./verbs/draw.js";
import { moves } from "./verbs/moves.js";
import { play } from "./verbs/play.js";
import { redo } from "./verbs/redo.js";
import { rematch } from "./verbs/rematch.js";
import { replay } from "./verbs/replay.js";
import { resign } from "./verbs/resign.js";
import { scores } from "./verbs/scores.js";
import { undo } from "./verbs/undo.js";
import { Watch } from "./watch.js";

/** A guest does not come back, so there is no grace to wait out. */
function seeOffGuest(moment: Moment, { actor }: { actor: Entity }): void {
  if (!actor.get(GUEST)) return;
  for (const board of runningBoards(moment.world)) {
    const sitting = sittingAt(board);
    const side = sitting?.state === "playing" ? sideOf(sitting.match, String(actor.id)) : undefined;
    if (sitting && side !== undefined) walkOut(moment, sitting, side);
  }
}

function keepClocks(api: ModuleApi): void {
  const watch = new Watch(api);
  for (const id of api.world.records.all(RUNNING).keys()) watch.wake(Number(id));
  api.on(gameTurnBegan, (moment, { board }) => {
    restartClock(moment, board);
    moment.afterCommit(() => watch.wake(board.id));
  });
  api.on(gameEnded, (moment, { board }) => {
    const sitting = sittingAt(board);
    if (sitting && sitting.state !== "playing") beginPause(moment, sitting);
    moment.afterCommit(() => watch.wake(board.id));
  });
}

export const gamesModule = defineModule({
  name: "games",
  setup(api) {
    for (const game of BUILT_IN.games) addGame(api, game);
    for (const strategy of BUILT_IN.strategies) api.add(STRATEGIES, strategy);
    for (const order of BUILT_IN.orders) api.add(TURN_ORDERS, order);
    api.add(DETAIL_SOURCES, boardDetails);
    // After the player's own aliases.
    api.add(INTERPRETERS, loneMove, -1);
    api.add(FEEDS, gameFeed);
    api.add(TOPICS, gamesTopic(api.world));
    api.verb(play, moves, undo, redo, draw, accept, decline, resign, rematch, replay, scores);
    api.guard(boardInUse);
    api.on(gameEnded, recordScores);
    api.on(loggedOut, seeOffGuest);
    api.on(loggedOut, forgetGuestScores);
    keepClocks(api);
    warnOnLeaving(api);
    remindOnReturn(api);
  },
});
