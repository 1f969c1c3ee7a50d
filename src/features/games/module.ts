import {
  addLabels,
  DETAIL_SOURCES,
  defineModule,
  type Entity,
  FEEDS,
  GUARDS,
  GUEST,
  INTERPRETERS,
  loggedOut,
  type ModuleApi,
  PLAYER_DATA,
  PROPERTIES,
  TOPICS,
  type TurnContext,
} from "../../sdk.js";
import { SEATS } from "../basics/posture/index.js";
import { remindOnReturn, warnOnLeaving } from "./absence.js";
import { controlGame, playMove } from "./actions.js";
import { boardTalk, loneMove } from "./board-talk.js";
import { isPlaying, RUNNING, runningBoards, STRATEGIES, sessionAt, TURN_ORDERS } from "./boards.js";
import { boardInUse } from "./checks.js";
import { beginPause, restartClock, walkOut } from "./clock.js";
import { game, plays } from "./components.js";
import { boardDetails } from "./details.js";
import { gameEnded, gameMoved, gameTurnBegan } from "./events.js";
import { gameFeed } from "./feed.js";
import { addGame, gamesTopic } from "./help.js";
import { watchInvitations } from "./invitations.js";
import { LABELS } from "./labels.js";
import { refuse } from "./messages.js";
import { BUILT_IN } from "./model/built-in/catalogue.js";
import { sideOf } from "./model/match/match.js";
import { trackFocus } from "./nearby.js";
import { nearbyGamesFeed } from "./nearby-feed.js";
import { gameRecords } from "./player-data.js";
import { GAME_PROPERTIES } from "./properties.js";
import { addGameRules } from "./rule-events.js";
import { forgetGuestScores, recordScores } from "./scoring.js";
import { tableDetails } from "./tables/details.js";
import { watchLobbies } from "./tables/gathering.js";
import { tableLines } from "./tables/talk.js";
import { accept, acceptNamed, decline, draw, redo, resign, undo } from "./verbs/controls.js";
import { moves } from "./verbs/moves.js";
import { play } from "./verbs/play.js";
import { rematch } from "./verbs/rematch.js";
import { replay } from "./verbs/replay.js";
import { scores } from "./verbs/scores.js";
import { Watch } from "./watch.js";

/** A guest does not come back, so there is no grace to wait out. */
function onGuestLogout(ctx: TurnContext, { actor }: { actor: Entity }): void {
  if (!actor.get(GUEST)) return;
  for (const board of runningBoards(ctx.world)) {
    const session = sessionAt(board);
    const side = session?.state === "playing" ? sideOf(session.match, String(actor.id)) : undefined;
    if (session && side !== undefined) walkOut(ctx, session, side);
  }
}

function keepClocks(api: ModuleApi): void {
  const watch = new Watch(api);
  api.onStart(() => {
    for (const id of api.world.records.all(RUNNING).keys()) watch.wake(Number(id));
  });
  api.on(gameTurnBegan, (ctx, { board }) => {
    restartClock(ctx, board);
    ctx.afterCommit(() => watch.wake(board.id));
  });
  // A seat that is acting with others may move without a new turn beginning.
  api.on(gameMoved, (ctx, { board }) => ctx.afterCommit(() => watch.wake(board.id)));
  api.on(gameEnded, (ctx, { board }) => {
    const session = sessionAt(board);
    if (session && session.state !== "playing") beginPause(ctx, session);
    ctx.afterCommit(() => watch.wake(board.id));
  });
}

export const gamesFeature = defineModule({
  name: "games",
  requires: ["posture", "rules"],
  worksWithout: ["posture"],
  components: [game, plays],
  setup(api) {
    addLabels(api, LABELS);
    for (const each of [...BUILT_IN.games, ...BUILT_IN.tables]) addGame(api, each);
    api.add(PLAYER_DATA, gameRecords);
    for (const strategy of BUILT_IN.strategies) api.add(STRATEGIES, strategy);
    for (const order of BUILT_IN.orders) api.add(TURN_ORDERS, order);
    api.add(DETAIL_SOURCES, boardDetails);
    api.add(DETAIL_SOURCES, tableDetails);
    for (const property of GAME_PROPERTIES) api.add(PROPERTIES, property);
    // After the player's own aliases.
    api.add(INTERPRETERS, loneMove, -1);
    api.add(INTERPRETERS, tableLines);
    api.add(INTERPRETERS, boardTalk, 1);
    api.add(FEEDS, gameFeed);
    api.add(FEEDS, nearbyGamesFeed);
    trackFocus(api);
    api.add(TOPICS, gamesTopic(api.world));
    api.action(playMove, controlGame);
    api.verb(play, moves, undo, redo, draw, accept, ...acceptNamed, decline, resign, rematch, replay, scores);
    api.add(GUARDS, boardInUse, 1);
    api.guard({
      name: "at-a-game",
      acts: ["wander"],
      test: ({ actor }) => (isPlaying(actor) ? refuse.playing({ actor }) : undefined),
    });
    api.add(SEATS, { name: "boards", isSeat: (thing) => thing.blueprint.game !== undefined });
    api.on(gameEnded, recordScores);
    api.on(loggedOut, onGuestLogout);
    api.on(loggedOut, forgetGuestScores);
    keepClocks(api);
    watchLobbies(api);
    watchInvitations(api);
    warnOnLeaving(api);
    remindOnReturn(api);
    addGameRules(api);
  },
});
