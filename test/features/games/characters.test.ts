import { expect, test } from "vitest";
import { gameEnded } from "../../../src/features/games/events.js";
import { refusal } from "../../../src/validation/check.js";
import { parlour } from "./parlour.js";

const things = `cat: { name: a cat, description: Asleep., living: true }
  monk: { name: a monk, description: Calm., living: true, plays: { level: easy, games: [tictactoe] } }`;
const inn = (game) => parlour(game, { contents: "cat, monk", things });

/** Plays the first free cell until the game ends. */
async function playOut(player, match) {
  while (!match().result) await player.send(`play ${match().position.cells.indexOf(".")}`);
}

test("a character answers in the same reply, at its own level, and grants nothing", async () => {
  const { ann, match } = await inn();
  await ann.send("play board against the monk --level best");
  expect(await ann.send("play c:4")).toContain("The monk plays O on");
  expect(match().seats[1]).toMatchObject({ name: "the monk", level: "easy" });
  expect(await ann.send("undo")).toContain("The monk declines the undo.");
  expect(await ann.send("draw")).toContain("The monk declines the draw.");
});

test("only a character that plays the game can be challenged", async () => {
  const { ann } = await inn("{ type: reversi }");
  expect(await ann.send("play board against cat")).toBe("The cat does not play games.");
  expect(await ann.send("play board against monk")).toBe("The monk does not play that game.");
});

test("a character's moves pass the same checks as a player's", async () => {
  const { ann, engine, match } = await inn();
  const vow = ({ actor }) => (actor.isPlayer ? undefined : refusal("vow", "It has taken a vow."));
  engine.install({ name: "vow", setup: (api) => api.guard({ name: "vow", acts: ["play"], test: vow }) });
  await ann.send("play board against monk", "play c:4");
  expect(match().position.cells).toBe("....X....");
});

test("players take turns at beating one character, and each win is an event", async () => {
  const { ann, bob, engine, match, wait } = await inn();
  const beaten = [];
  const note = (_, { winner, loser }) => loser?.name === "a monk" && beaten.push(winner.name);
  engine.install({ name: "quest", setup: (api) => api.on(gameEnded, note) });
  await ann.send("play board against monk");
  for (let round = 0; round < 30 && new Set(beaten).size < 2; round++) {
    const [playing, waiting] = round % 2 ? [bob, ann] : [ann, bob];
    expect(await waiting.send("play board")).toContain("You have the next game");
    await playOut(playing, match);
    await wait(1000);
    expect(await waiting.send("play board against monk")).toContain("begins");
  }
  expect(new Set(beaten)).toEqual(new Set(["Ann", "Bob"]));
});
