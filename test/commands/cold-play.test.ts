// What newcomers type in the shipped world before they have read anything.
import { expect, test } from "vitest";
import { openWorld } from "../support/world.js";

const FORM = "n; n; w; ask tarn about moon";
const SHORE = "n; n; n; e; wear waders; w; n";

test.each([
  ["look out of the window", "Rain, roofs"],
  ["where am i", "The Taproom"],
  ["sit by the fire", "You sit down."],
  ["up; lie down on the bed", "You sit down on the bed."],
  ["take painting", "screwed to the wall"],
  ["read primer; hint", "Lesson 1 of 8"],
  ["read primer; stop tutorial; get all", "You leave the primer where it is."],
  ["n; take glove", "waiting for its other half"],
  ["get backpack; n; n; throw coin in fountain", "Plink."],
  [`${FORM}; look up moon in ledger`, "Gloves, 412."],
  [`${FORM}; hint`, "chapel window"],
  [`${SHORE}; dig`, "pen lids"],
  ["n; n; go to market; buy fish", "Give me one coin"],
  ["n; n; e; buy a herring from agnes", "Give me one coin"],
  ["n; n; push door; where is the moon", "It wore out"],
  ["n; n; e; go to the inn", "The Taproom"],
  ["n; n; get in fountain", "You can't go into the fountain."],
  ["up; get out of bed", "You are already standing."],
  ["get backpack; n; n; e; hand the coin over to agnes", "slaps a herring"],
  ["get backpack; n; n; e; hand coin over", "slaps a herring"],
  ["hello", "You greet the company."],
  ["save", "no need to save"],
  ["go up the stairs", "The Attic"],
  ["go upstairs", "The Attic"],
  ["climb the stairs; climb down the stairs", "The Taproom"],
  ["climb up the painting", "Nothing happens."],
  ["get backpack; remove coin from pouch", "You take a coin."],
  ["get backpack; wear it; eq", "a backpack"],
  ["get backpack; look at my inventory", "a backpack"],
  ["get backpack; empty backpack", "You take a pouch."],
  ["get backpack; empty out the pouch", "You take a coin."],
  ["get backpack; close pouch; empty pouch", "The pouch is closed."],
  ["get the backpack, then go north", "Mislaid Lane"],
  ["n and then back then pick up backpack", "You take a backpack."],
  ["up; leave", "The Taproom"],
  ["go outside", "Mislaid Lane"],
  ["n; go outside", "You can't go out without saying which way: north, east, south or west."],
  ["n; back", "The Taproom"],
  ["back", "You can't go back from here."],
  ["go to the snug", `You can't go that way: there is no exit "snug".`],
  ["n; n; get a coin out of the fountain", "You fish out a coin."],
  [`${FORM}; sign form`, "filled it in for you"],
  [`${FORM}; fill in the form`, "filled it in for you"],
  [`${FORM}; thank you tarn`, "You thank Miss Tarn."],
  [`${FORM}; tell tarn about moon`, "You ask Miss Tarn about moon."],
  ["get backpack; n; n; e; pay agnes; smell herring", "no need to go out of your way"],
  ["n; n; e; e; look window; look captain; look at his hand", "pushing an iron key"],
  [`${SHORE}; get a couple of pebbles`, "You take two pebbles."],
  [`${SHORE}; get pebble; throw it at the wall`, "You drop a pebble."],
  [`${SHORE}; n; go to the rock pools; go to the wreck; open door; enter the cabin`, "The Captain's Cabin"],
])("%s", async (lines, reply) => {
  const ada = await openWorld("areas").guest("ada");
  expect(await ada.send(...lines.split("; "))).toContain(reply);
});

test.each(["load catapult with moon", "use moon on catapult"])(
  "after `%s` and firing, the world knows",
  async (line) => {
    const { builder, wait } = openWorld("areas");
    const ada = await builder("ada");
    expect(await ada.send("goto /light/gallery", "clone moon", line)).toContain("sinks deep");
    expect(await ada.send("aim catapult at hook")).toContain("aimed at the hook already");
    expect(await ada.send("fire catapult")).toContain("THUNG");
    await wait(7000);
    expect(ada.heard()).toContain("You have hung the moon.");
    expect(await ada.send("hint")).not.toContain("needs a new moon");
    expect(await ada.send("goto /inn/taproom")).not.toContain("New here?");
    expect(await ada.send("n", "look up")).toContain("The moon hangs there");
    expect(await ada.send("s", "w", "ask oake about moon")).toContain("Lovely job");
  },
);

test("completion offers what is deep in a bag, a word as it is shown, and a topic", async () => {
  const ada = await openWorld("areas").guest("ada");
  const offered = (line) => ada.connection.complete(line).candidates;
  await ada.send("get backpack");
  expect(offered("drop co")).toEqual(["coin"]);
  expect(offered("look tic")).toEqual(["tic-tac-toe"]);
  await ada.send("2n", "w");
  expect(offered("ask tarn about m")).toEqual(["moon"]);
});
