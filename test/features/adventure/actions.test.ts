import { expect, test } from "vitest";
import { openArena } from "./arena.js";

const CHAPEL = `rooms:
  chapel:
    title: Chapel
    exits: { south: porch }
    contents: [old-rat, young-rat]
    rules:
      - { on: rest, refuse: Not in here. }
  porch: { title: Porch, exits: { north: chapel }, contents: [monk] }
things:
  monk: { name: a monk, living: true, topics: { candles: We have none left. } }
  old-rat: { name: an old rat, living: true, stats: { hp: 500 } }
  young-rat: { name: a young rat, living: true, stats: { hp: 500 } }
`;

async function inChapel() {
  const arena = openArena({ "abbey.yaml": CHAPEL });
  const bea = await arena.builder("bea");
  await bea.send("goto /abbey/chapel");
  return bea;
}

test("a rule that refuses rest refuses sleep too", async () => {
  const bea = await inChapel();
  expect(await bea.send("rest")).toBe("Not in here.");
  expect(await bea.send("sleep")).toBe("Not in here.");
});

test("a spell's target needs no preposition, and is asked about if it is in doubt", async () => {
  const bea = await inChapel();
  expect(await bea.send("cast magic missile rat")).toContain("Which do you mean");
  expect(await bea.send("young")).toMatch(/You cast magic missile.*young rat/s);
  expect(await bea.send("cast magic missile unicorn")).toContain("unicorn");
});

test("where there is no shop, buying asks a character", async () => {
  expect(await (await inChapel()).send("south", "buy candles")).toContain("We have none left.");
});

test("someone who is sneaking walks unnoticed, even by a speedwalk", async () => {
  const { player, keepTrying } = openArena();
  const [ada, bo] = [await player("ada"), await player("bo")];
  await ada.send("class thief");
  await keepTrying(ada, "sneak", /softly/);
  bo.heard();
  expect(await ada.send("1e")).toContain("Shop");
  expect(await ada.send("west")).toContain("Temple");
  expect(bo.heard()).toBe("");
});
