import { expect, test } from "vitest";
import { FEEDS } from "../../../src/sdk.js";
import { openWorld } from "../../support/world.js";

const SHOP = {
  "t.yaml": `
start: shop
money: { start: 100 }
rooms:
  shop:
    title: Shop
    contents: [smith, pedlar]
things:
  smith: { name: a smith, living: true, shop: { sells: [sabre, dirk, bag], sells-at: 2 } }
  pedlar: { name: a pedlar, living: true, shop: { sells: [foil, bun] } }
  sabre: { name: a sabre, ids: [sabre, sword], cost: 20, weight: 4, wieldable: true, weapon: 2d6 }
  dirk: { name: a dirk, ids: [dirk, sword], cost: 5, weight: 1, wieldable: true, weapon: 1d4 }
  foil: { name: a foil, ids: [foil, sword], cost: 8 }
  bun: { name: a currant bun, ids: [bun], cost: 1 }
  bag:
    name: a bag
    description: Of sailcloth.
    details: { strap: Frayed. }
    cost: 3
    container: { open: true }
    rules: [{ on: look, do: { move: { what: me, to: $player }, tell: It leaps at you. } }]
`,
};

test.each([
  ["buy cheapest sword", "You buy a foil from the pedlar for 8 coins."],
  ["buy the cheapest sword from smith", "You buy a dirk from the smith for 10 coins."],
  ["buy heaviest weapon", "You buy a sabre from the smith for 40 coins."],
  ["buy 2 cheapest swords", "You buy two foils from the pedlar for 16 coins."],
  ["buy sword[cost > 8 and cost < 20]", "You buy a dirk from the smith for 10 coins."],
  [
    "buy all[cost < 7]",
    "You buy a bag from the smith for 6 coins.\nYou buy a currant bun from the pedlar for 1 coin.",
  ],
  ["buy axe[by cost][1]", 'There is no "axe[by cost][1]" for sale here. Try "list".'],
  ["buy all[cost > 900][by cost][1]", expect.stringContaining("for sale here")],
  ["buy weapon[by cost][1]", "You buy a dirk from the smith for 10 coins."],
  ["buy 2 weapon[by -cost][2]", "You buy two dirks from the smith for 20 coins."],
  ["buy weapon[by cost][1..2]", expect.stringMatching(/^You buy a dirk.*\nYou buy a sabre/)],
  ["buy heaviest weapon[cost < 20]", "You buy a dirk from the smith for 10 coins."],
  ["buy bun, foil", expect.stringMatching(/^You buy a currant bun.*\nYou buy a foil/)],
  ["exits axe[by cost][1]", expect.stringContaining('"axe[by cost][1]" makes no sense')],
  ["tell smith[weight > 0 and living] hello", expect.stringMatching(/^You say to the smith, "hello"/)],
  ["buy swords", expect.stringContaining("That could be")],
  ["buy sword[cots < 9]", expect.stringContaining('Did you mean "cost"?')],
  ["x dirk; buy it; wield it", "You wield a dirk."],
  ["x bag", expect.stringMatching(/^A bag\nOf sailcloth\..*It is for sale at 6 coins\.$/s)],
  ["please look at the currant", expect.stringContaining("A currant bun")],
  ["look bag.strap", "Frayed."],
  ["look smith.wares.all[by cost][1]", expect.stringContaining("A bag")],
  ["look bag; i", "You are carrying nothing."],
  ["buy bun; x bag; put bun in it", "The bag is only on show."],
  ["get wares.dirk", "The dirk is only on show."],
  ["compare sabre dirk", expect.stringMatching(/^The sabre and the dirk:.*cost: 40 and 10/s)],
  ["list all[weight > 2]", "The smith sells:\n  #1 a sabre, 40 coins"],
])("%s", async (lines, reply) => {
  const ada = await openWorld(SHOP).guest("ada");
  expect(await ada.send(...lines.split("; "))).toEqual(reply);
});

test("the chandler's weapons can be compared before they are bought", async () => {
  const ada = await openWorld("areas").builder("ada");
  expect(await ada.send("goto /gone/chandlery", "compare boathook gaff")).toMatch(
    /damage: [\d.]+ and [\d.]+/,
  );
});

test("a servant who is not here is named whole, selectors and all", async () => {
  const ada = await openWorld("areas").builder("ada");
  expect(await ada.send("goto /gone/chandlery", "order dog[by cost][1] sit")).toContain('"dog[by cost][1]"');
});

test("a world that has money and nothing else of an adventure has a Char.Status", async () => {
  const statusIn = async (files) => {
    const { guest, world } = openWorld(files);
    const { entity } = await guest("ada");
    return world.registry(FEEDS).get("Char.Status").open()({ who: entity }, []);
  };
  expect(await statusIn(SHOP)).toEqual([["Char.Status", { name: "Ada", coins: 100 }]]);
  expect(await statusIn({ "t.yaml": "rooms: { hut: { title: Hut } }" })).toEqual([]);
});

test("what is only held, such as a torch, is no weapon", async () => {
  const ada = await openWorld("areas").builder("ada");
  expect(await ada.send("goto /gone/ferry", "north", "west", "buy cheapest weapon")).toContain(
    "You buy a boathook",
  );
});

test("a wieldable thing that names no slot is a weapon", async () => {
  const ada = await openWorld({
    "a.yaml": `rooms: { shed: { title: Shed, contents: [axe] } }
things: { axe: { name: an axe, wieldable: true, slot: [] } }`,
  }).guest("ada");
  expect(await ada.send("get all[weapon]")).toBe("You take an axe.");
});
