import { expect, test } from "vitest";
import { MATCH } from "../../../src/features/games/boards.js";
import { spans } from "../../../src/text/markup.js";
import { openWorld } from "../../support/world.js";

const DEN = {
  "den.yaml": `
rooms:
  den: { title: The Den, exits: { east: hall }, contents: [slate, felt, tile] }
  hall: { title: The Hall, exits: { west: den } }
things:
  slate: { name: a slate, fixed: true, game: { type: tictactoe } }
  felt: { name: a felt, fixed: true, game: { type: tictactoe } }
  tile: { name: a tile, fixed: true, game: { type: tictactoe } }
`,
};
const linksTo = ({ outputs }) =>
  outputs.flatMap(({ text }) => spans(text).flatMap((span) => span.command ?? []));

/** Ada plays Bo on the slate, and has moved more lately against Cy on the felt. */
async function twoGames() {
  const { guest, wait } = openWorld(DEN);
  const [ada, bo, cy] = [await guest("ada", { links: true }), await guest("bo"), await guest("cy")];
  for (const [rival, board] of [
    [bo, "slate"],
    [cy, "felt"],
  ]) {
    await rival.send(`play ${board} against ada`);
    await ada.send(`accept ${board}`);
    await rival.send(`play ${board}.c:0`);
    await ada.send(`play ${board}.c:4`);
    await wait(1000);
  }
  const [slate, felt] = ada.entity.env.contents;
  const ended = () => [slate, felt].map((board) => board.get(MATCH).result !== undefined);
  return { ada, bo, cy, slate, felt, ended };
}

test("resign, rematch and undo act on the board that was looked at", async () => {
  const { ada, slate, felt, ended } = await twoGames();
  expect(ended()).toEqual([false, false]);
  const before = felt.get(MATCH);
  await ada.send("look slate", "undo");
  expect(slate.get(MATCH).undos).toBe(1);
  await ada.send("resign");
  expect(ended()).toEqual([true, false]);
  await ada.send("resign");
  expect(await ada.send("no")).toBe("You play on.");
  expect(await ada.send("rematch")).toContain("invite Bo");
  expect(felt.get(MATCH)).toBe(before);
});

test("resign asks where there is doubt, and no link resigns", async () => {
  const { ada, ended } = await twoGames();
  expect(await ada.send("look tile", "resign")).toContain('"resign here.slate" or "resign here.felt"');
  expect(await ada.send("moves felt")).toContain("resign");
  await ada.send("play felt against computer");
  expect(linksTo(ada).filter((command) => command.startsWith("resign"))).toEqual([]);
  expect(await ada.send("east", "resign")).toContain("Answer yes or no.");
  expect(ended()).toEqual([false, false]);
  await ada.send("yes");
  expect(ended()).toContain(true);
});

test("an old link that accepted an undo does not accept a draw", async () => {
  const { ada, bo, ended } = await twoGames();
  await bo.send("undo");
  const old = linksTo(ada).findLast((command) => command.startsWith("accept"));
  await ada.send("decline");
  await bo.send("draw");
  for (const line of [old, "accept undo"])
    expect(await ada.send(line)).toMatch(/No undo is on offer|nothing|no offer/i);
  expect(ended()).toEqual([false, false]);
  await ada.send(linksTo(ada).findLast((command) => command.startsWith("accept")));
  expect(ended()).toEqual([true, false]);
});
