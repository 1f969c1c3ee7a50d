import { expect, test } from "vitest";
import * as games from "../../../src/features/games/index.js";
import { defineGame, MARKS, withPiece } from "../../../src/features/games/model/index.js";
import { alternate, parlour, X_WINS } from "./parlour.js";

const install = ({ engine }, setup) => engine.install({ name: "extra", setup });
const edit = ({ engine, board }, game) =>
  engine.turn(({ world }) => world.rebase(board, { ...board.blueprint, game }));

test("a module hears each thing that happens in a game", async () => {
  const game = await parlour("{ type: tictactoe, time-limit: 10s }");
  const { ann, bob, board } = game;
  const heard = [];
  const { gameStarted, gameTurnBegan, gameMoved, gameUndone, gameTimedOut, gameEnded } = games;
  install(game, (api) => {
    for (const kind of [gameStarted, gameTurnBegan, gameMoved, gameUndone, gameTimedOut, gameEnded]) {
      api.on(kind, (_, data) => heard.push([kind.type, data]));
    }
  });
  await alternate([ann, bob], [0, 4]);
  await bob.send("undo");
  await game.wait(10_500);
  await ann.send("resign");
  const types = heard.map(([type]) => type.replace("game-", "")).join(" ");
  expect(types).toBe("start move turn move turn undo turn timeout turn end");
  const { winner, loser, board: where, cause } = heard.at(-1)[1];
  expect([winner.name, loser.name, where.id, cause]).toEqual(["Bob", "Ann", board.id, "resignation"]);
});

test("a module can add a strategy to every board, and unloading takes it away", async () => {
  const game = await parlour();
  const centre = {
    name: "centre",
    summary: "The middle wins.",
    priority: 50,
    addsTo: ["tictactoe"],
    judge: ({ position, mover }) =>
      position.cells[4] === MARKS[mover] && { winner: mover, how: "in the middle" },
  };
  const unload = install(game, (api) => api.add(games.STRATEGIES, centre));
  expect(await game.ann.send("play against me", "play c:4")).toContain("X wins in the middle.");
  unload();
  expect(await game.ann.send("rematch", "play c:4")).toContain("It is your turn (O).");
});

test("a game can have turns of several moves, moves without cells, and an order of its own", async () => {
  const game = await parlour();
  const greedy = defineGame({
    type: "greedy",
    title: "Greedy",
    help: "Mark cells until you stop.",
    order: "twice",
    layout: () => ({ width: 3, height: 1 }),
    rounds: {
      marking: {
        moves: () => [
          { kind: "stop", cells: [] },
          ...[0, 1, 2].map((cell) => ({ kind: "mark", cells: [cell] })),
        ],
        apply: ({ cells, side }, { cells: [cell] }) =>
          cell === undefined ? { cells } : { cells: withPiece(cells, cell, MARKS[side]), again: true },
      },
    },
  });
  install(game, (api) => {
    games.addGame(api, greedy);
    api.add(games.TURN_ORDERS, {
      name: "twice",
      first: () => 0,
      next: (_, turn) => Math.floor(turn / 2) % 2,
    });
  });
  await edit(game, { type: "greedy" });
  expect(await alternate([game.ann], [0, 1, "stop"])).toContain("You stop.");
  expect(await alternate([game.ann], [2, "stop"])).toContain("It is O's turn");
  expect(game.match().turns.map(({ actions }) => actions.length)).toEqual([3, 2, 0]);
  expect(await game.ann.send("help greedy")).toContain("Mark cells until you stop.");
});

test.each([{ type: "tictactoe", size: 5 }, { type: "morris" }])(
  "a game outlasts its board's becoming %j",
  async (setup) => {
    const game = await parlour();
    const { ann, bob } = game;
    await alternate([ann, bob], X_WINS.slice(0, 4));
    await edit(game, setup);
    expect(await ann.send("play c:2:2")).toContain("You win with diagonal:0.");
    expect(await bob.send("play c:3:0")).toContain("You play X on c:3:0.");
  },
);

test("a game waits while its rules are not loaded", async () => {
  const game = await parlour();
  const { ann, world } = game;
  const twin = { ...world.registry(games.GAMES).get("tictactoe"), type: "twin" };
  const unload = install(game, (api) => games.addGame(api, twin));
  await edit(game, { type: "twin" });
  await ann.send("play against me", "play c:0");
  unload();
  await game.wait(20_000);
  expect(await ann.send("play board")).toContain(
    'The board cannot be played on. There is no game called "twin".',
  );
  install(game, (api) => games.addGame(api, twin));
  expect(await ann.send("play c:4")).toContain("You play O on c:1:1.");
});
