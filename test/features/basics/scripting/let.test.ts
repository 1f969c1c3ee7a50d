import { expect, test } from "vitest";
import { openWorld } from "../../../support/world.js";

const shed = (more = "") => ({
  "t.yaml": `start: shed
rooms:
  shed: { title: Shed, exits: { north: yard }, contents: [rake, { thing: egg, count: 2 }, box, goat] }
  yard: { title: Yard, exits: { south: shed }, contents: [egg] }
things:
  rake: { name: a rake, weight: 4 }
  egg: { name: an egg, edible: true }
  box: { name: a box, fixed: true, container: { open: true } }
  goat: { name: a goat, living: true, ${more} }
`,
});

test("a variable is those very things, wherever the context points, less what is gone or out of sight", async () => {
  const ada = await openWorld(shed()).guest("ada");
  expect(await ada.send("let loot = here.all[weight < 9 and not living and not container]")).toBe(
    "$loot now names a rake and two eggs.",
  );
  expect(await ada.send("look box", "get $loot")).toBe("You take a rake and two eggs.");
  await ada.send("eat egg", "put rake in box", "close box");
  expect(await ada.send("let")).toBe("$loot: an egg");
  expect(await ada.send("open box", "get $loot from box")).toBe("You take a rake.");
  expect(await ada.send("drop $loot except egg")).toBe("You drop a rake.");
  expect(await ada.send("let loot =", "let")).toMatch(/^You have named nothing/);
});

test("a loop's variable wins, and a name that rules use is free", async () => {
  const ada = await openWorld(shed()).guest("ada");
  await ada.send("let x=rake", "let thing = egg 1");
  expect(await ada.send('for x in all[name = "an egg"][1] get $x')).toBe("You take an egg.");
  expect(await ada.send("get $x")).toBe("You take a rake.");
  expect(await ada.send("drop $thing")).toBe("You drop an egg.");
});

test("a builder's variable reaches the whole world", async () => {
  const bo = await openWorld(shed()).builder("bo");
  expect(await bo.send("let eggs = /t/*[edible]")).toBe("$eggs now names three eggs.");
});

test("let keeps its other meanings", async () => {
  const ada = await openWorld(shed()).guest("ada");
  expect(await ada.send("get rake", "let go of rake")).toBe("You drop a rake.");
  expect(await ada.send("let me get rake")).toBe("You take a rake.");
  const bo = await openWorld(shed("rules: { on: use, verb: let, do: { tell: It trots off. } }")).guest("bo");
  expect(await bo.send("let goat")).toBe("It trots off.");
});
