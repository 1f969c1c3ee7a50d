import { expect, test } from "vitest";
import { declaredEntries } from "../../../src/text/catalogue.js";
import { openWorld } from "../../support/world.js";
import { alternate, parlourFiles, X_WINS } from "./parlour.js";

const worded = (messages, game) =>
  openWorld({ ...parlourFiles(game), "words.yaml": JSON.stringify({ messages }) });

/** Keeps a template's placeholders and choices, and blanks every word of its own. */
function blanked(text) {
  const kept = /\{(?:[\w ]+\}|\w+[:?])|\w+=/g;
  return text.replace(new RegExp(`${kept.source}|([A-Za-z]+)`, "g"), (all, word) => (word ? "#" : all));
}

test("with its messages replaced, a game of tic-tac-toe shows no English", async () => {
  const entries = declaredEntries().filter(({ group }) => group === "games");
  const { guest } = worded({
    ...Object.fromEntries(entries.map(({ key, usual }) => [key, blanked(usual)])),
    "games.with-line": "#",
    "topics.tictactoe": "#",
  });
  const [ann, bob, eve] = [await guest("ann"), await guest("bob"), await guest("eve")];
  for (const each of [ann, bob, eve]) each.heard();
  const replies = [];
  const play = async (who, ...lines) => {
    for (const line of lines) replies.push(await who.send(line));
  };
  await play(ann, "play c:0:0", "play c:1:1", "undo", "redo");
  await play(bob, "play c:0:0", "play c:9:9", "play c:1:0", "draw");
  await play(ann, "decline", "replay 1");
  replies.push(await alternate([ann, bob], X_WINS.slice(2)));
  await play(ann, "look board.history", "look board.rules", "look board.c:0:0", "scores", "rematch");
  await play(bob, "accept", "resign");
  const read = [...replies, eve.heard()].join("\n");
  const names = /\b(?:Ann|Bob|[Tt]he board|X|O|c:\d:\d)(?!\w)/g;
  expect(read).toContain("Ann #");
  expect(read.replace(names, "").match(/[A-Za-z]+/g)).toBeNull();
});

test("a table game's reworded text still agrees with the seat that it mentions", async () => {
  const messages = { "liars-dice.status": "{bid? {player} {dices|dice} {bid}.|Nadie.}", "games.you": "tú" };
  const { guest } = worded(messages, "{ type: liars-dice, seats: 2 }");
  const [ann, bob] = [await guest("ann"), await guest("bob")];
  await ann.send("join board");
  await bob.send("join board");
  await bob.send("bid 2 fours");
  expect(await bob.send("moves")).toContain("Tú dices 2 fours.");
  expect(await ann.send("moves")).toContain("Bob dice 2 fours.");
});
