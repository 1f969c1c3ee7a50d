import { describe, expect, test } from "vitest";
import { BUILT_IN } from "../../../../src/features/games/model/built-in/catalogue.js";
import { checkSetup, rulesFor } from "../../../../src/features/games/model/setup.js";
import { arranged, moveNamed, opening, played } from "./helpers.js";

const sequences = (rules, { position, moves }, length) =>
  length === 1
    ? moves.length
    : moves.reduce((sum, move) => sum + sequences(rules, rules.advance(position, move), length - 1), 0);

const checkSet = ({ board }, name) => board.checkSet(board.cellNamed(name)).map(({ line }) => line.key);
const names = (rules, moves) => moves.map((move) => rules.nameOf(move));
const play = (rules, position, name) => rules.advance(position, moveNamed(rules, position, name));

describe("tic-tac-toe", () => {
  const rules = rulesFor({ type: "tictactoe" });
  const topRow = ["c:0:0", "c:0:1", "c:1:0", "c:1:1", "c:2:0"];

  test("has 255,168 complete games and 5,478 positions", () => {
    const positions = new Set();
    const games = ({ position, moves, outcome }) => {
      positions.add(position.cells);
      return outcome ? 1 : moves.reduce((sum, move) => sum + games(rules.advance(position, move)), 0);
    };
    expect(games(opening(rules))).toBe(255168);
    expect(positions.size).toBe(5478);
  });

  test("a check set is the lines through the cell", () => {
    expect(checkSet(rules, "c:0:0")).toEqual(["row:0", "column:0", "diagonal:0"]);
    expect(checkSet(rules, "c:1:0")).toEqual(["row:0", "column:1"]);
    expect(checkSet(rules, "c:4")).toEqual(["row:1", "column:1", "diagonal:0", "diagonal:1"]);
  });

  test("a move is tested against its check set alone", () => {
    const position = arranged(rules, { X: "c:0:0 c:1:0 c:2:0" });
    expect(play(rules, position, "c:0:2").outcome).toBeUndefined();
  });

  test.each(["c:3:0", "c:0:3", "c:9", "c:-1", "c:", "c:1:1:1", "__proto__"])("%s is no cell", (name) => {
    expect(rules.board.cellNamed(name)).toBeUndefined();
  });

  test("the strategy of highest priority names the line", () => {
    const position = arranged(rules, { X: "c:1:0 c:2:0 c:0:1 c:0:2" });
    expect(play(rules, position, "c:0:0").outcome).toMatchObject({ winner: 0, how: "with row:0" });
  });

  test("five in a row wins on a short diagonal of 15 by 15, and four with a gap do not", () => {
    const five = rulesFor({ type: "tictactoe", size: 15, run: 5 });
    const position = arranged(five, { X: "c:4:0 c:3:1 c:1:3 c:0:4 c:5:9 c:6:9 c:7:9 c:10:9" });
    const { outcome } = play(five, position, "c:2:2");
    expect(five.board.lineNamed(outcome.line.key).cells).toEqual([4, 18, 32, 46, 60]);
    expect(play(five, position, "c:8:9").outcome).toBeUndefined();
  });

  test("strategies can be removed and added", () => {
    const noRows = rulesFor({ type: "tictactoe", strategies: { remove: ["rows"] } });
    expect(played(noRows, topRow).outcome).toBeUndefined();
    expect(checkSet(noRows, "c:1:0")).toEqual(["column:1"]);
    const corners = rulesFor({ type: "tictactoe", size: 4, strategies: { add: ["corners"] } });
    const position = arranged(corners, { X: "c:0:0 c:3:0 c:0:3" });
    expect(play(corners, position, "c:3:3").outcome).toMatchObject({ winner: 0, how: "with corners" });
    const misere = rulesFor({ type: "tictactoe", strategies: { add: ["misere"] } });
    expect(played(misere, topRow).outcome).toMatchObject({ winner: 1, how: "as X completed row:0" });
  });

  test("a strategy can put itself in force, and others out of it", () => {
    const flat = {
      name: "flat",
      priority: 1,
      addsTo: ["tictactoe"],
      removes: ["diagonals"],
      judge: () => {},
    };
    const catalogue = { ...BUILT_IN, strategies: [...BUILT_IN.strategies, flat] };
    expect(checkSet(rulesFor({ type: "tictactoe" }, catalogue), "c:1:1")).toEqual(["row:1", "column:1"]);
  });
});

describe("Connect Four", () => {
  const rules = rulesFor({ type: "connect-four" });
  const drops = (columns) =>
    played(
      rules,
      [...columns].map((column) => `column:${column}`),
    );

  test("has 69 ways to win, stacks its discs, and has no room in a full column", () => {
    expect(rules.board.lines.reduce((sum, line) => sum + line.cells.length - 3, 0)).toBe(69);
    expect(drops("33").position.cells.slice(28)).toBe("...O......X...");
    expect(names(rules, drops("000000").moves)).not.toContain("column:0");
  });

  test.each([
    ["0101010", "column:0"],
    ["0011223", "row:5"],
    ["01122323353", "diagonal"],
  ])("%s wins with %s", (columns, line) => {
    expect(drops(columns).outcome).toMatchObject({ winner: 0, how: expect.stringContaining(line) });
  });
});

describe("Reversi", () => {
  const rules = rulesFor({ type: "reversi" });

  test("has the known numbers of move sequences", () => {
    const counts = [1, 2, 3, 4, 5, 6].map((length) => sequences(rules, opening(rules), length));
    expect(counts).toEqual([4, 12, 56, 244, 1396, 8200]);
  });

  test("forces a pass, and counts the discs when neither can move", () => {
    const first = play(rules, arranged(rules, { X: "c:0:0 c:0:7", O: "c:1:0 c:1:7" }), "c:2:0");
    expect(first.moves).toEqual([{ kind: "pass", cells: [], forced: true }]);
    const last = play(rules, play(rules, first.position, "pass").position, "c:2:7");
    expect(last.outcome).toEqual({ winner: 0, how: "by 6 discs to 0" });
  });
});

describe("Nine Men's Morris", () => {
  const rules = rulesFor({ type: "morris" });
  const placed = { data: { hand: [0, 0], quiet: 0 } };

  test("has 24 points, 32 links and 16 mills", () => {
    const { cells, links, lines } = rules.board;
    expect([cells.length, links.length, lines.length]).toEqual([24, 32, 16]);
    expect(sequences(rules, opening(rules), 3)).toBe(24 * 23 * 22);
  });

  test("a mill captures, sparing men in mills while others stand", () => {
    const men = { X: "c:0:0 c:3:0", O: "c:0:6 c:3:6 c:6:6" };
    const all = play(rules, arranged(rules, men), "c:6:0");
    expect(all.position).toMatchObject({ side: 0, nested: { round: "capturing" } });
    expect(names(rules, all.moves)).toEqual(["c:0:6", "c:3:6", "c:6:6"]);
    const spared = play(rules, arranged(rules, { ...men, O: `${men.O} c:1:1` }), "c:6:0");
    expect(names(rules, spared.moves)).toEqual(["c:1:1"]);
  });

  test("men slide along lines, and three fly", () => {
    const position = arranged(rules, { X: "c:0:0 c:3:0 c:6:3 c:2:3", O: "c:0:6 c:3:6 c:1:1" }, placed);
    expect(rules.roundName(position)).toBe("moving");
    expect(names(rules, rules.moves(position))).not.toContain("c:2:3 to c:4:3");
    const flying = play(rules, position, "c:2:3 to c:2:2");
    expect([rules.roundName(flying.position), flying.moves.length]).toEqual(["flying", 3 * 17]);
  });

  test("ends on two men, on no move, and after fifty quiet moves", () => {
    const men = { X: "c:0:0 c:3:0 c:6:3 c:2:3", O: "c:0:6 c:3:6 c:1:1" };
    const mill = play(rules, arranged(rules, men, placed), "c:6:3 to c:6:0");
    expect(play(rules, mill.position, "c:1:1").outcome).toEqual({ winner: 0, how: "as O has only two men" });
    const penned = { X: "c:3:0 c:0:3 c:6:3 c:3:5", O: "c:0:0 c:6:0 c:0:6 c:6:6" };
    expect(play(rules, arranged(rules, penned, placed), "c:3:5 to c:3:6").outcome.how).toBe(
      "as O cannot move",
    );
    const tired = arranged(rules, men, { data: { hand: [0, 0], quiet: 49 } });
    expect(play(rules, tired, "c:2:3 to c:2:2").outcome).toEqual({ how: "after 50 moves without a capture" });
  });
});

test.each([
  [{ type: "chess" }, "type", 'There is no game called "chess"'],
  [{ type: "constructor" }, "type", "There is no game"],
  [{ type: "tictactoe", size: 2 }, "size", "from 3 to 19"],
  [{ type: "tictactoe", size: 20 }, "size", "from 3 to 19"],
  [{ type: "tictactoe", size: 3.5 }, "size", "whole number"],
  [{ type: "tictactoe", size: 4, run: 5 }, "run", "from 3 to 4"],
  [{ type: "reversi", size: 7 }, "size", "steps of 2"],
  [{ type: "reversi", run: 3 }, "run", "not won by a run"],
  [{ type: "morris", size: 9 }, "size", "only one size"],
  [{ type: "morris", level: "genius" }, "level", "easy, medium, hard, best"],
  [{ type: "morris", timeLimit: 0 }, "timeLimit", "from a second to a week"],
  [{ type: "tictactoe", strategies: { add: ["corners", "spiral"] } }, "strategies.add.1", "spiral"],
])("the setup %j is refused", (setup, path, message) => {
  const problems = checkSetup(setup).map((problem) => [problem.path.join("."), problem.message]);
  expect(problems).toEqual([[path, expect.stringContaining(message)]]);
});
