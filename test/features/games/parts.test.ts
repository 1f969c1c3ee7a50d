import { expect, test } from "vitest";
import { complete } from "../../../src/commands/complete.js";
import { expandObjects } from "../../../src/ospec/expand.js";
import { MATCH_DETAIL } from "../../../src/ospec/match.js";
import { alternate, parlour, X_WINS } from "./parlour.js";

const keys = (who, ospec) =>
  expandObjects(`here.board.${ospec}`, who.entity, "", MATCH_DETAIL)
    .map(({ detailId }) => detailId)
    .join(" ");

test("a board's parts lead to each other", async () => {
  const { ann, bob } = await parlour();
  await alternate([ann, bob], ["c:1:1", "c:1:0"]);
  for (const [ospec, found] of [
    ["row:0.cells", "c:0:0 c:1:0 c:2:0"],
    ["cells.x", "c:1:1"],
    ["cells.o", "c:1:0"],
    ["diagonal:0.cells.empty", "c:0:0 c:2:2"],
    ["column:1.x", "c:1:1"],
    ["c:1:0.checkset.lines", "row:0 column:1"],
    ["c:1:0.checkset.lines.cells", "c:0:0 c:1:0 c:2:0 c:1:1 c:1:2"],
    ["c:0:0.diagonals", "diagonal:0"],
    ["row:0.c:1:0", "c:1:0"],
    ["row:0.c:1:1", ""],
    ["row:2.cells 2", "c:1:2"],
    ["rules.cells", ""],
  ])
    expect(keys(ann, ospec), ospec).toBe(found);
  expect(await ann.send("for c in board.row:0.cells.empty {x $c}")).toBe(
    "Cell c:0:0 is empty.\nCell c:2:0 is empty.",
  );
  expect(complete(ann.entity, "look board.row:0.ce").candidates).toEqual(["board.row:0.cells"]);
  expect(complete(ann.entity, "look board.cells.e").candidates).toEqual(["board.cells.empty"]);
});

test.each([
  ["reversi", "cells.x", 2],
  ["morris", "mill:0.cells.empty", 3],
  ["connect-four", "column:0.cells", 6],
])("in %s too", async (type, ospec, count) => {
  const { ann } = await parlour(`{ type: ${type} }`);
  expect(keys(ann, ospec).split(" ")).toHaveLength(count);
});

test("a rule can count them", async () => {
  const rule = '{ on: use, if: "count(here.board.diagonal:0.cells.x) = 2", do: { tell: Nearly. } }';
  const { ann, bob, eve } = await parlour(undefined, {
    contents: "bell",
    things: `bell: { name: a bell, rules: [${rule}] }`,
  });
  await alternate([ann, bob], X_WINS.slice(0, 2));
  expect(await eve.send("ring bell")).toBe("Nothing happens.");
  await ann.send("play c:1:1");
  expect(await eve.send("ring bell")).toBe("Nearly.");
});

test("a game is played as people say it, under the board's own title", async () => {
  const { ann, bob } = await parlour("{ type: tictactoe, title: Noughts }");
  expect(await ann.send("invite bob")).toContain("a game of Noughts");
  expect(await bob.send("no")).toContain("called off");
  await ann.send("play bob");
  expect(await bob.send("yes")).toContain("You sit down as O");
  expect(await ann.send("top right")).toContain("X on c:2:0");
  expect(await bob.send("c3")).toContain("O on c:2:2");
  expect(await ann.send("put x in the centre")).toContain("X on c:1:1");
  expect(await bob.send("board")).toContain("It is your turn");
  expect(await bob.send("play board.a1")).toContain("O on c:0:0");
  expect(await ann.send("a3")).toContain(
    "You win with diagonal:1. That is a diagonal, from top right to bottom left.",
  );
  expect(await ann.send("scores noughts")).toMatch(/^Noughts\n.*Ann: 1 win/);
});
