// A line does what the player meant by it, and nothing that they did not ask for.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { defineModule, expandObjects } from "../../src/sdk.js";
import { openWorld } from "../support/world.js";

const HALL = {
  "t.yaml": `
start: hall
rooms:
  hall:
    title: Hall
    contents: [board, crate, gull, umbrella, pebble, bag, bag, ore, ore, notice, hat, bin, { thing: bin, contents: [gem] }]
things:
  board: { name: a board, fixed: true, game: { type: tictactoe }, rules: [{ on: play, unless: { has: pebble }, refuse: Not today. }] }
  crate: { name: a crate, container: { open: true }, contents: [ore] }
  bag: { name: a bag, container: { open: true } }
  bin: { name: a bin, fixed: true, container: { open: true, closable: false } }
  ore: { name: an ore }
  gem: { name: a gem }
  hat: { name: a hat, wearable: true }
  gull: { name: a gull, living: true }
  umbrella: { name: an umbrella }
  pebble: { name: a pebble }
  notice: { name: a notice, description: Outer., fixed: true, details: { notice: Inner., pin: Rusty. } }
`,
};

const NOT_THROWN = "You think better of throwing the pebble. To put it down, drop it.";

test.each([
  ["get pebble; throw pebble at gull", NOT_THROWN],
  ["get pebble; hurl pebble at gull", NOT_THROWN],
  ["get pebble; toss the pebble to the gull", NOT_THROWN],
  ["get pebble; throw pebble away", "You drop a pebble."],
  ["get all bin", "You take a gem."],
  ["get gem from bin", "You take a gem."],
  ["get all from first bin", "There is nothing in the bin."],
  ["get bag; close all", "You close the crate.\nYou close the bag.\nYou close the bag."],
  ["get bag; close bags", "You close the bag.\nYou close the bag."],
  ["get bag; look crate; close all but crate", "You close the bag.\nYou close the bag."],
  ["get crate; get here.ore; look crate; drop ore", "(from the crate)\nYou drop an ore."],
  ["get crate; get here.ore; look crate; give ore to gull", expect.stringMatching(/^\(from the crate\)/)],
  ["get crate; get here.ore; look crate; drop crate.ore", "You drop an ore."],
  ["get crate; look crate; drop ore", "You drop an ore."],
  ["look notice; look notice", "A notice\nOuter."],
  ["look notice; look pin; x notice", "A notice\nOuter."],
  ["look notice; look notice.notice", "Inner."],
  ["get bag; holler; drop bag", "You drop a bag."],
  ["holler; look at this mess", 'You shout, "look at this mess"'],
  ["holler; hello", 'You shout, "hello"'],
  ["get bag; wear hat; eq", "You are using:\n  a hat, worn"],
  ["get all but umbrella", expect.not.stringContaining("gull")],
  ["get gull", "The gull would not care to be carried."],
  ["play 4", "Not today."],
  ["play board.b2", "Not today."],
  ["get pebble; play board against me; drop pebble; play 4", expect.stringContaining("You play X")],
])("%s", async (lines, reply) => {
  const ada = await openWorld(HALL).guest("ada");
  expect(await ada.send(...lines.split("; "))).toEqual(reply);
});

test.each([
  ["cast missile at crab", "You cast magic missile."],
  ["class cleric; progress ada set experience 90000; cast 'protection from evil'", "You cast protection."],
  ["clone wand; use wand crab", "You wave"],
  ["clone wand; use wand at crab", "You wave"],
])("%s", async (lines, reply) => {
  const ada = await openWorld({
    "ruleset.yaml": readFileSync("areas/ruleset.yaml", "utf8"),
    "t.yaml": `
start: hall
rooms: { hall: { title: Hall, contents: [crab] } }
things:
  crab: { name: a crab, living: true, stats: { level: 5 } }
  wand: { name: a wand, magic: { kind: wand, spells: [magic missile] } }
`,
  }).builder("ada");
  expect(
    await ada.send(...(lines.startsWith("class") ? [] : ["class mage"]), ...lines.split("; ")),
  ).toContain(reply);
});

test("what was bought is `it`", async () => {
  const ada = await openWorld("areas").builder("ada");
  await ada.send("goto /gone/chandlery", "progress ada set coins 500", "buy oilskin");
  expect(await ada.send("wear it")).toContain("You put on an oilskin");
});

test("a module can name a blueprint for a player, among what they can see", async () => {
  const ada = await openWorld(HALL).guest("ada");
  const count = (ospec) => expandObjects(ospec, ada.entity, "").length;
  await ada.send("get ore", "get crate");
  expect([count("me./t/ore"), count("me.**./t/ore")]).toEqual([1, 2]);
  await ada.send("close crate");
  expect(count("me.**./t/ore")).toBe(1);
  expect(await ada.send("drop me./t/ore")).toContain("You see no");
});

test.each([
  ["put all except (ore,hat) in crate", "You put a pebble in a crate."],
  [
    "put ore,pebble in crate; look crate.(all except ore)",
    "A pebble\nYou see nothing unusual about the pebble.",
  ],
])("%s", async (lines, reply) => {
  const ada = await openWorld(HALL).guest("ada");
  expect(await ada.send("get ore,hat,pebble", ...lines.split("; "))).toBe(reply);
});

test("a module's term needs nothing in front", async () => {
  const isMate = ({ name }) => name !== "Cy";
  const guild = defineModule({
    name: "guild",
    setup: (api) =>
      api.term({
        name: "guildmates",
        first: ({ world, who }) => world.users().filter((each) => each !== who && isMate(each)),
        apply: () => [],
      }),
  });
  const { guest, engine } = openWorld(HALL);
  engine.install(guild);
  const [ada, ben, cy] = [await guest("ada"), await guest("ben"), await guest("cy")];
  expect(await ada.send("x guildmates")).toContain("Ben");
  await ada.send("tell guildmates hi");
  expect([ben.heard(), cy.heard()]).toEqual([
    expect.stringContaining('"hi"'),
    expect.not.stringContaining("hi"),
  ]);
});

test.each([
  ["drop all but torch[lit]", "You drop a torch and a cup."],
  ["drop all except torch[lit]", "You drop a torch and a cup."],
  ["drop all but the lit torch", "You drop a torch and a cup."],
  ["drop all but torch[lit] and cup", "You drop a torch."],
  ["drop torch[not lit] and cup", "You drop a torch and a cup."],
  ["drop all[not lit] but cup", "You drop a torch."],
  ["light torch; drop all but torch[lit]", "You drop a cup."],
  ["drop all but trch[lit]", expect.stringContaining("You see no")],
  ["drop all but lit trch", expect.stringContaining("You see no")],
  ["drop all but torch[litt]", expect.stringContaining('no property "litt"')],
])("%s", async (lines, reply) => {
  const ada = await openWorld({
    "t.yaml": `rooms: { hut: { title: Hut, contents: [torch, cup] } }
things: { torch: { name: a torch, light: { lit: false } }, cup: { name: a cup } }`,
  }).guest("ada");
  expect(await ada.send("get all", ...lines.split("; "))).toEqual(reply);
});
