import { expect, test } from "vitest";
import { BEST, levelNamed } from "../../../../src/features/games/model/computer/levels.js";
import { decided, think } from "../../../../src/features/games/model/computer/think.js";
import { rulesFor } from "../../../../src/features/games/model/setup.js";
import { arranged, opening, played } from "./helpers.js";

const choose = (rules, position, level = BEST, seed = 0.5) =>
  decided(think(rules, position, rules.moves(position), level, seed));

/** The worth of every position to X under perfect play, by plain minimax. */
function solve(rules) {
  const solved = new Map();
  const worth = (step) => {
    const { position, moves, outcome } = step;
    if (outcome) return [1, -1][outcome.winner] ?? 0;
    if (!solved.has(position.cells)) {
      const worths = moves.map((move) => worth(rules.advance(position, move)));
      solved.set(position.cells, { position, worth: (position.side ? Math.min : Math.max)(...worths) });
    }
    return solved.get(position.cells).worth;
  };
  worth(opening(rules));
  return { solved, worth };
}

test.each([[[]], [["misere"]]])(
  "at its best it plays perfectly in every 3 by 3 position, adding %j",
  (add) => {
    const rules = rulesFor({ type: "tictactoe", strategies: { add } });
    const { solved, worth } = solve(rules);
    const slips = [...solved.values()].filter(({ position, worth: best }, n) => {
      const move = choose(rules, position, BEST, (n % 97) / 97);
      return worth(rules.advance(position, move)) !== best;
    });
    expect([solved.size, slips]).toEqual([4520, []]);
  },
);

test.each([0, 1])("as side %i it never loses 3 by 3, whatever is played against it", (side) => {
  const rules = rulesFor({ type: "tictactoe" });
  const winners = new Set();
  const walk = ({ position, moves, outcome }, seed) => {
    if (outcome) winners.add(outcome.winner);
    const tried = !outcome && position.side === side ? [choose(rules, position, BEST, seed)] : moves;
    for (const move of tried) walk(rules.advance(position, move), seed);
  };
  for (const seed of [0, 0.3, 0.7]) walk(opening(rules), seed);
  expect(winners).toEqual(new Set([side, undefined]));
});

const along = (count, cell) => Array.from({ length: count }, (_, n) => cell(n)).join(" ");

test.each([
  [4, 4],
  [9, 9],
  [15, 5],
  [19, 5],
  [19, 19],
])("on %i squares a side with a run of %i it blocks a loss, but prefers a win", (size, run) => {
  const rules = rulesFor({ type: "tictactoe", size, run });
  const O = along(run - 1, (n) => `c:${n}:0`);
  expect(rules.nameOf(choose(rules, arranged(rules, { O, X: "c:1:2" })))).toBe(`c:${run - 1}:0`);
  const X = along(run - 1, (n) => `c:${n}:${size - 1}`);
  expect(rules.nameOf(choose(rules, arranged(rules, { O, X })))).toBe(`c:${run - 1}:${size - 1}`);
});

test("it blocks a loss that the game's shortlist does not see", () => {
  const rules = rulesFor({ type: "tictactoe", size: 9, run: 5 });
  const blind = rulesFor({ type: "tictactoe", size: 9, run: 5 });
  blind.game = { ...rules.game, shortlist: (_position, moves) => moves.filter(({ cells }) => cells[0] > 70) };
  expect(rules.nameOf(choose(blind, arranged(rules, { O: "c:0:0 c:1:0 c:2:0 c:3:0" })))).toBe("c:4:0");
});

test("it stops an open three, and blocks a column of Connect Four", () => {
  const five = rulesFor({ type: "tictactoe", size: 15, run: 5 });
  const three = arranged(five, { O: "c:6:7 c:7:7 c:8:7", X: "c:7:8 c:0:0" });
  expect(["c:5:7", "c:9:7"]).toContain(five.nameOf(choose(five, three)));
  const four = rulesFor({ type: "connect-four" });
  const { position } = played(four, ["column:0", "column:3", "column:0", "column:3", "column:0"]);
  expect(four.nameOf(choose(four, position))).toBe("column:0");
});

test("it sees a win that takes a nested turn", () => {
  const rules = rulesFor({ type: "morris" });
  const men = { X: "c:0:0 c:3:0 c:6:3 c:2:3", O: "c:0:6 c:3:6 c:1:1" };
  const position = arranged(rules, men, { data: { hand: [0, 0], quiet: 0 } });
  expect(rules.nameOf(choose(rules, position, levelNamed("easy")))).toBe("c:6:3 to c:6:0");
});

test.each(["connect-four", "reversi", "morris"])("at %s, hard beats easy", (type) => {
  const rules = rulesFor({ type, size: type === "reversi" ? 6 : undefined });
  let step = opening(rules);
  for (let n = 1; !step.outcome; n++) {
    const level = levelNamed(step.position.side ? "hard" : "easy");
    step = rules.advance(step.position, choose(rules, step.position, level, (n * 0.37) % 1));
  }
  expect(step.outcome.winner).toBe(1);
});

test("a seed decides the move, and thinking pauses often", () => {
  const rules = rulesFor({ type: "tictactoe", size: 19, run: 5 });
  const { position, moves } = played(rules, ["c:9:9"]);
  expect(choose(rules, position, BEST, 0.25)).toEqual(choose(rules, position, BEST, 0.25));
  expect([...think(rules, position, moves, BEST, 0.25)].length).toBeGreaterThan(100);
});
