import { expect, test } from "vitest";
import { coinsOf } from "../../../../src/index.js";
import { openArena, RULESET } from "../arena.js";

const HOUR = 3_600_000;

/** A market with a keeper who buys anything and sells `sells`. Ada has 100 coins, and is from another address. */
async function market({ contents = "", things = "", sells = "", quests = "", start = 0 }) {
  const arena = openArena({
    "ruleset.yaml": RULESET.replace("money: true", `money: { start: ${start} }`),
    "arena.yaml": `start: market
reset: 1m
rooms:
  market: { title: Market, exits: { north: lane, east: dump }, contents: [keeper, ${contents}] }
  lane: { title: Lane, exits: { south: market } }
  dump: { title: Dump, dump: true, exits: { west: market } }
things:
  keeper: { name: a keeper, living: true, shop: { buys: true, sells: [${sells}] } }
  gem: { name: a gem, cost: 200 }
  ${things}
quests: { ${quests} }`,
  });
  const ada = await arena.player("ada", 100, { address: "10.0.0.1" });
  const repeat = async (...lines) => {
    for (let round = 0; round < 5; round++) await ada.send(...lines);
    return coinsOf(ada.entity);
  };
  /** A guest types these lines and leaves. Returns the last reply. */
  const visit = async (...lines) => {
    const guest = await arena.guest("visitor");
    const reply = await guest.send(...lines);
    await guest.send("quit");
    await arena.engine.settled();
    return reply;
  };
  return { ...arena, ada, repeat, visit };
}

test("only a player's first copy of a personal thing is paid for", async () => {
  const { repeat, player } = await market({
    contents: "cup",
    things: "cup: { name: a cup, cost: 40, personal: true }",
  });
  expect(await repeat("get cup", "sell cup")).toBe(120);
  expect(await repeat("drop cup", "get cup", "east", "drop cup", "west")).toBe(120);
  expect(await (await player("bo")).send("get cup", "sell cup")).toContain("for 20 coins");
});

test("a personal pile of coins pays each player once", async () => {
  const things = "alms: { name: some alms, coins: 30, personal: true }";
  expect(await (await market({ contents: "alms", things })).repeat("get alms")).toBe(130);
});

test("what comes in a personal thing does not pile up", async () => {
  const things = "pie: { name: a pie, personal: true, edible: true, container: true, contents: [gem] }";
  const { ada, repeat, world } = await market({ contents: "pie", things });
  expect(await ada.send("eat pie")).toBe("Pick up the pie first.");
  await repeat("get pie", "eat pie");
  expect(ada.entity.contents.size).toBe(2);
  await repeat("drop all", "get pie", "eat pie");
  expect(world.instances("/arena/gem").size).toBe(2);
});

test("a ware and what comes in it never fetch more than their price, and a fair kit sells as usual", async () => {
  const { ada, repeat, give } = await market({
    sells: "box, kit",
    things: `box: { name: a box, cost: 10, container: true, contents: [gem] }
  kit: { name: a kit, cost: 200, container: true, contents: [gem] }`,
  });
  expect(await repeat("buy box", "sell box.gem", "drop box")).toBe(95);
  await give("ada", "coins = 200");
  expect(await ada.send("buy kit", "sell kit.gem")).toContain("for 100 coins");
});

test("guests from one address hand over one start an hour, and one who registers gets theirs", async () => {
  const { ada, visit, guest, wait } = await market({ start: 50 });
  await visit("look");
  for (let round = 0; round < 5; round++) await visit("give 50 coins to ada");
  expect(coinsOf(ada.entity)).toBe(150);
  expect(await (await guest("far", { address: "10.0.0.2" })).send("coins")).toBe("You have 50 coins.");
  const bo = await guest("bo");
  expect(bo.arrival).toContain("You start 50 coins short");
  expect(await bo.send("register correct-horse-battery", "coins")).toBe("You have 50 coins.");
  await wait(HOUR);
  expect(await visit("coins")).toBe("You have 50 coins.");
});

test("a quest's coins go to one of a run of guests", async () => {
  const quests = "walk: { title: Walk, giver: keeper, goal: reach, target: lane, reward: { coins: 9 } }";
  const { visit } = await market({ quests });
  expect(await visit("quest join 1", "north")).toContain("You are given 9 coins.");
  expect(await visit("quest join 1", "north", "coins")).toBe("You have 0 coins.");
});

test.each([
  ["true", 600_000, "10 minutes"],
  ["30s", 30_000, "30 seconds"],
])("a find quest with repeatable: %s waits", async (repeatable, milliseconds, words) => {
  const { ada, repeat, wait } = await market({
    contents: "gem",
    quests: `seek: { title: Seek, giver: keeper, goal: find, target: gem, repeatable: ${repeatable}, reward: { coins: 9 } }`,
  });
  expect(await repeat("quest join 1", "get gem", "drop gem")).toBe(109);
  expect(await ada.send("quest join 1")).toBe(`You can do that quest again in ${words}.`);
  await wait(milliseconds);
  expect(await repeat("quest join 1", "get gem", "drop gem")).toBe(118);
});

test("a delivery is repeated at once with what was found, but not with what was bought", async () => {
  const { ada, repeat } = await market({
    contents: "{ thing: bun, count: 2 }",
    sells: "bun",
    things: "bun: { name: a bun, cost: 1 }",
    quests:
      "feed: { title: Feed, giver: keeper, goal: deliver, target: bun, repeatable: true, reward: { coins: 9 } }",
  });
  for (const _ of [1, 2]) await ada.send("quest join 1", "get 1.bun", "give bun to keeper");
  expect(coinsOf(ada.entity)).toBe(118);
  expect(await repeat("quest join 1", "buy bun", "give bun to keeper")).toBe(118 + 9 - 5);
});

test("joining a find quest counts what is carried", async () => {
  const { ada } = await market({
    contents: "{ thing: gem, count: 2 }",
    quests: "seek: { title: Seek, giver: keeper, goal: find, target: gem, count: 2 }",
  });
  expect(await ada.send("get 1.gem", "quest join 1", "quest")).toBe("Seek: 1 of 2.");
  expect(await ada.send("quest leave", "get here.gem", "quest join 1")).toContain("You have completed");
});

test("a thing that goes home and is sold comes back from the shop, and is never doubled", async () => {
  const things = "crown: { name: a crown, cost: 40, goes-home: true }";
  const { ada, wait, world, engine } = await market({ contents: "crown", things });
  await ada.send("get crown", "sell crown");
  await engine.turn(() => world.users().map((user) => world.move(user, world.find("/arena/lane"))));
  await wait(130_000);
  expect([...world.instances("/arena/crown")].map(({ env }) => env.name)).toEqual(["Market"]);
});

test("what a player has a rule restock is worth something once a minute", async () => {
  const things = "lever: { name: a lever, fixed: true, rules: [{ on: use, do: { restock: here } }] }";
  const { repeat, wait } = await market({ contents: "lever, gem", things });
  const round = ["get here.gem", "sell 1.gem", "east", "drop all", "west"];
  expect(await repeat(...round, "pull lever")).toBe(300);
  await wait(61_000);
  expect(await repeat("pull lever", ...round)).toBe(400);
});
