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
  ["read primer; hint", "Lesson 1 of 9"],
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
  [`${SHORE}; get pebble; throw it at the wall`, "You think better of throwing"],
  [`${SHORE}; n; go to the rock pools; go to the wreck; open door; enter the cabin`, "The Captain's Cabin"],
  ["whats in the backpack", "a pouch"],
  ["warm my hands by the fire", "You steam gently."],
  ["nroth; yes", "Mislaid Lane"],
  ["nroth; look; yes", "Nothing is waiting for your answer."],
  ["n; keep going", "The Square"],
  ["n; keep going north", "The Square"],
  ["n; take one of the gloves", "waiting for its other half"],
  ["n; w; take two buns; eat one", "currant bun"],
  ["n; w; take bun; take another", "You take a currant bun."],
  ["get backpack; drop coin; get my coin back", "You take a coin."],
  ["drop my coin", 'You are carrying no "coin".'],
  ["read primer; look primer.harbour.boat.cat; pet the cat", "glued down"],
  ["n; n; what does the signpost say?", "WEST, the Lost Property Office"],
  ["n; n; e; read caption", "DO NOT SERVE THIS BIRD."],
  ["n; n; e; what do you sell?", "one coin"],
  ["n; n; e; any herring?", "one coin"],
  ["get backpack; n; n; e; pay agnes; drop ring", 'You see no "ring" here.'],
  ["n; n; e; e; look window; look at the little captain", "over his shoulder"],
  ["n; n; e; e; look window; look at the tall captain", 'You see no "tall captain" here.'],
  ["n; n; e; e; look window; what is the captain doing", "over his shoulder"],
  ["n; n; e; e; look window; look closer", "Stained glass."],
  ["n; n; e; e; s; climb the yew tree", "first branch"],
  ["n; n; e; e; s; dig", "somewhere safe"],
  ["n; n; n; untie rope", "The knots have set."],
  [`${FORM}; where is the chapel?`, "east of the market"],
  [`${SHORE}; n; e; look under the collar of the red buoy`, "an iron key"],
  [`${SHORE}; n; e; check the green one`, "painted a face"],
  [`${SHORE}; n; follow the causeway`, "The Causeway"],
  [`${SHORE}; n; n; n; climb tower`, "Try the bell."],
  [`${SHORE}; n; n; n; climb up the rope ladder`, "You see no"],
  [`${SHORE}; n; n; n; ring bell; climb up the rope ladder`, "The Keeper's Parlour"],
  [`${SHORE}; n; n; n; ring bell; climb tower`, "The Keeper's Parlour"],
  ["n; n; w; ask her about the captain", "You ask Miss Tarn about the captain."],
  ["n; n; e; talk to agnes; w; w; ask her about moon", "It wore out"],
  ["ask her about moon", 'It is not clear what "her" means'],
  ["get backpack; n; n; e; hand over the coin", "slaps a herring"],
  ["get backpack; n; n; e; pass the coin", "slaps a herring"],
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
    expect(await ada.send("hint")).toContain("on its way up");
    await wait(7000);
    expect(ada.heard()).toContain("You have hung the moon.");
    expect(await ada.send("hint")).not.toContain("needs a new moon");
    expect(await ada.send("goto /inn/taproom")).not.toContain("New here?");
    expect(await ada.send("n", "look up")).toContain("The moon hangs there");
    expect(await ada.send("s", "w", "ask oake about moon")).toContain("Lovely job");
  },
);

test("on the moon, the view and the deckchair answer, and an exit's name is a verb", async () => {
  const ada = await openWorld("areas").builder("ada");
  await ada.send("goto /light/moon-top");
  expect(await ada.send("admire the view")).toContain("Everything that anyone ever missed");
  expect(await ada.send("relax in the deckchair")).toContain("You sit down");
  expect(await ada.send("stand", "slide down")).toContain("The Taproom");
});

test("`him` is not guessed among two, nor for a player, nor once it has meant someone here", async () => {
  const world = openWorld("areas");
  const ada = await world.guest("ada");
  const ben = await world.guest("ben");
  const unclear = 'It is not clear what "him" means';
  expect(await ada.send("look at him")).toContain(unclear);
  await ada.send("n", "n", "w");
  await ben.send("n", "n", "w");
  expect(await ada.send("look at him")).toContain(unclear);
  await ada.send("look at ben");
  await ben.send("e");
  expect(await ada.send("ask him about moon")).not.toContain("Tarn");
});

test("completion offers what is deep in a bag, a word as it is shown, and a topic", async () => {
  const ada = await openWorld("areas").guest("ada");
  const offered = (line) => ada.connection.complete(line).candidates;
  await ada.send("get backpack");
  expect(offered("drop co")).toEqual(["coin"]);
  expect(offered("look tic")).toEqual(["tic-tac-toe"]);
  await ada.send("2n", "w");
  expect(offered("ask tarn about m")).toEqual(["moon"]);
});

async function onTheIsland() {
  const ada = await openWorld("areas").builder("ada");
  await ada.send("goto /gone/ferry");
  expect(await ada.send("sail to the island")).toContain("The Jetty");
  return ada;
}

test.each([
  ["I want to be a warrior", "Your class is now warrior."],
  ["become mage", "Your class is now mage."],
  ["how am i doing", "hit points"],
  ["w; how much money do i have", "30 coins"],
  ["w; how much is the gaff?", "150 coins. The sharp kind."],
  ["w; what do you sell?", "Mr Oakum sells:"],
  ["w; buy boathook and 2 torches; coins", "2 coins"],
  ["w; buy torch and gaff; coins", "30 coins"],
  ["w; buy boathook; wield hook", "You wield a boathook."],
  ["e; any bounties?", "Bad pennies"],
])("on the island, %s", async (lines, reply) => {
  const ada = await onTheIsland();
  const all = lines.split("; ");
  await ada.send("look", ...all.slice(0, -1));
  expect(await ada.send(all.at(-1))).toContain(reply);
});

test.each([
  ["give the ticket", 'no "ticket"'],
  ["give a ticket", 'no "ticket"'],
  ["give my ticket", 'ticket"'],
  ["give the pink ticket", 'no "pink'],
  ["put the ticket", 'no "ticket"'],
  ["n; n; w; give the ticket", 'no "ticket"'],
  ["n; n; w; give the registrar the ticket", 'no "ticket"'],
  ["whisper the secret", 'no "secret"'],
  ["tell the cat", "Name a player"],
  ["get backpack; n; n; e; give agnes the coin", "slaps a herring"],
])("an article is no thing or person: %s", async (lines, reply) => {
  const ada = await openWorld("areas").guest("ada");
  const answer = await ada.send(...lines.split("; "));
  expect(answer).toContain(reply);
  expect(answer).not.toMatch(/"(?:the|a|my)"/);
});

test("the keeper admires the moon", async () => {
  const ada = await openWorld("areas").builder("ada");
  expect(await ada.send("goto /light/parlour", "clone moon", "show moon to keeper")).toContain("a beauty");
});

test("the island's hint gives one step at a time, from the jetty to the end", async () => {
  const ada = await onTheIsland();
  const steps = [
    ["look", 'There, "talk to bight"'],
    ["e; talk to bight", "class warrior"],
    ["class warrior", "buy boathook"],
    ["clone /gone/boathook", "kill crab"],
    ["progress ada set experience 600", "search heap"],
    ["goto /gone/heap; search heap", "talk to intention"],
    ["w; talk to intention; 2; 2; 2", "sweep bunny"],
    ["goto /gone/sofa; clone broom; use broom on bunny", "kill plot"],
    ["clone /gone/thread", "give thread to bight"],
    ["goto /gone/hut; give thread to bight", "mention the pencil"],
    ["talk to bight; 3; 1; 3", "give letter to tarn"],
    ["goto /office/counter; give letter to tarn; e; w; talk to tarn; 1; 1", "Take the ferry from the quay"],
    ["goto /gone/hut; talk to bight; 2", "no more to ask"],
  ];
  for (const [lines, wanted] of steps) {
    await ada.send(...lines.split("; "));
    const hint = await ada.send("hint");
    expect(steps.map(([, each]) => each).filter((each) => hint.includes(each))).toEqual([wanted]);
  }
});
