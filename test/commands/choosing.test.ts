import { expect, test } from "vitest";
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
  [["look e"], "There is no exit to the east."],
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
  [["south", "get quilt"], "The quilt is part of this place."],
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
    "The dog would not care to be carried.",
    "Ben would not care to be carried.",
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
