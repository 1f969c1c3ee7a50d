import type { Entity, ModuleApi, TurnContext } from "../../sdk.js";
import { RULE_EVENTS, runRules } from "../behaviour/rules/index.js";
import { type GameEnd, gameEnded, gameStarted } from "./events.js";

function resultFor(player: Entity, { contested, draw, winner, ranking }: GameEnd): string | undefined {
  if (!contested) return undefined;
  const hasWon = winner === player || ranking?.some((each) => each.player === player && each.rank === 1);
  return draw ? "draw" : hasWon ? "player-won" : "player-lost";
}

/** Lets an area's rules refuse a game, and hear of its start and end. */
export function addGameRules(api: ModuleApi): void {
  const has = ["thing", "other"] as const;
  api.add(RULE_EVENTS, {
    name: "play",
    summary:
      "Someone asks for a game. The thing is the board, and the other is the opponent, if one is named.",
    has,
    refusable: true,
    reactInstead: "game-start",
  });
  api.add(RULE_EVENTS, {
    name: "game-start",
    summary: "A game starts. The thing is the board, and the other is the opponent.",
    has,
  });
  api.add(RULE_EVENTS, {
    name: "game-end",
    summary:
      "A game ends. The thing is the board, and the other is the opponent. A game against oneself has no result.",
    has,
    results: ["player-won", "player-lost", "draw"],
  });
  const atBoard = (
    ctx: TurnContext,
    event: string,
    board: Entity,
    players: readonly Entity[],
    end?: GameEnd,
  ): void => {
    for (const player of players) {
      const other = players.find((each) => each !== player);
      runRules(ctx, {
        event,
        room: board.outermost,
        player,
        thing: board,
        other,
        result: end && resultFor(player, end),
      });
    }
  };
  api.on(gameStarted, (ctx, { board, players }) => atBoard(ctx, "game-start", board, players));
  api.on(gameEnded, (ctx, end) => atBoard(ctx, "game-end", end.board, end.players, end));
}
