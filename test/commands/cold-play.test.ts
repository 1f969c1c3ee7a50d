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
  ["go outside", "You can't go out without saying which way: north, east, south, west or up."],
  ["n; back", "The Taproom"],
  ["back", "You can't go back from here."],
  ["go to the snug", `You can't go that way: there is no exit "snug".`],
  ["n; n; get a coin out of the fountain", "You fish out a coin."],
  [`${FORM}; sign form`, "filled it in for you"],
  [`${FORM}; fill in the form`, "filled it in for you"],
  [`${FORM}; thank you tarn`, "You thank Miss Tarn."],
  [`${FORM}; tell tarn about moon`, 'Miss Tarn is not a player. Try "talk to tarn".'],
  ["get backpack; n; n; e; pay agnes; smell herring", "no need to go out of your way"],
  ["n; n; e; e; look window; look captain; look at his hand", "pushing an iron key"],
  [`${SHORE}; get a couple of pebbles`, "You take two pebbles."],
  [`${SHORE}; get pebble; throw it at the wall`, "You drop a pebble."],
  [`${SHORE}; n; go to the rock pools; go to the wreck; open door; enter the cabin`, "The Captain's Cabin"],
])("%s", async (lines, reply) => {
  const ada = await openWorld("areas").guest("ada");
  expect(await ada.send(...lines.split("; "))).toContain(reply);
});
