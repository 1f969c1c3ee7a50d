import { expect, test } from "vitest";
import { expandObjects, MATCH_DETAIL } from "../../../src/sdk.js";
import { openWorld } from "../../support/world.js";

const PARLOUR = {
  "t.yaml": `
start: parlour
rooms: { parlour: { title: Parlour, contents: [board, table] } }
things:
  board: { name: a board, game: { type: tictactoe } }
  table: { name: a table, game: { type: hearts } }
`,
};

const keys = (who, ospec) =>
  expandObjects(ospec, who.entity, "here", MATCH_DETAIL).map(({ detailId }) => detailId.split(".").at(-1));

test("cells are chosen by their properties", async () => {
  const ada = await openWorld(PARLOUR).guest("ada");
  await ada.send("play board against me", "play c:0", "play c:4");
  expect(keys(ada, "board.all[not empty]")).toEqual(["c:0:0", "c:1:1"]);
  expect(keys(ada, "board.all[mark = o]")).toEqual(["c:1:1"]);
  expect(keys(ada, "board.row:0.all[empty]")).toEqual(["c:1:0", "c:2:0"]);
  expect((await ada.send("x board.all[empty]")).split("\n")).toHaveLength(7);
  expect(await ada.send("count empty cells")).toBe("You count seven on the board.");
  expect(await ada.send("play last empty cell")).toContain("You play X on c:2:2.");
});

test("cards are chosen by their properties, of those that can be seen", async () => {
  const { guest } = openWorld(PARLOUR);
  const [ada, ben] = [await guest("ada"), await guest("ben")];
  await ada.send("play table against computer");
  const hand = keys(ada, "table.hand.all");
  const rank = (card) => "2 3 4 5 6 7 8 9 10 j q k a".split(" ").indexOf(card.slice(0, -1));
  expect(hand).toHaveLength(13);
  expect(keys(ada, "table.hand.all[suit = spades]")).toEqual(hand.filter((card) => card.endsWith("s")));
  expect(keys(ada, "table.all[red][by -rank]")).toEqual(
    hand.filter((card) => /[dh]$/.test(card)).sort((a, b) => rank(b) - rank(a)),
  );
  const [lowest] = keys(ada, "table.hand.all[club][by rank][1]");
  expect(await ada.send("x lowest club")).toBe(await ada.send(`x table.hand.${lowest}`));
  for (const seat of [2, 3, 4]) expect(keys(ada, `table.seat:${seat}.all[card]`)).toEqual([]);
  for (const ospec of ["table.all[card]", "table.seat:1.all[card]", "table.seat:1.hand.all"])
    expect(keys(ben, ospec)).toEqual([]);
});
