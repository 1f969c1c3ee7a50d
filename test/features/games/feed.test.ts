import { expect, test } from "vitest";
import { parlour } from "./parlour.js";

const WATCHING = { feeds: new Set(["Game"]) };
const states = (player) => player.outputs.flatMap(({ data = [] }) => data.map(([, value]) => value));

test("Game.State follows the opponent's moves, and is sent only when it changes", async () => {
  const { ann, guest } = await parlour();
  const dot = await guest("dot", WATCHING);
  expect(states(dot)).toMatchObject([{ state: "open", ospec: "here.board", width: 3, turn: "X" }]);
  await ann.send("say hello", "play c:4");
  await dot.send("look");
  const [, state, ...more] = states(dot);
  expect(more).toEqual([]);
  expect(state).toMatchObject({
    state: "playing",
    turn: "O",
    last: ["c:1:1"],
    seats: [{ name: "Ann" }, { name: null }],
  });
  expect(state.cells[4]).toEqual({ key: "c:1:1", x: 1, y: 1, mark: "X" });
  expect(state.actions).toHaveLength(8);
  expect(state.actions[0]).toEqual({
    kind: "play",
    label: "c:0:0",
    command: "play here.board.c:0:0",
    cells: ["c:0:0"],
  });
  await dot.send("south");
  expect(states(dot).at(-1)).toBeNull();
});

test.each(["tictactoe", "connect-four", "reversi", "morris"])(
  "%s can be played to its end from the feed alone",
  async (type) => {
    const { guest } = await parlour(`{ type: ${type} }`);
    const dot = await guest("dot", WATCHING);
    const offered = () => states(dot).at(-1).actions;
    await dot.send(offered().find(({ label }) => label === "Play both sides").command);
    for (let n = 0; states(dot).at(-1).state === "playing"; n++) {
      const moves = offered().filter(({ cells }) => cells.length);
      await dot.send(moves[(n * 7) % moves.length].command);
      expect(dot.outputs.at(-1).refused).toBeFalsy();
    }
    await dot.send(offered().find(({ label }) => label === "Rematch").command);
    expect(states(dot).at(-1)).toMatchObject({ state: "playing", last: [] });
  },
);
