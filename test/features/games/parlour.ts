import { expect, onTestFinished } from "vitest";
import { MATCH } from "../../../src/features/games/boards.js";
import { openWorld } from "../../support/world.js";

/** A room with one board, whose `game` key is given, and a porch to the south. */
export const parlourFiles = (game = "{ type: tictactoe }", { contents = "", things = "" } = {}) => ({
  "inn.yaml": `
title: The Inn
start: parlour
rooms:
  parlour: { title: The Parlour, description: Snug., exits: { south: porch }, contents: [board, ${contents}] }
  porch: { title: The Porch, description: Cold., exits: { north: parlour } }
things:
  board: { name: a board, ids: [board], description: Slate., game: ${game} }
  ${things}
`,
});

/** Ann, Bob and Eve in the parlour. The test fails if any turn throws. */
export async function parlour(game, extras) {
  const opened = openWorld(parlourFiles(game, extras));
  const board = opened.world.find("/inn/board");
  const [ann, bob, eve] = [await opened.guest("ann"), await opened.guest("bob"), await opened.guest("eve")];
  onTestFinished(() => expect(opened.errors).toEqual([]));
  return { ...opened, board, ann, bob, eve, match: () => board.get(MATCH) };
}

/** The players move in turn. Returns the last reply. */
export async function alternate(players, moves) {
  let reply = "";
  for (const [n, move] of moves.entries()) reply = await players[n % players.length].send(`play ${move}`);
  return reply;
}

export const X_WINS = ["c:0:0", "c:1:0", "c:1:1", "c:2:0", "c:2:2"];
