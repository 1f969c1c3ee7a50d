import { expect, test } from "vitest";
import { formatProblem } from "../../../src/areas/problems.js";
import { runWorld } from "../../../src/host/embedding/run-world.js";
import { openSaved } from "../../store/saved.js";
import { loadAreas } from "../../support/areas.js";
import { connect, folderOf, openWorld } from "../../support/world.js";

const DECK = `start: deck
questions:
  past:
    text: What were you?
    default: cook
    choices:
      pilot: { text: A test pilot., do: { clone: badge } }
      cook: A ship's cook.
  wings: { text: Which wings?, if: past = pilot, choices: { gold: Gold., tin: Tin. } }
  ship: { text: Name your ship., default: Marigold, do: { tell: "Welcome to the {flag ship}, {flag past}." } }
gauges:
  oxygen: { title: Air, recovery: 10s, when-empty: [{ tell: You black out. }, { move: deck }] }
  fuel: { max: 6, start: 2 }
rooms:
  deck:
    title: Deck
    exits: { out: hull }
    rules:
      - { on: login, do: { tell: A bell rings. } }
      - { on: say, words: fill, if: fuel < max-fuel, do: { count: fuel + 100 } }
  hull: { title: Hull, exits: { in: deck }, drains: { oxygen: 50s } }
things: { badge: { name: a badge } }`;

test("a new character answers before anyone sees it, and carries on after a restart", async () => {
  const [areas, data] = [folderOf({ "deck.yaml": DECK }), folderOf()];
  const first = await openSaved(areas, data);
  const bo = await first.login("guest bo");
  expect(bo.arrival).toContain("Welcome to the Marigold, cook.");
  let ada = await first.play("ada");
  expect(ada.arrival).toMatch(/^A New Character\n[^\n]*\n(?:\[.*\n)?What were you\?\n {2}1\. A test pilot\./);
  expect(await ada.send("out")).toContain("That is not one of the answers.");
  expect(await ada.send("test pilot")).toContain("Which wings?");
  expect(bo.heard()).toBe("");
  await first.engine.stop();

  const second = await openSaved(areas, data);
  ada = await second.play("ada");
  expect(ada.prompt).toBe("wings> ");
  await ada.send("");
  expect(await ada.send("x".repeat(61))).toContain("at most 60");
  expect(await ada.send("{red}Nell; out")).toMatch(
    /^Deck[\s\S]*Welcome to the \{red\}Nell; out, pilot\.\nA bell rings\./,
  );
  expect(await ada.send("inventory")).toContain("a badge");
  expect(second.world.places.isEmpty).toBe(true);
  await ada.send("quit");
  expect((await second.play("ada")).arrival).toMatch(/^Deck(?![\s\S]*Welcome)/);
});

test("a guest can ask to be asked, by links too, and leaves no room behind", async () => {
  const game = openWorld({ "deck.yaml": DECK });
  const ada = await connect(game.engine, "newcomer ada");
  const tap = async (command) => {
    ada.connection.control({ command });
    await ada.connection.idle();
    return ada.heard();
  };
  expect(await tap("say hello")).toContain("First answer the question");
  expect(await tap("past cook")).toContain("Name your ship.");
  expect(await tap("past pilot")).toContain("First answer the question");
  await ada.send("quit");
  await game.wait(1);
  expect(ada.closed).toBe("quit");
  expect(game.world.places.isEmpty).toBe(true);
  expect((await connect(openWorld().engine)).arrival).not.toContain("newcomer");
});

test("a program's player takes the defaults unless it asks", async () => {
  const mud = await runWorld({ areas: folderOf({ "deck.yaml": DECK }) });
  expect((await mud.join("ada")).arrival.text).toContain("Welcome to the Marigold, cook.");
  expect((await mud.join("bo", { asked: true })).prompt).toBe("past> ");
  await mud.close();
});

test("a gauge drains, runs out, recovers, and is read and set by rules", async () => {
  const game = openWorld({ "deck.yaml": DECK });
  const ada = await game.guest("ada", { feeds: new Set(["Char.Gauges"]) });
  const air = () => ada.outputs.flatMap(({ data = [] }) => data).at(-1)[1][0].value;
  expect(ada.arrival).toContain("[fuel 2/6]");
  await ada.send("say fill", "out");
  await game.wait(25_000);
  expect(air()).toBe(50);
  expect(await ada.send("gauges")).toMatch(/^Air: 50 of 100\.\nFuel: 6 of 6\.(?:\n\[Air 50\/100\])?$/);
  await game.wait(25_000);
  expect(ada.heard()).toMatch(/You black out\.\nDeck[\s\S]*\[Air 0\/100\]/);
  await ada.send("out");
  await game.wait(5000);
  expect(ada.heard()).toContain("You black out.");
  await game.wait(10_000);
  expect(air()).toBe(100);
  expect(game.errors).toEqual([]);
});

test.each([
  ["default: cook", "default: cok", 'There is no choice "cok". Did you mean "cook"?'],
  ["default: Marigold, ", "", 'A question needs "choices", or else a "default"'],
  ["{ oxygen: 50s }", "{ oxygn: 50s }", 'There is no gauge "oxygn". Did you mean "oxygen"?'],
  ["  fuel: {", "  hp: {", 'Rules already have a value called "hp".'],
  ["  wings: {", "  two wings: {", '"two wings" cannot be the name of a flag'],
])("check finds the fault where %j becomes %j", (right, wrong, problem) => {
  const faultsIn = (text) =>
    loadAreas(folderOf({ "deck.yaml": text }))
      .problems.map(formatProblem)
      .join("\n");
  expect(faultsIn(DECK)).toBe("");
  expect(faultsIn(DECK.replace(right, wrong))).toContain(problem);
});
