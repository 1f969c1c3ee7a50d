import { expect, test } from "vitest";
import { expandObjects, LIMIT_ONE, OspecError } from "../../src/index.js";
import { openWorld } from "../support/world.js";

const AREA = {
  "t.yaml": `start: hall
rooms:
  hall:
    title: Hall
    exits: { north: cell, east: { to: attic, hidden: true } }
    contents: [anvil, stone, pebble, sign, notice, plaque, cat, { thing: chest, contents: [gem] }, { thing: bag, contents: [coin, { thing: purse, contents: [coin] }] }]
  cell: { title: Cell, details: { exits: There are none. } }
  attic: { title: Attic, exits: { down: hall } }
things:
  anvil: { name: an anvil, weight: 50, fixed: true }
  stone: { name: a grey stone, weight: 5 }
  pebble: { name: a small stone, weight: 2 }
  sign: { name: "a sign [faded]" }
  notice: { name: "an old notice [very faded]" }
  plaque: { name: a plaque, ids: [all except dogs] }
  cat: { name: a cat, living: true, weight: 60 }
  chest: { name: a chest, weight: 3, container: { open: false, locked: true, capacity: 200 } }
  gem: { name: a gem, weight: 100 }
  bag: { name: a bag, container: { open: true } }
  purse: { name: a purse, container: { open: true } }
  coin: { name: a coin }
`,
};

const keys = (ospec, who, flags = 0) =>
  expandObjects(ospec, who, "", flags)
    .map(({ target }) => target.blueprint.path.split("/").at(-1))
    .join(" ");

test.each([
  ["bag.**", "coin purse coin", "coin purse coin"],
  ["here.**.gem", "", "gem"],
  ["here.all[not living][by -weight][1]", "anvil", "chest"],
  ["here.all[weight > 2 and not living and not container]", "anvil stone", "anvil stone"],
  ["here.all[locked]", "", "chest"],
  ["here.all[count(i) > 0]", "bag", "chest bag"],
  ["here.all[sum(**.weight) = 4]", "bag", "bag"],
  ["here.all[2..3]", "stone pebble", "stone pebble"],
  ["here.all[-1]", "bag", "bag"],
  ["here.all[by open][1..2]", "chest bag", "chest bag"],
  ["here.all[name = cat or name = 'a grey stone']", "stone cat", "stone cat"],
  ["(stone,anvil)[by weight]", "pebble stone anvil", "pebble stone anvil"],
  ["here.all[weight > 1] except stone,living,bag", "anvil chest", "anvil chest"],
  ["bag.(** except coin 1)", "purse coin", "purse coin"],
  ["here.exits", "", "cell attic"],
  ["exits:n", "", "cell"],
  ["sign [faded]", "sign", "sign"],
  ["here.old notice [very faded]", "notice", "notice"],
  ["all except dogs", "plaque", "plaque"],
])("%s", async (ospec, forPlayer, forBuilder) => {
  const { guest, builder } = openWorld(AREA);
  const ada = await guest("ada");
  expect(keys(ospec, ada.entity)).toBe(forPlayer);
  await ada.send("quit");
  expect(keys(ospec, (await builder("bo")).entity)).toBe(forBuilder);
});

test("a builder reads area keys, and keys inside them", () => {
  const { world } = openWorld(AREA);
  expect(keys("/*/*[room and count(exits) = 0]", world)).toBe("cell");
  expect(keys("/*/*[fixed or container.capacity > 100]", world)).toBe("anvil chest");
  expect(keys("/*/*[e.e.name = bag]", world)).toBe("coin");
  expect(keys("/*/*[by -weight]", world, LIMIT_ONE)).toBe("chest");
});

test.each([
  ["here.all[wieght > 2]", 10, 'Did you mean "weight"?'],
  ["unicorn[heaviest]", 9, 'Did you mean "by -weight"?'],
  ["here.(anvil,all[count(i[opne]) > 0])", 25, 'Did you mean "open"?'],
  ["here.all[fixed]", 10, 'no property "fixed"'],
  ["here.all[weight > 2", 20, 'a "[" is never closed'],
  ["here.all[weight >]", 18, 'a value is missing before "]"'],
  ["here.all[open && empty]", 15, 'Write "and"'],
  ["here.all[]", 10, 'Try "[open]"'],
  ["[open]", 1, 'as in "all[open]"'],
  ["here.all]", 9, "closes nothing"],
  ["here.all except", 16, "expected a name"],
  [`me${"[count(i".repeat(17)}${")]".repeat(17)}`, 131, "nested more than 32 deep"],
])("%s is an error at column %i", async (ospec, column, words) => {
  const ada = await openWorld(AREA).guest("ada");
  const expand = () => expandObjects(ospec, ada.entity);
  expect(expand).toThrow(OspecError);
  expect(expand).toThrow(`column ${column}:`);
  expect(expand).toThrow(words);
});

test("verbs take selectors and except, and brackets group words", async () => {
  const ada = await openWorld(AREA).guest("ada");
  expect(await ada.send("get stone[by -weight][1]")).toBe("You take a grey stone.");
  expect(await ada.send("get all[container and open]")).toBe("You take a bag.");
  expect(await ada.send("drop stone[by weight][1]")).toBe("You drop a grey stone.");
  expect(await ada.send("get stone [weight > 50]")).toBe('You see no "stone [weight > 50]" here.');
  expect(await ada.send("get stone[wieght]")).toMatch(/column 7: .*Did you mean "weight"/);
  expect(await ada.send("get notice [very faded]")).toBe("You take an old notice [very faded].");
  expect(await ada.send("get stones", "put all except (notice,bag) in bag")).toMatch(
    /^You put .*stone.*stone.* in a bag\.$/,
  );
  expect(await ada.send("drop all except unicorn")).toMatch(/no "unicorn"/);
  expect(await ada.send("look bag.(all except stone,purse)")).toMatch(/^A coin/);
});

test("a context keeps its selectors, but not a roll of chance", async () => {
  const ada = await openWorld(AREA).guest("ada");
  await ada.send("look all[open]");
  expect(ada.prompt).toContain("here.all[open]");
  await ada.send("look", "look stone[random]");
  const chosen = ada.prompt;
  expect(ada.prompt).toMatch(/here\.(grey|small) stone/);
  await ada.send("inventory", "inventory");
  expect(ada.prompt).toBe(chosen);
});
