import { expect, test } from "vitest";
import { spans } from "../../src/text/markup.js";
import { defineCommand, defineModule, needs, one } from "../../src/unstable.js";
import { openWorld } from "../support/world.js";

const house = ({ chest = "", idol = "", wants = "cup" } = {}) => ({
  "house.yaml": `
start: hall
rooms:
  hall:
    title: The Hall
    description: 'Try "read note" or "north". "Get out," says a sign. Not "frobnicate idol", nor "fine words".'
    exits: { north: { to: cellar, door: hatch }, east: { to: cellar, hidden: true } }
    details: { sign: Rude., crack: { description: Thin., hidden: true } }
    contents: [chest, bag, cup, hat, note, idol, keeper, key, gem, bench]
  cellar: { title: The Cellar, dark: true, exits: { south: { to: hall, door: hatch } }, contents: [crate] }
doors:
  hatch: { name: a hatch }
things:
  chest: { name: a chest, fixed: true, container: { open: false${chest} } }
  crate: { name: a crate, container: { open: true } }
  bag: { name: a bag, container: { open: true } }
  cup: { name: a cup }
  key: { name: a key }
  gem: { name: a gem, hidden: true }
  bench: { name: a bench, fixed: true, seat: true }
  hat: { name: a hat, wearable: true }
  note: { name: a note, text: Hello. }
  keeper: { name: a keeper, living: true, accepts: [${wants}] }
  idol: { name: an idol, rules: [{ on: use, verb: frobnicate, do: { tell: It hums. } }${idol}] }
`,
});
const labels = (items) => items.map(({ label }) => label);
const commands = (items) =>
  items.flatMap((item) => (item.items ? commands(item.items) : (!item.isDraft && item.command) || []));
const THINGS = [
  "here",
  "me",
  ..."chest bag cup hat note idol keeper key hatch sign bench".split(" ").map((name) => `here.${name}`),
];

test("a menu lists what can be done now, with the command for each", async () => {
  const ada = await openWorld(house()).guest("ada");
  const menu = (ospec) => ada.connection.menu(ospec);
  expect(menu("here.hat").title).toBe("A hat");
  expect(labels(menu("here.hat").items)).toEqual(
    expect.arrayContaining(["Look", "Take", "Wear", "Put in…", "More…"]),
  );
  expect(labels(menu("here.cup").items)).not.toEqual(expect.arrayContaining(["Wear"]));
  await ada.send("get hat", "wear hat", "get cup");
  expect(commands(menu("me.hat").items)).toContain("remove me.hat");
  expect(commands(menu("me.hat").items)).not.toContain("get me.hat");
  expect(commands(menu("me.cup").items)).toEqual(
    expect.arrayContaining(["put me.cup in here.bag", "give me.cup to here.keeper"]),
  );
  expect(commands(menu("me.cup").items)).not.toContain("put me.cup in here.chest");
  expect(menu("here.keeper").items.find(({ label }) => label === "Give to the keeper…").items).toContainEqual(
    { label: "A cup", command: "give me.cup to here.keeper" },
  );
  expect(menu("here").items.find(({ label }) => label === "Details…").items).toEqual([
    { label: "Sign", ospec: "here.sign" },
  ]);
});

test("whatever a menu offers is understood, and refused only for a secret", async () => {
  const { guest, engine } = openWorld(house());
  const ada = await guest("ada");
  let state = 7;
  const pick = (list) => {
    state = (state * 48271) % 2147483647;
    return list[state % list.length];
  };
  const causes = new Set();
  for (let n = 0; n < 300; n++) {
    const ospec = pick(THINGS);
    const menu = ada.connection.menu(ospec) ?? ada.connection.menu(ospec.replace("here", "me"));
    const command = menu && pick(commands(menu.items.filter(({ label }) => label !== "Socials…")));
    if (!command || /^(?:un)?lock|sign$/.test(command)) continue;
    const text = await ada.send(command);
    causes.add(
      ada.outputs.at(-1).refused && !/does not want|nothing in|is empty/.test(text)
        ? `${command}: ${text}`
        : "done",
    );
  }
  expect([...causes]).toEqual(["done"]);
  expect(engine.playerCount).toBe(1);
});

test("menus are the same whatever the world's secrets are", async () => {
  const menus = async (secrets) => {
    const ada = await openWorld(house(secrets)).guest("ada");
    await ada.send("get key, cup");
    return [...THINGS, "me.key", "me.cup", "here.gem", "here.crack"].map((ospec) =>
      ada.connection.menu(ospec),
    );
  };
  const plain = await menus();
  expect(
    await menus({
      chest: ", locked: true, key: key",
      idol: ", { on: take, refuse: It bites. }",
      wants: "key",
    }),
  ).toEqual(plain);
  expect(plain.slice(-2)).toEqual([undefined, undefined]);
  expect(JSON.stringify(plain)).not.toMatch(/frobnicate|gem|crack/);
});

test("Unlock comes to the top once a thing has been found locked", async () => {
  const ada = await openWorld(house({ chest: ", locked: true, key: key" })).guest("ada");
  expect(labels(ada.connection.menu("here.chest").items)).not.toContain("Unlock");
  await ada.send("open chest");
  expect(labels(ada.connection.menu("here.chest").items)).toContain("Unlock");
});

test("in the dark, no menu or feed tells of the room", async () => {
  const ada = await openWorld(house()).guest("ada", { feeds: new Set(["Room", "Nearby"]) });
  await ada.send("get cup", "open hatch");
  ada.outputs.length = 0;
  await ada.send("north");
  for (const ospec of ["here", "here.crate", "crate", "here.hatch", "/house/hall", "((("])
    expect(ada.connection.menu(ospec)).toBeUndefined();
  expect(commands(ada.connection.menu("me.cup").items)).toContain("drop me.cup");
  expect(JSON.stringify([ada.connection.menu("me.cup"), ada.outputs])).not.toMatch(/crate|cellar|hatch/i);
  await ada.send("south");
  const [, map] = ada.outputs.at(-1).data.find(([name]) => name === "Nearby.Map");
  expect(map.rooms).toEqual([
    { num: expect.any(Number), name: "The Hall", exits: [{ name: "north", door: "open" }] },
  ]);
});

test("a module's verb appears by itself, and a builder's is only drafted", async () => {
  const { guest, builder, engine } = openWorld(house());
  const args = {
    thing: one(
      needs(
        "shiny",
        ({ name }) => name === "a cup",
        () => "It is dull.",
      ),
    ),
  };
  const polish = defineCommand({ verb: "polish", summary: "Polish.", args, perform() {} });
  engine.install(defineModule({ name: "polish", setup: (api) => api.verb(polish) }));
  const [ada, bo] = [await guest("ada"), await builder("bo")];
  expect(ada.connection.menu("here.cup").items).toContainEqual({
    label: "Polish",
    command: "polish here.cup",
  });
  expect(JSON.stringify(ada.connection.menu("here.hat"))).not.toMatch(/polish|destroy/);
  expect(bo.connection.menu("here.hat").items.at(-1).items).toContainEqual({
    label: "Destroy",
    command: "destroy here.hat",
    isDraft: true,
  });
});

test("commands that the world quotes are links, and what players say is not", async () => {
  const { guest } = openWorld(house());
  const [ada, bo] = [await guest("ada", { links: true }), await guest("bo")];
  const links = () =>
    spans(ada.outputs.at(-1).text)
      .filter(({ text, command }) => text === command)
      .map(({ text }) => text);
  await ada.send("look");
  expect(links()).toEqual(["read note", "north"]);
  await ada.send("help get");
  expect(links()).toContain("get all");
  for (const line of ["say drop all", 'emote says "quit"', 'chat "drop all"', "tell ada quit"]) {
    await bo.send(line);
    expect([ada.heard().length > 0, links()]).toEqual([true, []]);
  }
});
