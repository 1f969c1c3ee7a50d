import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { allCopies } from "../../../src/features/adventure/instances/state.js";
import { coinsOf } from "../../../src/features/adventure/money/index.js";
import { connect, openWorld } from "../../support/world.js";

const TOWN = `start: square
money: { start: 50 }
rooms:
  square:
    title: Square
    exits: { down: /crypt/stair }
    contents: [lamp, dog, cart]
    rules:
      - { on: say, words: deliver, do: { clone: { thing: lamp, to: /crypt/stair } } }
      - { on: say, words: count, do: { tell: "{= count(/crypt/stair.lamp)} there" } }
things:
  lamp: { name: a lamp }
  dog: { name: a dog, living: true, rules: [{ on: say, words: heel, do: { run: follow $player } }] }
  cart: { name: a cart, container: { closable: false }, enterable: { moves: true } }`;

const crypt = (
  head = "instance: player",
  { more = "", tomb = "[{ thing: gem, limit: 1 }]" } = {},
) => `title: The Crypt
${head}
reset: 5m
doors: { grate: { name: a grate } }
rooms:
  stair:
    title: Stair
    exits: { up: /town/square, north: { to: tomb, door: grate } }
    rules:
      - { on: say, words: boo, do: [{ set: tomb.haunted }, { tell-area: A moan. }, { open: grate }] }
      - { on: timer, every: 30s, do: { count: me.drips } }
  tomb:
    title: Tomb
    descriptions: [{ if: me.haunted, text: It is haunted. }]
    exits: { south: { to: stair, door: grate } }
    contents: ${tomb}
${more}
things:
  gem: { name: a gem, cost: 10 }
  bat: { name: a bat, living: true, wander: { every: 5s, within: world } }`;

const open = (text = crypt(), options = {}) => openWorld({ "town.yaml": TOWN, "crypt.yaml": text }, options);
const member = (game, name, verb = "create") => connect(game.engine, `${verb} ${name} hunter22x`);
const leave = async (game, player) => {
  await player.send("quit");
  await game.wait(1);
};
async function edit(game, builder, text) {
  writeFileSync(join(game.areas, "crypt.yaml"), text);
  await builder.send("reload");
  await game.wait(1);
}

test("each player has their own rooms, doors, things and rules, and finds the way about them", async () => {
  const game = open();
  const [ada, bo] = [await game.guest("ada"), await game.guest("bo")];
  await ada.send("down");
  expect(await bo.send("down")).not.toContain("Ada");
  expect(await ada.send("say boo")).toContain("A moan.");
  expect(bo.heard()).toBe("");
  expect(await ada.send("north")).toMatch(/haunted[\s\S]*a gem/);
  expect(await bo.send("north")).toContain("closed");
  await ada.send("get gem");
  expect(await bo.send("open grate", "north")).toMatch(/^Tomb\n(?!It is haunted)[\s\S]*a gem/);
  expect(await ada.send("back")).toContain("Stair");
  await ada.send("up");
  expect(await ada.send("back")).toContain("Stair");
  expect(await ada.send("map")).toContain("Tomb");
  await ada.send("up");
  expect(await ada.send("travel tomb")).toMatch(/haunted(?![\s\S]*a gem)/);
  expect([...game.world.find("/crypt/tomb").contents].map(({ name }) => name)).toEqual(["a gem"]);
  expect(game.errors).toEqual([]);
});

test("a copy is reset by itself, keeps its characters in, and runs nothing while it is empty", async () => {
  const game = open(crypt("instance: player", { tomb: "[{ thing: gem, limit: 2 }, bat]" }));
  const [ada, bo] = [await game.guest("ada"), await game.guest("bo")];
  await bo.send("down");
  const idle = bo.entity.outermost;
  await bo.send("up");
  await ada.send("down", "say boo", "north", "get gem", "south");
  await game.wait(400_000);
  expect(await ada.send("north")).toContain("a gem");
  expect(await ada.send("south", "look")).toContain("Stair");
  expect(ada.entity.outermost.saved.flags[0][1]).toBeGreaterThan(10);
  expect(idle.saved.flags).toBeUndefined();
  expect([...game.world.instances("/crypt/bat")].map((bat) => bat.outermost.path)).not.toContain(
    "/town/square",
  );
});

test("a group shares its leader's copy, and pets and passengers come along", async () => {
  const game = open(crypt("instance: group"));
  const [ada, bo, cy] = [await game.guest("ada"), await game.guest("bo"), await game.guest("cy")];
  await bo.send("follow ada");
  await ada.send("group bo");
  await bo.send("group ada");
  await ada.send("say heel", "down");
  await game.wait(1);
  expect([...ada.entity.outermost.occupants].map(({ name }) => name)).toEqual(["Ada", "Bo", "a dog"]);
  const di = await game.guest("di");
  await di.send("enter cart");
  await cy.send("enter cart", "down");
  expect(di.entity.outermost).toBe(cy.entity.outermost);
  expect(cy.entity.outermost).not.toBe(ada.entity.outermost);
  expect(await di.send("look")).toContain("Stair");
  expect(allCopies(game.world)).toHaveLength(2);
});

test("a rule outside names its player's copy", async () => {
  const game = open();
  const [ada, bo] = [await game.guest("ada"), await game.guest("bo")];
  expect(await ada.send("say deliver", "say count")).toContain("1 there");
  expect(await bo.send("say count")).toContain("0 there");
  expect(await ada.send("down")).toContain("a lamp");
});

test("a copy ends after it has been empty for long enough, and gives back all that was brought", async () => {
  const game = open(crypt("instance: player\nlasts: 10m"));
  const before = game.world.size;
  const ada = await member(game, "ada");
  await ada.send("get lamp", "down", "drop lamp", "drop 7 coins", "open grate", "north", "get gem", "up");
  await game.wait(3_600_000);
  await ada.send("south", "up", "down", "north", "drop gem");
  await leave(game, ada);
  await game.wait(590_000);
  expect(allCopies(game.world)).toHaveLength(1);
  await game.wait(20_000);
  expect(allCopies(game.world)).toEqual([]);
  const again = await member(game, "ada", "connect");
  expect(again.arrival).toMatch(/The Crypt closed while you were away[\s\S]*a lamp[\s\S]*Square/);
  expect([...again.entity.contents].map(({ name }) => name).sort()).toEqual(["a gem", "a lamp"]);
  expect(coinsOf(again.entity)).toBe(50);
  expect(game.world.size).toBe(before + 2);
  expect(await again.send("down", "north")).toContain("closed");
});

test("a guest's copy ends with the guest, and the next guest's holds nothing of worth", async () => {
  const game = open();
  const ada = await game.guest("ada");
  await ada.send("get lamp", "down", "drop lamp");
  await leave(game, ada);
  expect(allCopies(game.world)).toEqual([]);
  const bo = await game.guest("bo");
  expect(bo.arrival).toContain("a lamp");
  await bo.send("down", "open grate", "north", "get gem");
  expect([...bo.entity.contents][0].saved.mostWorth).toBe(0);
});

test("a run of guests from one address gets only so many copies of an area in an hour", async () => {
  const town = `start: square
money: { start: 50 }
rooms: { square: { title: Square, exits: { down: /pawn/shop }, shop: { sells: [gem] } } }
things: { gem: { name: a gem, cost: 10 } }`;
  const pawn = `instance: player
rooms: { shop: { title: Pawnshop, exits: { up: /town/square }, contents: [dealer] } }
things: { dealer: { name: a dealer, living: true, shop: { buys: true, buys-at: 3, purse: 30 } } }`;
  const game = openWorld({ "town.yaml": town, "pawn.yaml": pawn }, { limits: { copiesEach: 3 } });
  const ada = await game.guest("ada", { address: "10.0.0.1" });
  const visit = async () => {
    const guest = await game.guest("visitor");
    const reply = await guest.send("buy gem", "down");
    await guest.send("sell gem", "up", "give 20 coins to ada");
    await guest.send("quit");
    await game.wait(0);
    return reply;
  };
  for (let round = 0; round < 3; round++) expect(await visit()).toContain("Pawnshop");
  expect(coinsOf(ada.entity)).toBe(110);
  await game.wait(3_000_000);
  expect(await visit()).toContain("guests have all the private places that they may");
  expect(await ada.send("down")).toContain("Pawnshop");
  await game.wait(600_000);
  expect(await visit()).toContain("Pawnshop");
});

test("copies follow edits of the file", async () => {
  const game = open();
  const [ada, bo, builder] = [await game.guest("ada"), await game.guest("bo"), await game.builder("eve")];
  await ada.send("get lamp", "down", "say boo", "north", "get gem", "drop lamp");
  await bo.send("down");
  const niche = "  niche: { title: Niche, exits: { west: stair }, contents: [gem, bat] }";
  const grown = crypt("instance: player", { tomb: "[]", more: niche }).replace(
    "up: /town",
    "east: niche, up: /town",
  );
  await edit(game, builder, grown);
  expect(await bo.send("east")).toMatch(/Niche[\s\S]*a gem/);
  expect(await ada.send("south", "east")).toMatch(/Niche(?![\s\S]*a gem)[\s\S]*a bat/);
  await edit(game, builder, grown.replaceAll("niche", "nook").replace("Niche", "Nook, was: [niche]"));
  expect(await bo.send("look")).toMatch(/Nook(?![\s\S]*Ada)/);
  await edit(
    game,
    builder,
    "instance: player\nrooms: { stair: { title: Stair, exits: { up: /town/square } } }",
  );
  expect(await ada.send("look")).toMatch(/Stair(?![\s\S]*Bo)[\s\S]*a lamp/);
  await ada.send("up");
  await edit(game, builder, "rooms: { stair: { title: Stair, exits: { up: /town/square } } }");
  expect(ada.heard()).toContain("You have back what you left there: a lamp.");
  await bo.send("up");
  await game.wait(1);
  expect(game.world.instances("/crypt/stair").size).toBe(1);
  expect(game.errors).toEqual([]);
});

test("staff list and visit copies, and build in the original", async () => {
  const game = open();
  const [ada, eve] = [await game.guest("ada"), await game.builder("eve")];
  await ada.send("down");
  const [copy] = allCopies(game.world);
  expect(await eve.send("copies ada")).toBe(
    `${copy} The Crypt: Ada's, 2 rooms, with Ada in it.\nThe world has 1 of at most 5000.`,
  );
  expect(await eve.send("copies visit 1")).toContain("There is no copy 1.");
  expect(await eve.send(`copies visit ${copy}`)).toContain("Ada");
  await eve.send("goto /crypt/tomb", "goto /crypt/stair");
  expect(eve.entity.env).toBe(ada.entity.env);
  await eve.send("up", "goto /crypt/stair", "open grate", "north");
  expect(eve.entity.env).toBe(game.world.find("/crypt/tomb"));
  expect(await eve.send(`copies end ${copy}`)).toBe(`Ada is in copy ${copy}.`);
  await ada.send("up");
  await eve.send(`copies end ${copy}`);
  expect(allCopies(game.world)).toEqual([]);
});

test("a world can start each player in their own copy", async () => {
  const game = openWorld({ "hut.yaml": "instance: player\nrooms: { hut: { title: Hut } }" });
  await game.guest("ada");
  expect((await game.guest("bo")).arrival).not.toContain("Ada");
});

test.each([
  [{ copiesEach: 0 }, "you already have 0 private places"],
  [{ guestCopies: 1 }, "guests have all the private places that they may"],
  [{ copies: 1 }, "the world has no room for another private place"],
])("past the limit %j, the step is refused", async (limits, reason) => {
  const game = open(crypt(), { limits });
  const [ada, bo] = [await game.guest("ada"), await game.guest("bo")];
  await ada.send("down");
  expect(await bo.send("down")).toContain(reason);
  expect(await bo.send("say deliver")).toContain(reason);
  expect(bo.entity.env.name).toBe("Square");
});

test("a confined area's copies stay confined, and count against its budget", async () => {
  const text = crypt("instance: player\nauthors: [mal]").replace(
    "{ open: grate }",
    "{ open: grate }, { destroy: $player.lamp }",
  );
  const game = open(text, { limits: { areaThings: 9 } });
  const [ada, bo] = [await game.guest("ada"), await game.guest("bo")];
  await ada.send("get lamp", "down", "say boo");
  expect(await ada.send("north")).toContain("haunted");
  expect(await ada.send("inventory")).toContain("a lamp");
  expect(await bo.send("down")).toContain("no room for another copy of itself");
  expect(game.world.census.of("/crypt")).toBe(8);
});

test("a script in a copy finds that copy's rooms and characters", async () => {
  const script =
    "%door% 2 east room 1\\n%door% 2 east flags a\\n%at% 2 %load% obj 3\\n%purge% bat\\n%teleport% %actor% 2";
  const game = open(`instance: player
lasts: 1s
triggers: { 1: { for: room, when: [command], argument: pray, script: "${script}" } }
rooms:
  stair: { title: Stair, exits: { up: /town/square, north: cell-1 } }
  cell-1: { title: Cell, attach: [1], contents: [bat] }
  tomb-2: { title: Tomb, exits: { up: /town/square } }
things: { gem-3: { name: a gem }, bat: { name: a bat, living: true } }`);
  const [ada, bo] = [await game.guest("ada"), await game.guest("bo")];
  await bo.send("down", "north");
  const { size } = game.world;
  expect(await ada.send("down", "north", "pray", "look")).toMatch(/^Tomb[\s\S]*east[\s\S]*a gem/);
  expect(await ada.send("east")).not.toMatch(/bat|Bo/);
  expect(await bo.send("look")).toContain("a bat");
  expect(game.world.find("/crypt/tomb-2").contents.size).toBe(0);
  await ada.send("pray", "up");
  await game.wait(2000);
  expect(game.world.size).toBe(size);
});
