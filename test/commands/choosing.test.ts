import { expect, test } from "vitest";
import { spawn } from "../../src/world/stock.js";
import { openWorld } from "../support/world.js";

async function inTheShed() {
  const yard = openWorld();
  const [ann, ben] = [await yard.guest("ann"), await yard.guest("ben")];
  await ben.send("north");
  await ann.send("north");
  return { ...yard, ann, ben };
}

test.each([
  [["get nail"], "You take a nail."],
  [["get all.nail"], "You take three nails."],
  [["get nails"], "You take three nails."],
  [["get all of the nails"], "You take three nails."],
  [["get 2 nails"], "You take two nails."],
  [["get five nails"], "You take three nails.\nThere are only three nails to choose from."],
  [["get 0 nails"], /^You see no "0 nails" here/],
  [["get chart no.2"], "You take a chart."],
  [["get last bead"], "You take a blue bead."],
  [["get the blue one"], "You take a blue bead."],
  [["get satchel's chart"], "You take a chart."],
  [["get key", "open the safe with the key"], "You unlock the safe with a key.\nYou open the safe."],
  [["get key off the floor", "put key on the floor"], "You drop a key."],
  [["look my key"], 'You are carrying no "key".'],
  [["look satchel.crate"], 'You see no "satchel.crate" here.'],
  [["look crate.kye"], "The crate is closed."],
  [["look satchel.kye"], 'You see no "satchel.kye" here.'],
  [["go back"], /^A Porch/],
  [["open hatch", "go through the hatch"], /^The Cellar/],
  [["south", "look at the vane on the barn"], "A tin cockerel."],
  [["get bead", "", "#2"], "You take a blue bead."],
  [["get bead", "neither"], "Never mind, then."],
  [["get key,cup", "give all to ben except key"], "You give a cup to Ben."],
  [["get all from satchel except purse, chart"], "That leaves nothing."],
  [["get nail", "put all in cup except nail"], "That leaves nothing."],
  [["get satchel", "drop the penny from the purse"], "You drop a penny."],
  [["get penny from purse in satchel"], "You take a penny."],
  [["get key", "open safe", "unlock it"], "You unlock the safe with a key."],
  [["put nail in cup", "close it"], "You close the cup."],
  [["get key", "look ben", "give it to him"], "You give a key to Ben."],
  [["get key", "use key on safe"], "You unlock the safe with a key."],
  [["south", "look quilt.(barn,barn.vane)"], "A red barn.\nA tin cockerel."],
  [["s -q"], /^A Porch/],
  [["socials"], /^Socials: .*applaud/],
  [["get key and cup"], "You take a key and a cup."],
  [["get key,unicorn"], 'You take a key.\nYou see no "unicorn" here.'],
  [["get satchel.(chart,purse)"], "You take a chart and a purse."],
  [["get knife", "drop knife"], "You drop a pruning knife."],
  [["get blue"], "You take a blue bead."],
  [["get green bead"], 'You see no "green bead" here.'],
  [["open crate", "get opal"], "You take an opal."],
  [["get chart satchel"], "You take a chart."],
  [["get chart out of the satchel"], "You take a chart."],
  [["get opal crate"], "The crate is closed."],
  [["get key from satchel"], 'You see no "key" in the satchel.'],
  [["get all from cup"], "There is nothing in the cup."],
  [["get all from satchel except purse"], "You take a chart."],
  [["get nail", "drop nail"], "You drop a nail."],
  [["get 2 nails", "drop second nail"], "You drop a nail."],
  [["get nail", "get second nail", "get second nail"], "There is only one nail to choose from."],
  [["get second bead"], "You take a blue bead."],
  [["get key", "get key"], "You already have the key."],
  [["drop key"], "You are not carrying the key."],
  [["drop all"], "You are carrying nothing."],
  [["get key,cup", "look satchel", "drop all"], "You drop a key and a cup."],
  [["get key,cup", "drop everything but the key"], "You drop a cup."],
  [["get key,cup", "drop all except kye"], 'You see no "kye" here. Did you mean "key"?'],
  [["get red bead", "put bead in satchel"], "You put a red bead in a satchel."],
  [["put red bead satchel"], "You put a red bead in a satchel."],
  [["put nails in cup"], "You put a nail in a cup.\nThere is not enough room in the cup."],
  [["get red bead", "give red bead ben"], "You give a red bead to Ben."],
  [["get red bead", "give ben red bead"], "You give a red bead to Ben."],
  [["get key", "drop it"], "You drop a key."],
  [["get nails", "drop them"], "You drop three nails."],
  [["drop it"], 'It is not clear what "it" means just now.'],
  [["get nail", "look my nail"], "A nail\nSlightly bent."],
  [["look d"], "Steps lead into the dark.\nThe hatch (down) is closed."],
  [["look e"], "You can't go east from here."],
  [["open d"], "You open the hatch."],
  [["open south"], "The way south has no door."],
  [["get bead"], "Which do you mean: 1) a red bead or 2) a blue bead?"],
  [["get bead", "1"], "You take a red bead."],
  [["get bead", "2"], "You take a blue bead."],
  [["get bead", "the blue one"], "You take a blue bead."],
  [["get bead", "red bead"], "You take a red bead."],
  [["get bead", "both"], "You take a red bead and a blue bead."],
  [["get bead", "3", "second"], "You take a blue bead."],
  [["get bead", "get key"], "You take a key."],
  [["get bead", "get key", "1"], /no command "1"/],
  [["get blue bead", "get bead"], "You take a red bead."],
  [["south", "look vane"], "A tin cockerel."],
  [["south", "get quilt"], "The quilt is fixed in place."],
  [["south", "eat quilt"], "The quilt is not something to eat."],
  [["south", "put pear in quilt"], "The quilt cannot hold things."],
  [["south", "east", "look noughts-and-crosses board"], /Chalk on slate/],
])("%j", async (lines, reply) => {
  const got = await (await inTheShed()).ann.send(...lines);
  if (typeof reply === "string") expect(got).toBe(reply);
  else expect(got).toMatch(reply);
});

test("get all ignores the context, and says once why each of the rest stayed", async () => {
  const { ann } = await inTheShed();
  expect((await ann.send("look satchel", "get all except nail")).split("\n")).toEqual([
    "You take a satchel, a crate, a bottle, a key, a red bead, a blue bead, a cup and a pruning knife.",
    "The safe is fixed in place.",
    "The vice is fixed in place.",
  ]);
});

test("an answer means the very thing that was listed, even if another has gone", async () => {
  const { ann, ben } = await inTheShed();
  await ann.send("get bead");
  await ben.send("get red bead");
  expect(await ann.send("1")).toBe("That is no longer here.");
  expect(ann.entity.contents.size).toBe(0);
});

test.each([
  [["look satchel", "look purse", "look penny"], "here.satchel.purse.penny"],
  [["look satchel.purse.penny", "look chart"], "here.satchel.chart"],
  [["look satchel", "look unicorn"], "here.satchel"],
  [["look satchel", "get chart"], "here.satchel"],
  [["look satchel", "look"], "here"],
  [["look satchel", "south"], "here"],
  [["look penny"], "here.satchel.purse.penny"],
  [["look bead", "blue"], "here.blue bead"],
  [["get key", "look key"], "me.key"],
  [["look key", "get key"], "here"],
  [["look key,cup"], "(here.key,here.cup)"],
  [["context satchel", "context purse", "context .."], "here.satchel"],
  [["context unicorn"], "here"],
  [["context users"], "users"],
  [["context -c"], ""],
])("after %j the context is %s", async (lines, context) => {
  const { ann } = await inTheShed();
  await ann.send(...lines);
  expect(ann.prompt).toBe(`${context}> `);
});

const ODDMENTS = {
  "attic.yaml": `
start: attic
rooms:
  attic: { title: The Attic, description: Dim., contents: [ship, letter, coat, ticket, cafe, apple, tin, gates] }
things:
  ship: { name: a ship in a bottle, ids: [ship in a bottle, ship], description: Tiny. }
  letter: { name: a letter from home, description: Long. }
  coat: { name: a coat (blue), ids: [coat], description: Wool. }
  ticket: { name: "ticket #5", ids: [ticket], description: Pink. }
  cafe: { name: a Straße café sign, ids: [sign], description: Enamel. }
  apple: { name: an apple, description: Green. }
  needle: { name: a needle, description: Fine., hidden: true }
  tin: { name: a tin, description: Flat., container: { open: true, capacity: 1 }, contents: [needle] }
  gates: { name: some gates, description: Rusty., fixed: true }
`,
};

test.each(["the ship in a bottle", "letter from home", "coat (blue)", "ticket #5", "strasse cafe", "apple"])(
  "%s names the same thing for every verb, even to a player called Apple",
  async (phrase) => {
    const apple = await openWorld(ODDMENTS).guest("apple");
    expect(await apple.send(`get ${phrase}`)).toMatch(/^You take/);
    expect(await apple.send(`get ${phrase}`)).toMatch(/^You already have/);
    expect(await apple.send(`drop ${phrase}`)).toMatch(/^You drop/);
    expect(await apple.send(`put ${phrase} in tin`)).toMatch(/^You put/);
  },
);

test("a plural name takes a plural verb", async () => {
  expect(await (await openWorld(ODDMENTS).guest("ann")).send("get gates")).toBe(
    "The gates are fixed in place.",
  );
});

test("context shows what is left of it after someone else has acted", async () => {
  const { ann, ben } = await inTheShed();
  await ann.send("look ben");
  await ben.send("south");
  expect(await ann.send("context")).toBe("Your context is here.");
});

test("all the readings of a line share one limit of work", async () => {
  const { ann } = await inTheShed();
  expect(await ann.send(`get all ${"but x ".repeat(600)}`)).toMatch(/^You see no "x but x/);
  expect(await ann.send(`put ${"x,y but ".repeat(15)}${"z ".repeat(10)}${"q,".repeat(1500)}q`)).toMatch(
    /^You see no|too much work/,
  );
});

test("a closed bag in hand is the reason, though an open one like it lies on the floor", async () => {
  const { ann, engine, world } = await inTheShed();
  await ann.send("get satchel", "close satchel");
  await engine.turn(() => spawn(world, world.blueprint("/yard/satchel"), ann.entity.env));
  expect(await ann.send("drop satchel.purse.penny")).toBe("The satchel is closed.");
});

test("a word that only joins the words of a name is never suggested", async () => {
  const { guest } = openWorld({
    "a.yaml": "rooms: { r: { title: R, contents: salt } }\nthings: { salt: { name: salt and pepper } }",
  });
  expect(await (await guest("ada")).send("get wand")).toBe('You see no "wand" here.');
});

test("a reason is given once, whether it was foreseen or arose as things were moved", async () => {
  const { guest } = openWorld({
    "a.yaml": `rooms: { r: { title: R, contents: [cup, pea, pea, brick] } }
things: { cup: { name: a cup, container: { capacity: 1 } }, pea: { name: a pea }, brick: { name: a brick, weight: 5 } }`,
  });
  expect(await (await guest("ada")).send("put peas, brick in cup")).toBe(
    "You put a pea in a cup.\nThere is not enough room in the cup.",
  );
});
