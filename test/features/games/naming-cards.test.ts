import { expect, test } from "vitest";
import { openWorld } from "../../support/world.js";

const ROOM = {
  "t.yaml": `rooms: { den: { title: Den, contents: [table] } }
things: { table: { name: a table, fixed: true, game: { type: hearts } } }`,
};

/** Four people, so that no computer has to think. */
async function dealt() {
  const { guest } = openWorld(ROOM);
  const players = [];
  for (const name of ["ada", "ben", "cyd", "dot"]) players.push(await guest(name));
  for (const player of players) await player.send("play table");
  return players;
}

test("the cards of a move can be named by an ospec", async () => {
  const [ada, ben, cyd, dot] = await dealt();
  expect(await ada.send("look hand")).toMatchInlineSnapshot(
    `"Your hand: 6C 10C 3D 6D 8D AD 3S 4S 9S QS 2H 6H 8H."`,
  );
  expect(await ada.send("pass hand.all[1..3]")).toMatchInlineSnapshot(`
    "You pass the six of clubs, the ten of clubs and the three of diamonds.
    It is for Ben, Cyd and Dot to pass three cards."
  `);
  expect(await ben.send("look hand")).toMatchInlineSnapshot(
    `"Your hand: 3C 8C 9C 5D 7D 10D KD 5S 6S 7S JS 3H 4H."`,
  );
  expect(await ben.send("pass hand.all[by -rank][1..3]")).toMatchInlineSnapshot(`
    "You pass the ten of diamonds, the king of diamonds and the jack of spades.
    It is for Cyd and Dot to pass three cards."
  `);
  expect(await cyd.send("pass three highest cards")).toMatchInlineSnapshot(`
    "You pass the king of spades, the ace of spades and the king of hearts.
    It is Dot's turn to pass three cards."
  `);
  expect(await dot.send("pass hand.all[1..2]")).toMatchInlineSnapshot(
    `"Pass three different cards at once, such as "pass 10h qh ah"."`,
  );
  expect(await dot.send("pass hand.all[rnak > 3]")).toContain('Did you mean "rank"?');
  expect(await dot.send("pass seat:1.hand.all[1..3]")).toMatchInlineSnapshot(
    `"You see no "seat:1.hand.all[1..3]" here."`,
  );
  expect(await dot.send("pass here.table")).toMatchInlineSnapshot(
    `"Pass three different cards at once, such as "pass 10h qh ah"."`,
  );
  expect(await dot.send("let low = hand.all[by rank][1..3]", "pass $low")).toMatchInlineSnapshot(`
    "You pass the two of diamonds, the two of spades and the five of hearts.
    Cyd passes you the king of spades, the ace of spades and the king of hearts.
    It is Cyd's turn to play a card."
  `);
});

test("a question calls cards by their names", async () => {
  const [ada] = await dealt();
  expect(await ada.send("play hand.all[by -rank][1..2]")).toMatchInlineSnapshot(
    `"Which do you mean: 1) the ace of diamonds of the hand of a table or 2) the queen of spades of the hand of a table?"`,
  );
});
