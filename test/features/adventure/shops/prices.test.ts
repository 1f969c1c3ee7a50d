import { expect, test } from "vitest";
import { coinsOf } from "../../../../src/index.js";
import { loadAreas } from "../../../support/areas.js";
import { folderOf } from "../../../support/world.js";
import { openArena, RULESET } from "../arena.js";

const MINUTE = 60_000;

const ports = (mine, port) => ({
  "ruleset.yaml": RULESET,
  "arena.yaml": `start: mine
rooms:
  mine: { title: Mine, exits: { east: port }, contents: [miner] }
  port: { title: Port, exits: { west: mine }, contents: [factor] }
things:
  ore: { name: a nugget, cost: 10, category: metal }
  miner: { name: a miner, living: true, shop: { sells: [ore], ${mine} } }
  factor: { name: a factor, living: true, shop: { buys: [metal], ${port} } }
`,
});

async function trader(mine, port) {
  const arena = openArena(ports(mine, port));
  const ada = await arena.player("ada", 1000);
  return { ...arena, ada, coins: () => coinsOf(ada.entity) };
}

test("a price rises as the stock falls, within one purchase too, and both recover with time", async () => {
  const { ada, wait } = await trader('stock: 4, sells-at: "2 - stock / 4", recovers: 4m', "");
  expect(await ada.send("list")).toContain("a nugget, 10 coins (4 left)");
  expect(await ada.send("buy 3 nuggets")).toContain("for 37 coins");
  expect(await ada.send("buy 2 nuggets")).toBe("The miner has only 1 of those.");
  expect(await ada.send("buy nugget for 10 coins")).toContain("That costs 17 coins");
  expect(await ada.send("buy nugget", "list")).toBe("The miner has nothing for sale.");
  await wait(MINUTE);
  expect(await ada.send("list")).toContain("17 coins (1 left)");
  await wait(60 * MINUTE);
  expect(await ada.send("list")).toContain("10 coins (4 left)");
});

test("a ware's price can depend on the customer", async () => {
  const { ada, give } = await trader('prices: { ore: "cost * 3 - 5 * standing" }', "");
  expect(await ada.send("list")).toContain("30 coins");
  await give("ada", "standing = 2");
  expect(await ada.send("list")).toContain("20 coins");
});

test("a purse runs out, sells stop short of it, and it fills again", async () => {
  const { ada, coins, wait } = await trader("", "buys-at: 3, purse: 100, recovers: 10m");
  await ada.send("buy 5 nuggets", "east");
  expect(await ada.send("sell all")).toBe(
    "You sell three nuggets to the factor for 90 coins.\nThe factor will not buy the nugget just now. Try again later.",
  );
  expect(await ada.send("list")).toContain("30 coins (3 left)");
  await wait(2 * MINUTE);
  expect(await ada.send("sell nugget")).toContain("for 30 coins");
  expect(coins()).toBe(1070);
});

test("a shop pays less as it is glutted", async () => {
  const { ada } = await trader("stock: 9", 'stock: { ore: 0 }, buys-at: "3 - stock"');
  expect(await ada.send("buy 3 nuggets", "east", "sell all")).toContain("for 60 coins");
});

test("a finite stock makes a trade route, which pays only as fast as it recovers", async () => {
  const { ada, coins, wait } = await trader("stock: 2, buys: true", "sells-at: 3, buys-at: 3");
  const trip = () => ada.send("buy nugget", "buy nugget", "east", "sell all", "west");
  await trip();
  await trip();
  expect(coins()).toBe(1040);
  // What is carried back to fill the stock again was not supplied by time, so it fetches only what it cost.
  await ada.send("east", "buy 2 nuggets", "west", "sell all");
  await trip();
  expect(coins()).toBe(990);
  await wait(60 * MINUTE);
  await trip();
  expect(coins()).toBe(1030);
});

test("a price that swings with the customer gains nothing from a shop with no end of money", async () => {
  const { ada, coins, give } = await trader(
    'buys: true, sells-at: "1 + 4 * known", buys-at: "5 * known"',
    "",
  );
  await ada.send("buy nugget");
  await give("ada", "known = 1");
  await ada.send("sell nugget");
  expect(coins()).toBe(1000);
});

test.each([
  ['sells-at: "1 +"', "cannot be worked out"],
  ['sells-at: "1d6"', "A price cannot roll dice"],
  ['sells-at: "2 - stok"', 'Did you mean "stock"?'],
  ["stock: { oer: 3 }", 'Did you mean "ore"?'],
])("check finds the fault in %s", (keys, message) => {
  const { problems } = loadAreas(folderOf(ports(keys, "")));
  expect(problems[0]).toMatchObject({ line: 7, message: expect.stringContaining(message) });
});

test("a purchase of a hundred full crates is refused as too much work, and one crate is not", async () => {
  const { player } = openArena({
    "ruleset.yaml": RULESET,
    "arena.yaml": `rooms: { yard: { title: Yard, contents: [carter] } }
things:
  carter: { name: a carter, living: true, shop: { sells: [crate] } }
  crate: { name: a crate, cost: 1, container: true, contents: [{ thing: pebble, count: 990 }] }
  pebble: { name: a pebble, weight: 0 }`,
  });
  const ada = await player("ada", 1000);
  expect(await ada.send("buy 100 crates")).toContain("too much work");
  expect(await ada.send("buy crate")).toContain("You buy a crate");
});
