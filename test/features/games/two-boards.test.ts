import { expect, test } from "vitest";
import { openWorld } from "../../support/world.js";

const DEN = {
  "den.yaml": `
rooms:
  den: { title: The Den, contents: [slate, felt] }
things:
  slate: { name: a slate, fixed: true, game: { type: tictactoe } }
  felt: { name: a felt, fixed: true, game: { type: reversi } }
`,
};
const FEEDS = { feeds: new Set(["Game", "Nearby"]) };
const latest = (player, name) =>
  player.outputs.flatMap(({ data = [] }) => data).findLast(([each]) => each === name)[1];
const shown = (player) => latest(player, "Game.State").ospec;

test("a game that has just ended outranks the board in the context, until that is looked at again", async () => {
  const ada = await openWorld(DEN).guest("ada", FEEDS);
  await ada.send(
    "look felt",
    "play slate against me",
    ...[0, 3, 1, 4, 2].map((cell) => `play slate.c:${cell}`),
  );
  expect(latest(ada, "Game.State")).toMatchObject({ ospec: "here.slate", state: "over" });
  expect(await ada.send("rematch")).toContain("Tic-tac-toe");
  await ada.send("resign", "look felt");
  expect(shown(ada)).toBe("here.felt");
});

test("in a game, another board can be watched, and its advice names it", async () => {
  const ada = await openWorld(DEN).guest("ada", FEEDS);
  await ada.send("play slate against me");
  expect(await ada.send("look felt")).toMatch(
    /"play here\.felt\.c:\d:\d", or "play here\.felt against computer"/,
  );
  expect(shown(ada)).toBe("here.felt");
  await ada.send("play slate.c:0");
  expect(shown(ada)).toBe("here.slate");
});

test("an invitation is listed, and takes no one from their game", async () => {
  const { guest } = openWorld(DEN);
  const [ada, bo] = [await guest("ada", FEEDS), await guest("bo", FEEDS)];
  await ada.send("play slate against me");
  await bo.send("play felt against ada");
  expect(shown(ada)).toBe("here.slate");
  const { invitations, boards, opponents } = latest(ada, "Nearby.Games");
  expect(invitations).toEqual([
    {
      text: "Bo invites you to a game of Reversi.",
      accept: expect.stringMatching(/^accept invitation \d+$/),
      decline: "decline here.felt",
    },
  ]);
  expect(boards.map(({ invited }) => invited.length)).toEqual([0, 1]);
  expect(opponents).toEqual([{ name: "Bo", ospec: "here.bo" }]);
  await ada.send(invitations[0].accept);
  expect([shown(ada), latest(ada, "Nearby.Games").invitations]).toEqual(["here.felt", []]);
});
