import fc from "fast-check";
import { expect, test } from "vitest";
import { Namer } from "../../../../src/features/basics/explain/shortest.js";
import { addressOf, expandObjects, MATCH_DETAIL } from "../../../../src/index.js";
import { matchOf } from "../../../../src/ospec/match.js";
import { everythingSeen } from "../../../../src/world/sight.js";
import { openWorld } from "../../../support/world.js";

async function inShed() {
  const mud = openWorld();
  const ada = await mud.guest("Ada");
  await ada.send("north");
  return { ...mud, ada };
}

test.each([
  [[], "penny", "A penny, in the purse: satchel.purse.penny"],
  [["look satchel"], "is the penny", "A penny, in the purse: purse.penny"],
  [[], "bead", "A red bead: bead 1\nA blue bead: bead 2"],
  [["get key"], "key", "A key, which you carry: key"],
  [["get nail"], "my nail", "A nail, which you carry: me.nail"],
  [[], "hatch", "A hatch: door"],
  [["south"], "vane", "The vane of the barn of the quilt of this room: quilt.barn.vane"],
  [[], "me", "You: me"],
])("after %j, where %s", async (lines, words, reply) => {
  const { ada } = await inShed();
  expect(await ada.send(...lines, `where ${words}`)).toBe(reply);
});

test("the shortest ospec names just its thing, wherever things and the context are", async () => {
  const name = fc.constantFrom(
    "nail",
    "2.nail",
    "red bead",
    "blue bead",
    "satchel",
    "purse",
    "penny",
    "cup",
    "chart",
  );
  const line = fc.oneof(
    fc.tuple(fc.constantFrom("get", "drop", "look"), name).map((words) => words.join(" ")),
    fc.tuple(name, fc.constantFrom("satchel", "purse", "cup")).map(([a, b]) => `put ${a} in ${b}`),
    fc.constantFrom("context -c", "context me", "look nail,purse", "open crate"),
  );
  const property = fc.asyncProperty(fc.array(line, { minLength: 5, maxLength: 15 }), async (lines) => {
    const { ada } = await inShed();
    await ada.send(...lines);
    const who = ada.entity;
    for (const thing of everythingSeen(who, who.env)) {
      const ospec = new Namer(who).shortest(matchOf(thing, "", "name"));
      const found = expandObjects(ospec, who, "(here,me)", MATCH_DETAIL);
      expect(
        found.map(({ target }) => target.path),
        ospec,
      ).toEqual([thing.path]);
      expect(ospec.length).toBeLessThanOrEqual(addressOf(who, thing).length);
    }
  });
  await fc.assert(property, { seed: 5, numRuns: 30 });
});

test.each([
  [["get nail", "put nail in satchel", "look satchel"], "here.nail", "look"],
  [["get 2 nails", "context -c"], "me.nail", "drop"],
])("after %j, verbs count the ordinals of where %s as it does", async (lines, words, verb) => {
  for (const rank of [0, 1]) {
    const { ada } = await inShed();
    const listed = (await ada.send(...lines, `where ${words}`)).split("\n");
    const meant = expandObjects(words, ada.entity, "")[rank].target;
    await ada.send(`${verb} ${listed[rank].split(": ")[1]}`);
    expect(ada.outputs.at(-1).refused).toBeFalsy();
    expect(await ada.send("where it")).toBe(await ada.send(`where ${addressOf(ada.entity, meant)}`));
  }
});

test("explain shows each attempt and each pool, and changes nothing", async () => {
  const { ada } = await inShed();
  expect((await ada.send("look satchel.purse", "explain bottle.cork")).split("\n")).toEqual([
    "Attempt 1, after here.satchel.purse: a purse",
    "  bottle: nothing",
    "Attempt 2, after here.satchel: a satchel",
    "  bottle: nothing",
    "Attempt 3, after here: this room",
    "  bottle: a bottle",
    "  cork: a cork",
    "It names a cork.",
  ]);
  expect(ada.prompt).toBe("here.satchel.purse> ");
  expect(await ada.send("explain (key,nail).e")).toContain("Together: a key and three nails\n  e: this room");
  expect(await ada.send("look", "explain penny")).toContain("a looser search finds a penny");
  expect(await ada.send("explain a..b")).toContain("column 3");
});

test("why names the check and the object at fault, until a command succeeds", async () => {
  const { ada } = await inShed();
  const reply = await ada.send("get bottle.cork", "why");
  expect(reply).toBe(
    'Your last command was refused by the check "reachable" (closed): The bottle is closed.\nAt fault is a bottle: bottle',
  );
  expect(await ada.send("why")).toBe(reply);
  expect(await ada.send("get key", "why")).toBe("Your last command was not refused.");
});

test("why does not name an object that has gone from sight", async () => {
  const { ada, guest } = await inShed();
  const bob = await guest("Bob");
  await ada.send("get bottle.cork");
  await bob.send("north", "get bottle");
  expect(await ada.send("why")).not.toContain("At fault");
});

test.each([
  ["crate.opal", "opal"],
  ["opal", "opal"],
  ["switch", "switch"],
  ["bob.pear", "pear"],
  ["users.bob.pear", "pear"],
  ["users.bob.e.basket", "basket"],
  ["/yard/basket", "basket"],
])("nothing tells the unseen %s from what does not exist", async (ospec, name) => {
  const { ada, guest } = await inShed();
  await (await guest("Bob")).send("get pear");
  for (const lines of [["where X"], ["explain X"], ["explain --root= X"], ["get X", "why"]]) {
    const ask = (words) => ada.send(...lines.map((line) => line.replace("X", words)));
    expect((await ask(ospec)).replaceAll(name, "zzzzzz")).toBe(await ask(ospec.replace(name, "zzzzzz")));
  }
});

test("pools leave out what is hidden, and where another player is", async () => {
  const { ada, guest, builder } = await inShed();
  await guest("Bob");
  expect(await ada.send("explain --root= users.e")).not.toMatch(/porch/i);
  expect(await ada.send("where users.bob")).toBe("Bob: users.bob");
  expect(await ada.send("where all")).not.toContain("switch");
  expect(await (await builder("Cy")).send("north", "where switch")).toContain("/yard/switch#");
});
