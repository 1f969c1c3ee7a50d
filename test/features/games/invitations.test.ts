import { expect, test } from "vitest";
import { isInvitedTo } from "../../../src/features/games/nearby.js";
import { spans } from "../../../src/text/markup.js";
import { parlour } from "./parlour.js";

const lastLink = ({ outputs }) =>
  outputs
    .flatMap(({ text }) => spans(text).flatMap((span) => span.command ?? []))
    .findLast((command) => command.startsWith("accept"));

test.each([
  ["another host", "eve", "play board against bob"],
  ["other terms", "ann", "play board against bob --time 1m --forfeit"],
])("an old link does not accept an invitation with %s", async (_, host, line) => {
  const game = await parlour();
  const { ann, bob, board, wait } = game;
  await ann.send("play board against bob");
  const old = lastLink(bob);
  await ann.send("resign");
  await game[host].send(line);
  await wait(10_000);
  expect(await bob.send(old)).toContain("no longer on offer");
  expect(isInvitedTo(board, bob.entity)).toBe(true);
  await bob.send("south", lastLink(bob));
  expect(game.match().seats.some(({ invited }) => invited)).toBe(false);
});

test("a typed answer does not take up an invitation that has only just replaced another", async () => {
  const { ann, bob, eve, board, wait } = await parlour();
  await ann.send("play board against bob", "resign");
  await eve.send("play board against bob --time 1m --forfeit");
  for (const line of ["accept", "yes", "accept invitation", "play board", "play against eve", "play c:4"]) {
    expect(await bob.send(line), line).toContain("only just");
    expect(isInvitedTo(board, bob.entity), line).toBe(true);
  }
  await wait(5000);
  await bob.send("accept");
  expect(isInvitedTo(board, bob.entity)).toBe(false);
});

test("of two invitations, a link takes up its own at once, and a bare answer neither", async () => {
  const things = "slate: { name: a slate, game: { type: tictactoe } }";
  const { ann, bob, eve, board, wait, world } = await parlour(undefined, { contents: "slate", things });
  await ann.send("play board against bob");
  const first = lastLink(bob);
  await wait(1000);
  await eve.send("play slate against bob");
  expect(await bob.send("accept")).toContain("only just");
  await bob.send("south", first);
  expect([board, world.find("/inn/slate")].map((each) => isInvitedTo(each, bob.entity))).toEqual([
    false,
    true,
  ]);
});

test("a table's invitation gives its time limit, which no one can then change", async () => {
  const { ann, bob, eve, match } = await parlour("{ type: hearts }");
  await ann.send("play board against bob --time 5m");
  expect(bob.heard()).toContain("5 minutes");
  for (const player of [ann, eve])
    expect(await player.send("play board --time 1s --forfeit")).toContain("cannot be changed");
  await bob.send(lastLink(bob));
  expect(await ann.send("play board against computer --time 1s")).toContain("cannot be changed");
  await ann.send("play board against computer --time 5m");
  expect(match().setup.timeLimit).toBe(300);
});
