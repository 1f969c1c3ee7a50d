import { expect, test } from "vitest";
import { checkAreas } from "../../../src/host/read-areas.js";
import { folderOf, openWorld } from "../../support/world.js";
import { ARENA, openArena, RULESET } from "./arena.js";

test("a world that has not opted in has none of the verbs", async () => {
  const ada = await openWorld().guest("ada");
  for (const line of ["coins", "list", "flee", "cast x", "class", "group"])
    expect(await ada.send(`help ${line}`)).not.toMatch(new RegExp(`^${line}: `));
});

test("coins are given, dropped, taken, put away, split and banked", async () => {
  const { player } = openArena();
  const ada = await player("ada", 100);
  const bo = await player("bo");
  expect(await ada.send("give 12 coins bo")).toBe("You give 12 coins to Bo.");
  expect(bo.heard()).toBe("Ada gives you 12 coins.");
  await ada.send("drop 3 coins", "drop 5 coins");
  expect(await bo.send("get coins")).toBe("You take a pile of 8 coins.\nYou now have 20 coins.");
  expect(await ada.send("deposit 30")).toBe("You deposit 30 coins. Your balance is 30.");
  expect(await ada.send("withdraw 31")).toBe("You can withdraw at most 30 coins.");
  await bo.send("follow ada", "group ada");
  expect(await ada.send("group bo", "split 11")).toContain("Your share is 6 coins.");
  expect([await ada.send("coins"), await bo.send("coins")]).toEqual([
    "You have 45 coins.",
    "You have 25 coins.",
  ]);
  expect(await ada.send("east", "balance")).toBe("There is no bank here.");
});

test.each([
  "give -5 coins to bo",
  "drop 1.5 coins",
  "drop 0 coins",
  "give bo 99999999999999 coins",
  "deposit -1",
  "split 1e3",
  "drop 11 coins",
  "trade -1 coins with bo",
])("%s is refused, and nothing moves", async (line) => {
  const { player } = openArena();
  const ada = await player("ada", 10);
  await player("bo");
  expect(await ada.send(line)).toMatch(/whole number|and you have 10/);
  expect(await ada.send("coins")).toBe("You have 10 coins.");
});

test("a shop charges the cost times its rate, buys what it deals in, and sells that on", async () => {
  const { player, world } = openArena();
  const ada = await player("ada", 200);
  expect(await ada.send("east", "list")).toContain("#1 a sword, 115 coins");
  expect(await ada.send("buy 2 swords")).toBe("That takes 230 coins, and you have 200.");
  expect(await ada.send("buy anvil")).toBe("The anvil is fixed in place.");
  expect(world.instances("/arena/anvil").size).toBe(0);
  expect(await ada.send("buy #1")).toBe("You buy a sword from the smith for 115 coins.");
  await ada.send("buy pouch", "put sword in pouch");
  expect(await ada.send("sell pouch")).toBe("The smith will give you nothing for the pouch.");
  expect(await ada.send("value pouch.sword")).toBe("The smith would pay 50 coins for the sword.");
  expect(await ada.send("sell pouch.sword", "coins")).toBe("You have 133 coins.");
  expect(await ada.send("buy unicorn")).toContain('no "unicorn" for sale');
  expect(await ada.send("kill smith")).toContain("has a shop to keep");
});

test("a shop keeps its hours", async () => {
  const { player, wait } = openArena({ "arena.yaml": ARENA.replace("sells-at:", "hours: 9-10, sells-at:") });
  const ada = await player("ada");
  await ada.send("east");
  const open = [];
  for (let hour = 0; hour < 24; hour++) {
    if ((await ada.send("list")).includes("sells")) open.push(await ada.send("time"));
    await wait(75_000);
  }
  expect(open).toEqual(["It is 9 am, and day."]);
});

test("check warns of a shop that pays more than another charges, and it pays no more", async () => {
  const files = {
    "arena.yaml": ARENA.replace("sells-at: 1.15", "sells-at: 1.15, buys-at: 3"),
    "ruleset.yaml": RULESET,
  };
  const { problems } = await checkAreas(folderOf(files), true);
  expect(problems.map(({ message }) => message)).toContainEqual(
    expect.stringContaining("would pay 300 for /arena/sword, which can be bought for 115"),
  );
  const ada = await openArena(files).player("ada", 115);
  expect(await ada.send("east", "buy sword", "sell sword", "coins")).toBe("You have 115 coins.");
});

test("a trade is all or nothing, and only on the terms that were shown", async () => {
  const { player } = openArena();
  const ada = await player("ada", 200);
  const bo = await player("bo", 50);
  await ada.send("east", "buy sword", "buy pouch", "put sword in pouch", "west", "trade pouch with bo");
  expect(bo.heard()).toContain("Ada offers you a pouch (holding a sword).");
  await bo.send("trade 40 coins", "trade accept");
  await ada.send("get sword");
  expect(await ada.send("trade accept")).toContain("The trade has changed.");
  await ada.send("trade accept");
  expect(await bo.send("trade accept")).toContain("Ada offers a pouch.");
  await bo.send("drop 20 coins");
  expect(await bo.send("trade accept")).toBe("That takes 40 coins, and you have 30.");
  expect(await bo.send("i")).toBe("You are carrying nothing.");
  expect(await bo.send("get coins", "trade accept")).toBe("You trade with Ada.\nYou receive a pouch.");
  expect(await ada.send("coins")).toBe("You have 123 coins.");
});

test("one jacket at a time, and it counts", async () => {
  const ada = await openArena().player("ada", 200);
  await ada.send("east", "buy 2 jackets", "buy sword");
  expect(await ada.send("wear all")).toContain("You would have to remove the jacket first.");
  expect(await ada.send("wield sword", "equipment")).toBe(
    "You are using:\n  a jacket, on the body\n  a sword, wielded",
  );
  expect(await ada.send("score")).toMatch(/33 of 33 hit points.*Armour 3,/s);
});

test("a cup empties and fills", async () => {
  const ada = await openArena().player("ada");
  expect(await ada.send("get cup", "drink cup", "fill cup")).toBe(
    "The cup has tea in it. Pour that out first.",
  );
  expect(await ada.send("drink cup", "drink cup")).toBe("The cup is empty.");
  expect(await ada.send("fill cup", "x cup")).toContain("It holds 2 drinks of water.");
});

/** A dealer who buys anything, with these things on the floor. */
const market = (contents) =>
  openArena({
    "arena.yaml": `start: stall
rooms: { stall: { title: Stall, contents: [dealer, ${contents}] } }
things:
  dealer: { name: a dealer, living: true, shop: { buys: true } }
  bell: { name: a bell, cost: 10 }
  book: { name: a book, cost: 20 }
  candle: { name: a candle, cost: 90 }
  trunk: { name: a trunk, cost: 10, container: { open: true }, contents: [tray] }
  tray: { name: a tray, container: { open: true } }`,
  });

test("several wares are bought by the numbers that the list gave, though the first sells out", async () => {
  const ada = await market("bell, book, candle").player("ada", 200);
  await ada.send("get all", "sell bell", "sell book", "sell candle");
  expect(await ada.send("buy bell and bell")).toContain('There is no "bell" for sale');
  expect(await ada.send("buy #1 and #2")).toMatch(/You buy a bell .*\nYou buy a book /);
});

test("a shop does not take what its seller has left deep inside a thing", async () => {
  const ada = await market("trunk, candle").player("ada");
  await ada.send("get trunk", "put candle in trunk.tray");
  expect(await ada.send("sell trunk")).toBe("Empty the trunk first.");
  expect(await ada.send("get trunk.tray.candle", "sell trunk")).toContain("You sell a trunk");
});

test("with two shops in a room, a ware has one number, whichever keeper is named", async () => {
  const { guest } = openWorld({
    "fair.yaml": `money: { start: 10 }
rooms: { fair: { title: Fair, contents: [baker, cooper] } }
things:
  bun: { name: a bun, cost: 1 }
  keg: { name: a keg, cost: 2 }
  baker: { name: a baker, living: true, shop: { sells: [bun] } }
  cooper: { name: a cooper, living: true, shop: { sells: [keg] } }`,
  });
  const ada = await guest("ada");
  expect(await ada.send("list")).toContain("#2 a keg");
  expect(await ada.send("buy #2 from cooper")).toContain("You buy a keg");
  expect(await ada.send("buy #1 from cooper")).toContain('There is no "#1" for sale');
});
