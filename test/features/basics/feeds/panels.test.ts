// What the web page's panels and menus are told, in the world that ships.
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
import { gainExperience } from "../../../../src/features/adventure/vitals/index.js";
import { openWorld } from "../../../support/world.js";

const AREAS = fileURLToPath(new URL("../../../../areas", import.meta.url));
const FEEDS = { feeds: new Set(["Room", "Char", "Comm", "Game", "Nearby"]) };

async function together(source, path) {
  const game = openWorld(source);
  const [ann, bob] = [await game.guest("ann", FEEDS), await game.guest("bob", FEEDS)];
  const { world, engine } = game;
  for (const { entity } of path ? [ann, bob] : [])
    await engine.turn(() => world.move(entity, world.find(path)));
  const shown = async (name, player = ann) => {
    await engine.settled();
    return player.outputs.flatMap(({ data = [] }) => data).findLast(([each]) => each === name)?.[1];
  };
  const give = (thing) => engine.turn(() => world.create(world.blueprint(thing), ann.entity));
  return { ...game, ann, bob, shown, give };
}

const labelsOf = (player, ospec) => player.connection.menu(ospec).items.map(({ label }) => label);

test("Here lists what is on a surface, and each door by its way as it stands now", async () => {
  const { bob, shown } = await together({
    "house.yaml": `
rooms:
  hall: { title: Hall, contents: [{ thing: shelf, contents: [pear] }], exits: { north: { to: attic, door: oak } } }
  attic: { title: Attic, exits: { south: { to: hall, door: oak } } }
doors:
  oak: { name: a door, open: true }
things:
  shelf: { name: a shelf, surface: true }
  pear: { name: a pear }
`,
  });
  await bob.send("north", "close door");
  expect((await shown("Nearby.Things")).map(({ name, ospec }) => [name, ospec])).toEqual([
    ["a shelf", "here.shelf"],
    ["a pear (on a shelf)", "here.shelf.pear"],
    ["a door (north, closed)", "here.door"],
  ]);
});

test("emotes reach Talk, a tell names the other player, and a player's menu begins one", async () => {
  const { ann, bob, shown } = await together();
  await bob.send("emote hums.");
  expect(await shown("Comm.Channel.Text")).toEqual({ channel: "emote", talker: "Bob", text: "* Bob hums." });
  await ann.send("tell bob psst");
  expect((await shown("Comm.Channel.Text")).partner).toBe("Bob");
  expect((await shown("Comm.Channel.Text", bob)).partner).toBe("Ann");
  expect(ann.connection.menu("bob").items).toContainEqual({
    label: "Tell…",
    command: "tell bob ",
    isDraft: true,
  });
});

test("a locked door offers Unlock to one who holds a key, and Pick to no one who cannot", async () => {
  const { ann, give } = await together(AREAS, "/inn/kitchen");
  expect(labelsOf(ann, "trapdoor")).not.toContain("Unlock");
  await give("/inn/cellar-key");
  expect(labelsOf(ann, "trapdoor")).toContain("Unlock");
  expect(JSON.stringify(ann.connection.menu("trapdoor"))).not.toContain("Pick");
});

test("a shop lists what it would buy, and the sheet says where a level began", async () => {
  const { ann, engine, give, shown } = await together(AREAS, "/gone/chandlery");
  await give("/gone/torch");
  await give("/gone/gaff");
  const { buys } = await shown("Room.Shop");
  expect(buys.map(({ name }) => name)).toEqual(["a gaff"]);
  await ann.send(buys[0].command);
  await engine.turn((ctx) => gainExperience(ctx, ann.entity, 500));
  expect((await shown("Room.Shop")).buys).toEqual([]);
  expect(await shown("Char.Status")).toMatchObject({ coins: buys[0].price, thisLevel: 500, nextLevel: 2500 });
});

test("a fight in the dark is still a fight, with a foe who is not named", async () => {
  const { ann, engine, world, give, shown } = await together(AREAS, "/gone/oubliette");
  await give("/gone/torch");
  await engine.turn(() => world.create(world.blueprint("/gone/crab"), ann.entity.env));
  await ann.send("light torch", "kill crab");
  expect(await shown("Char.Status")).toMatchObject({
    isFighting: true,
    foe: { name: "a crab" },
    enemypct: expect.any(Number),
    tnlpct: expect.any(Number),
  });
  await ann.send("extinguish torch");
  const { isFighting, foe } = await shown("Char.Status");
  expect([isFighting, foe]).toEqual([true, null]);
});

test("a move or an offer brings the panel back from another board", async () => {
  const { ann, bob, shown } = await together(AREAS, "/games/contrary-room");
  await ann.send("play slate.c:0");
  await bob.send("play slate.c:3");
  await ann.send("play slate.c:1", "look quilt");
  expect((await shown("Game.State")).ospec).toBe("here.quilt");
  await bob.send("play slate.c:7");
  expect((await shown("Game.State")).ospec).toBe("here.slate");
  await ann.send("look quilt");
  await bob.send("draw");
  expect((await shown("Game.State")).actions.map(({ kind }) => kind)).toContain("accept");
  await ann.send("decline", "play slate.c:2");
  expect(await ann.send("look slate.rules")).toMatch(/played to lose.*$/);
  expect(await bob.send("scores")).toContain("Tic-tac-toe (misere)");
});

test("one who has joined a table can look at another, and the computer leaves an invited friend a seat", async () => {
  const { ann, bob, shown } = await together(AREAS, "/games/card-room");
  await ann.send("play card table against bob", "look barrel");
  expect((await shown("Game.State")).name).toBe("a barrel");
  await ann.send("play card table against easy computer");
  await bob.send("accept");
  const { state, seats } = await shown("Game.State", bob);
  expect([state, seats.map(({ computer }) => computer)]).toEqual(["playing", [false, true, true, false]]);
});
