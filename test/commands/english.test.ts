// The English for selectors, and the verbs that count, compare and explain what it names.
import { expect, test } from "vitest";
import { complete } from "../../src/commands/complete.js";
import { PROPERTIES } from "../../src/sdk.js";
import { openWorld } from "../support/world.js";

const area = (locked = "chest") => ({
  "t.yaml": `
start: hall
rooms:
  hall:
    title: Hall
    details: { stars: There are seven. }
    contents: [pebble, pebble, flint, boulder, bag, sack, chest, trunk, torch, torch, knife, sesame, cat]
things:
  pebble: { name: a pebble }
  flint: { name: a flint, ids: [flint, stone], weight: 2 }
  boulder: { name: a boulder, ids: [boulder, stone], weight: 9 }
  bag: { name: a bag, container: { open: true }, contents: [pebble] }
  sack: { name: a sack, container: { open: true } }
  key: { name: a key }
  chest: { name: a chest, ids: [chest, box], fixed: true, container: { open: false, key: key, locked: ${locked === "chest"} } }
  trunk: { name: a trunk, ids: [trunk, box], fixed: true, container: { open: false, key: key, locked: ${locked === "trunk"} } }
  torch: { name: a torch, description: It waits to be lit., light: { lit: false } }
  knife: { name: a knife, wieldable: true, weapon: 1d4 }
  sesame: { name: an open sesame }
  cat: { name: a cat, description: It is black., living: true }
`,
});

async function player(locked) {
  const { engine, guest } = openWorld(area(locked));
  engine.install({
    name: "geology",
    setup(api) {
      api.add(PROPERTIES, {
        name: "sharp",
        summary: "",
        known: "seen",
        get: ({ name }) => name === "a flint",
      });
      api.add(PROPERTIES, { name: "age", summary: "", known: "seen", get: ({ weight }) => 100 - weight });
    },
  });
  return guest("ada");
}

test.each([
  ["lit torch", "torch[lit]"],
  ["the unlit torch", "torch[not lit]"],
  ["lit torches", "all torch[lit]"],
  ["all open things", "all[open]"],
  ["weapon", "all[weapon]"],
  ["cheapest sword", "sword[by cost][1]"],
  ["heaviest stone", "stone[by -weight][1]"],
  ["second heaviest stone", "stone[by -weight][2]"],
  ["the two lightest open containers", "all[open][container][by weight][1..2]"],
  ["last coin", "coin[-1]"],
  ["last 2 pebbles", "pebble[-2..-1]"],
  ["a random pebble", "pebble[random]"],
  ["bag.heaviest thing", "bag.all[by -weight][1]"],
  ["all but the torch and the key", "all except (torch,key)"],
  ["everything except the unlit torch", "all except torch[not lit]"],
  ["drop lit torch", "torch[lit]"],
  ["sharp stone", "stone[sharp]"],
  ["non-sharp stone", "stone[not sharp]"],
  ["highest age stone", "stone[by -age][1]"],
])("explain %s", async (words, ospec) => {
  const ada = await player();
  expect((await ada.send(`explain ${words}`)).split("\n")[0].replaceAll('"', "")).toBe(
    `That is the ospec ${ospec}`,
  );
});

test.each([
  ["get heaviest stone", "You take a boulder."],
  ["please pick up the lightest stone.", "You take a flint."],
  ["get last stone", "You take a boulder."],
  ["get sharp stone", "You take a flint."],
  ["get unsharp stone", "You take a boulder."],
  ["get lowest age stone", "You take a boulder."],
  ["get heaviest bag", "You take a bag."],
  ["get flint; drop age", expect.stringContaining('no "age"')],
  ["get torches; light torch; light unlit torch; drop lit torches", "You drop two torches."],
  ["get torches; light torch; drop lit torch; i", "You are carrying:\n  a torch"],
  ["get torches; light torch; drop torches", "You drop a torch."],
  ["get knife; wield knife; drop weapons", expect.stringContaining("only what you are using")],
  ["get torch; drop lit torch", 'You see no "lit torch" here.'],
  ["get bag; close all open things", "You close the sack.\nYou close the bag."],
  ["close open container", expect.stringContaining("Which do you mean")],
  ["wield weapon", "You take a knife.\nYou wield a knife."],
  ["get empty containers", "You take a sack."],
  [
    "get stones and knife; put all but the heaviest stone and the weapon in the sack",
    "You put a flint in a sack.",
  ],
  ["get open sesame", "You take an open sesame."],
  ["x black cat", "A cat\nIt is black."],
  ["count pebbles", "You count three pebbles: two here and one in the bag."],
  [
    "get bag; get here.pebble; how many pebbles do I have?",
    expect.stringMatching(/^You count two pebbles: .*carry/),
  ],
  ["how many pebbles do I have", "You have none."],
  ["how many open things are there", "You count two here."],
  ["close bag; count pebbles", "You count two pebbles here."],
  ["count stars", "There are seven."],
  ["compare flint boulder", expect.stringContaining("weight: 2 and 9")],
  ["help ospec", expect.stringMatching(/cheapest sword.*\bsharp\b/s)],
  ["help properties", expect.stringContaining("heaviest")],
])("%s", async (lines, reply) => {
  const ada = await player();
  expect(await ada.send(...lines.split("; "))).toEqual(reply);
});

test("no word tells which box is locked", async () => {
  const lines = [
    "x locked box",
    "count locked things",
    "count unlocked boxes",
    "compare chest trunk",
    "explain locked box",
  ];
  const replies = async (locked) => {
    const ada = await player(locked);
    const all = [];
    for (const line of lines) all.push(await ada.send(line));
    return all;
  };
  expect(await replies("chest")).toEqual(await replies("trunk"));
});

test.each([
  ["get all[sh", "sharp"],
  ["get all[by -wei", "weight"],
  ["get all[open an", "and"],
  ["get heav", "heaviest"],
  ["get heaviest sto", "stone"],
  ["get all exc", "except"],
])("completion of %s", async (line, word) => {
  expect(complete((await player()).entity, line).candidates).toContain(word);
});
