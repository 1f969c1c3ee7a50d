import { expect, test } from "vitest";
import { markAnswered } from "../../../../src/commands/unanswered.js";
import { searched } from "../../../../src/features/basics/exploration/search.js";
import { grammarOf } from "../../../../src/parser/grammar.js";
import { openWorld } from "../../../support/world.js";

const FARM = {
  "farm.yaml": `
title: The Farm
credits: Written for these tests.
start: kitchen
help:
  bread: { ids: [baking], text: Knead it until it sighs. }
rooms:
  kitchen:
    title: The Kitchen
    description: Warm.
    details: { calendar: { description: Last year's., text: Market on Friday. } }
    exits: { east: yard, up: attic, north: { to: barn, hidden: true } }
    contents: [hat, spade, pie, tea, pump, stool, table, letter, tin]
  yard: { title: The Yard, description: Mud., exits: { west: kitchen, southeast: field, north: barn } }
  field: { title: The Field, description: Turnips., exits: { northwest: yard } }
  barn: { title: The Barn, description: Hay., exits: { south: yard } }
  attic: { title: The Attic, description: Dust., exits: { down: kitchen } }
things:
  hat: { name: a hat, description: Straw., wearable: true }
  spade: { name: a spade, description: Sharp., wieldable: true }
  pie: { name: a pie, description: Golden., edible: Gooseberry!, container: { open: true }, contents: [ring] }
  ring: { name: a ring, description: Tin., wearable: true }
  tea: { name: some tea, ids: [tea], description: Stewed., drinkable: true }
  pump: { name: a pump, description: Iron., drinkable: true, fixed: true }
  stool: { name: a stool, description: Three legs., seat: true }
  table: { name: a table, description: Scrubbed., surface: true, fixed: true }
  letter: { name: a letter, description: Creased., text: Come home. }
  tin: { name: a tin, description: Dented., container: { open: false } }
`,
};

test.each([
  [["wear hat"], "You take a hat.\nYou put on a hat."],
  [["get hat", "put on hat", "i"], "You are carrying:\n  a hat (worn)"],
  [["wear hat", "wear hat"], "You are already wearing the hat."],
  [["wear hat", "drop hat"], "You are wearing the hat; remove it first."],
  [["wear hat", "take off hat"], "You take off a hat."],
  [["wear hat", "take hat off", "drop hat"], "You drop a hat."],
  [["get hat", "remove hat"], "You are not wearing or wielding the hat."],
  [["wear spade"], "The spade is not something to wear."],
  [["wield spade", "remove spade"], "You stop using a spade."],
  [["put hat in pie", "close pie", "wear pie.hat"], "The pie is closed."],
  [["eat pie"], "You eat a pie.\nGooseberry!"],
  [["eat pie", "get ring"], "You take a ring."],
  [["eat hat"], "The hat is not something to eat."],
  [["drink tea", "drink tea"], /^You see no "tea" here/],
  [["drink from pump", "drink pump"], "You drink from the pump."],
  [["read letter"], "Come home."],
  [["read calendar"], "Market on Friday."],
  [["read hat"], "A hat\nStraw."],
  [["sit on stool"], "You sit down on the stool."],
  [["sit on stool", "sit stool"], "You are already sitting there."],
  [["sit on hat"], "The hat is not something to sit on."],
  [["sit", "get up"], "You stand up."],
  [["sit", "e", "w", "stand"], "You are already standing."],
  [["put hat on table"], "You put a hat on a table."],
  [["put hat on table", "look"], /On the table you see a hat\./],
  [["put hat on table", "take hat off table"], "You take a hat."],
  [["look in pie"], /It is holding:\n {2}a ring/],
  [["look in tin"], "The tin is closed."],
  [["search"], "You search about.\nYou find nothing new."],
  [["search tin"], "The tin is closed."],
  [["look under table"], "You search the table.\nYou find nothing new."],
  [["pull pump"], "Nothing happens."],
  [["climb"], /^The Attic/],
  [["climb the stool"], "Nothing happens."],
  [["in"], "You can't go in without saying which way: east or up."],
  [["go to the yard"], `You can't go that way: there is no exit "yard". Try "exits".`],
  [["e", "go to the kitchen"], /^The Kitchen/],
  [["get hat", "throw hat into pie"], "You put a hat in a pie."],
  [["bread please"], 'There is no command "bread". Try "help bread".'],
  [["again"], "There is no command to repeat yet."],
  [["get hat", "g"], "You already have the hat."],
  [
    ["e", "w", "exits"],
    "The obvious exits are east and up.\n  east: The Yard\n  up: somewhere you have not been",
  ],
  [["credits"], /^The Farm: Written for these tests\./],
  [["help baking"], "Knead it until it sighs."],
  [["help search knead"], "Help that mentions that: bread"],
  [["help take"], /^get: /],
  [["help take off"], /^remove: /],
  [["help opsec"], 'There is no help on "opsec". Did you mean "ospec"?'],
  [["help goto"], /^There is no help/],
])("%j", async (lines, reply) => {
  const got = await (await openWorld(FARM).guest("ann")).send(...lines);
  if (typeof reply === "string") expect(got).toBe(reply);
  else expect(got).toMatch(reply);
});

test("examine leaves the context alone, and others see only what is worn or wielded", async () => {
  const { guest } = openWorld(FARM);
  const [ann, ben] = [await guest("ann"), await guest("ben")];
  await ann.send("wear hat", "get spade", "sit on stool");
  expect(await ben.send("x ann")).toMatch(/Ann is sitting on the stool\.\nAnn has:\n {2}a hat \(worn\)$/);
  expect(ben.prompt).toBe("here> ");
  expect(await ben.send("get stool")).toBe("Someone is sitting on the stool.");
});

test("a listener can answer a search", async () => {
  const { guest, engine } = openWorld(FARM);
  engine.install({ name: "find", setup: (api) => api.on(searched, (_, { actor }) => markAnswered(actor)) });
  expect(await (await guest("ann")).send("search")).toBe("You search about.");
});

test("followers come along once, even in a ring, until they stop or are given the slip", async () => {
  const { guest } = openWorld(FARM);
  const [ann, ben] = [await guest("ann"), await guest("ben")];
  const rooms = () => [ann, ben].map(({ entity }) => entity.env.name);
  await ann.send("follow ben");
  await ben.send("follow ann");
  await ann.send("east");
  expect(ben.heard()).toMatch(/^Ann goes east\.\nYou follow Ann\.\nThe Yard/);
  await ann.send("quietly west");
  expect(rooms()).toEqual(["The Kitchen", "The Yard"]);
  await ben.send("west", "unfollow");
  await ann.send("up");
  expect(rooms()).toEqual(["The Attic", "The Kitchen"]);
});

test("the map shows only rooms that were visited, and is sentences for a screen reader", async () => {
  const { guest } = openWorld(FARM);
  const [ann, ben] = [await guest("ann"), await guest("ben", { screenReader: true })];
  expect((await ann.send("e", "se", "nw", "map")).split("\n")).toEqual([
    "       ?",
    "       |",
    "  [1]-[@]",
    "         \\",
    "          [2]",
    "",
    "@  The Yard",
    "1  The Kitchen (also up)",
    "2  The Field",
    "?  Not yet explored",
  ]);
  expect(await ben.send("e", "map")).toBe(
    "You are in The Yard. Not yet explored from there: southeast, north.\nThe Kitchen: go west. Not yet explored from there: up.",
  );
});

test("every verb has help", async () => {
  const { admin, world } = openWorld(FARM);
  const ann = await admin("ann");
  for (const { verb } of grammarOf(world).commands)
    expect(await ann.send(`help ${verb}`)).toContain(`${verb}: `);
});

test("a follower who is stopped does not read that they followed", async () => {
  const { guest } = openWorld({
    "t.yaml": `start: hall
rooms:
  hall:
    title: Hall
    exits: { east: yard }
    contents: [pass]
    rules: [{ on: leave, unless: { has: pass }, refuse: No pass. }]
  yard: { title: Yard }
things: { pass: { name: a pass } }`,
  });
  const [ann, ben] = [await guest("ann"), await guest("ben")];
  await ann.send("get pass");
  await ben.send("follow ann");
  await ann.send("east");
  await ben.connection.idle();
  expect(ben.heard()).toBe("Ann goes east.\nNo pass.");
});
