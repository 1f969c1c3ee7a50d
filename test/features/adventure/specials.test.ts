import { expect, test } from "vitest";
import { coinsOf } from "../../../src/features/adventure/money/index.js";
import { checkAreas } from "../../../src/host/read-areas.js";
import { connect, folderOf } from "../../support/world.js";
import { openArena, RULESET } from "./arena.js";

/** The arena, and a town that starts in a square with these contents. */
const town = (contents, things = "", more = "") =>
  openArena({
    "arena.yaml": `start: square
rooms:
  square:
    title: Square
    contents: [${contents}]
    exits: { north: hall, south: chasm, east: tip, west: { to: hall, door: panel, secret: true } }
  hall: { title: Hall, exits: { south: square }, shop: { sells: [pup] } }
  chasm: { title: Chasm, deadly: true }
  tip: { title: Tip, dump: true, exits: { west: square } }
doors:
  panel: { name: a panel }
things:
  pup: { name: a pup, living: true, stats: {}, cost: 30, coins: 500 }
  gem: { name: a gem, cost: 90 }
  peel: { name: a peel }
  bin: { name: a bin, fixed: true, container: { open: true } }
  rat: { name: a rat, living: true, stats: { hp: 1, damage: 0, alignment: -50 }, contents: [gem] }
  ${things}
${more}`,
  });
const who = (name, keys) =>
  `${name}: { name: a ${name}, living: true, stats: { level: 30, hp: 9000, damage: 0 }, ${keys} }`;

test("a guard admits only its classes", async () => {
  const ada = await town("porter", who("porter", "guards: [{ exit: n, admits: mage }]")).player("ada");
  expect(await ada.send("north")).toBe("The porter bars your way. Only the mage class may pass.");
  expect(await ada.send("class mage", "north")).toContain("Hall");
});

test("a janitor takes litter, and a scavenger what is worth most", async () => {
  const { player, until } = town(
    "{ thing: bin, contents: [gem, peel] }, sweep, crow",
    `${who("sweep", "habits: janitor")}\n  ${who("crow", "habits: scavenger")}`,
  );
  const ada = await player("ada");
  await ada.send("get all from bin", "drop all");
  const read = await until(ada, /peel.*gem|gem.*peel/s, 400);
  expect(read).toContain("The sweep takes a peel.");
  expect(read).toContain("The crow takes a gem.");
});

test("a corpse is eaten, and what was in it stays", async () => {
  const { player, until } = town("rat, cur", who("cur", "habits: eats-corpses"));
  const ada = await player("ada");
  await ada.send("kill rat");
  expect(await until(ada, /devours/)).toContain("The cur devours the corpse of a rat.");
  expect(await ada.send("get gem")).toBe("You take a gem.");
});

test("a thief's gain is a player's loss", async () => {
  const { player, wait, world } = town("dip", who("dip", "habits: thief"));
  const ada = await player("ada", 1000);
  await wait(600_000);
  const [dip] = world.instances("/arena/dip");
  const left = Number(/\d+/.exec(await ada.send("coins")));
  expect(left).toBeLessThan(1000);
  expect(coinsOf(dip)).toBe(1000 - left);
});

test("a watchman takes the better side, and enemies are attacked", async () => {
  const nun = "nun: { name: a nun, living: true, stats: { hp: 9000, damage: 0, alignment: 500 } }";
  const { player, until } = town(
    "nun, watchman, cat, rat",
    [nun, who("watchman", "habits: keeps-peace"), who("cat", "enemies: rat")].join("\n  "),
  );
  const ada = await player("ada");
  expect(await until(ada, /attacks/)).toContain("The cat attacks the rat!");
  await ada.send("kill nun");
  expect(await until(ada, /watchman attacks/)).toContain("The watchman attacks you!");
});

test("a healer tends the young, and breath needs no words", async () => {
  const { player, until } = town(
    "monk, asp",
    `${who("monk", "tends: { spells: bless, up-to-level: 3 }")}\n  ${who("asp", "powers: fire breath")}`,
  );
  const ada = await player("ada");
  await until(ada, /murmurs/);
  expect(await ada.send("score")).toContain("blessed");
  await ada.send("kill asp");
  expect(await until(ada, /You are dead/, 30)).toMatch(/fire|flame/i);
});

test("a patrol sets out at its hour, and ends at its post", async () => {
  const hours = Array.from({ length: 24 }, (_, hour) => `{ hour: ${hour}, steps: [say All is well, north] }`);
  const { player, until } = town("reeve", who("reeve", `patrol: [${hours}]`));
  expect(await until(await player("ada"), /appears/)).toMatch(/All is well.*goes north.*appears/s);
});

test("a pet follows, obeys, and leaves and returns with its owner", async () => {
  const { player, engine, world } = town("");
  let ada = await player("ada", 100);
  await ada.send("register correct horse");
  expect(await ada.send("north", "buy pup")).toContain("The pup will follow you");
  expect(await ada.send("buy pup")).toContain("one pet is enough");
  await ada.send("south");
  expect(await ada.send("order pup to say woof")).toContain("woof");
  await ada.send("quit");
  const [pup] = world.instances("/arena/pup");
  expect(pup.env.isPlayer).toBe(true);
  ada = await connect(engine, "connect ada correct horse");
  await ada.send("east");
  expect(await ada.send("look")).toMatch(/Tip.*pup/s);
});

test("two pets cannot be bought in one command", async () => {
  const { player, world } = town("");
  const ada = await player("ada", 100);
  expect(await ada.send("north", "buy pup and pup")).toBe("Pets are sold one at a time.");
  expect([coinsOf(ada.entity), world.instances("/arena/pup").size]).toEqual([100, 0]);
});

test("a death trap kills, and leaves the corpse within reach", async () => {
  const ada = await town("gem").player("ada");
  expect(await ada.send("get gem", "south")).toContain("You are dead.");
  expect(await ada.send("loot")).toContain("You take a gem");
});

test("a dump pays for what it swallows", async () => {
  const ada = await town("gem").player("ada");
  expect(await ada.send("get gem", "east", "drop gem")).toContain("You are given 9 coins");
  expect(await ada.send("look")).not.toContain("gem");
});

test("a dump pays nothing for a confined area's things, whose cost an author sets", async () => {
  const { player } = openArena({
    "arena.yaml": "start: /den/mint\nrooms: { tip: { title: Tip, dump: true } }",
    "den.yaml": `authors: [bo]
rooms: { mint: { title: Mint, exits: { east: /arena/tip }, contents: [ingot] } }
things: { ingot: { name: an ingot, cost: 500 } }`,
  });
  const ada = await player("ada");
  expect(await ada.send("get ingot", "east", "drop ingot")).toContain("The heap swallows the ingot.");
  expect(coinsOf(ada.entity)).toBe(0);
});

test("a secret door is unlisted until it is found or used", async () => {
  const { player } = town("");
  const [ada, bo] = [await player("ada"), await player("bo")];
  expect(ada.arrival + (await ada.send("exits"))).not.toMatch(/west|panel/);
  expect(await ada.send("search")).toContain("You find a secret way (west), by the panel.");
  expect(await ada.send("look")).toContain("The panel is closed (west).");
  expect(await bo.send("look")).not.toMatch(/west|panel/);
  expect(await bo.send("open panel", "west")).toContain("Hall");
});

test("a keeper sells what it was placed with, once", async () => {
  const ada = await town(
    "{ thing: pedlar, contents: [{ thing: gem, for-sale: true }] }",
    who("pedlar", "shop: { buys: true }"),
  ).player("ada", 200);
  expect(await ada.send("buy gem")).toContain("for 90 coins");
  expect(await ada.send("list")).toBe("The pedlar has nothing for sale.");
});

test("an area's socials reword the shipped ones, and take no verb's word", async () => {
  const socials =
    'socials: { wave: { self: { you: You fan yourself. } }, look: { alone: No. }, bob: { alone: "{actor} {bob|bobs}." } }';
  const ada = await town("", "", socials).player("ada");
  expect(await ada.send("wave ada")).toBe("You fan yourself.");
  expect(await ada.send("wave")).toBe("You wave.");
  expect(await ada.send("bob")).toBe("You bob.");
  expect(await ada.send("look")).toContain("Square");
  expect(await ada.send("socials")).toMatch(/bob, .*wave/);
});

const QUESTS = `quests:
  rats: { title: Rats, giver: reeve, goal: kill, target: rat, count: 2, next: gems, reward: { coins: 5, points: 3 } }
  gems: { title: Gems, giver: reeve, goal: deliver, target: gem, after: rats, next: walk, reward: { thing: peel } }
  walk: { title: Walk, giver: reeve, goal: reach, target: hall, within: 1m, penalty: 1, repeatable: true }
  hoard: { title: Hoard, giver: reeve, goal: find, target: gem, count: 2 }`;

test("quests are joined, counted, paid and chained", async () => {
  const { player, until, wait } = town("reeve, rat, rat", who("reeve", ""), QUESTS);
  const ada = await player("ada");
  expect(await ada.send("quest join gems")).toBe('Do the quest "Rats" first.');
  await ada.send("quest join 1");
  const kill = async () => (await ada.send("kill rat")) + (await until(ada, /is dead/, 20));
  expect(await kill()).toContain("Rats: 1 of 2.");
  expect(await kill()).toContain('You are given 3 quest points and 5 coins.\nYou take on the quest "Gems".');
  expect(await ada.send("get gem from 1.corpse", "give gem to reeve")).toContain("You are given a peel.");
  await wait(61_000);
  expect(ada.heard()).toContain("has run out");
  expect(await ada.send("quest join rats")).toBe("You have done that quest.");
  expect(await ada.send("quest join walk", "quest leave")).toContain("costs you 1 quest point");
  expect(await ada.send("quest join walk", "north")).toContain('You have completed the quest "Walk".');
  expect(await ada.send("quest history")).toContain("3 quests, and have 2 quest points");
});

test("taking one thing twice does not count as two", async () => {
  const ada = await town("reeve, gem", who("reeve", ""), QUESTS).player("ada");
  await ada.send("quest join hoard", "get gem", "drop gem", "get gem");
  expect(await ada.send("quest")).toBe("Hoard: 1 of 2.");
});

test("check finds what names nothing", async () => {
  const area = `rooms: { a: { title: A, contents: [b], shop: { buys: true } } }
things: { b: { name: a b, living: true, powers: fyre, guards: [{ exit: up, admits: bard }] } }
quests: { q: { title: Q, giver: b, goal: reach, target: nowhere, next: r } }`;
  const { problems } = await checkAreas(folderOf({ "a.yaml": area, "ruleset.yaml": RULESET }));
  const said = problems.map(({ message }) => message).join("\n");
  for (const word of ["fyre", "bard", "nowhere", "no quest /a/r", "A room only sells"])
    expect(said).toContain(word);
});
