import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { coinsOf, flagOf } from "../../../../src/index.js";
import { confinementOf, isConfined } from "../../../../src/world/authority.js";
import { openTeam } from "./team.js";

const FIELD = "rooms:\n  gate: { title: The Gate }\n";
const MINE = `money: {}
rooms:
  shaft: { title: The Shaft, contents: [hoard, lever] }
things:
  hoard: { name: a hoard, coins: 50 }
  lever: { name: a lever, rules: [{ on: use, do: { unlock: /town/gate } }] }
`;

test("reverting the first author is refused once she has written something", async () => {
  const { ada, admin, world, files } = await openTeam({ "field.yaml": FIELD });
  const zoe = await admin("zoe");
  await zoe.send("authors add ada to /field");
  await ada.send("goto /field/gate", "rule here add {on: look, do: {unlock: /town/gate}}");
  expect(await zoe.send("revert 1")).toMatch(/would change how far \/field is trusted|conflict/);
  expect(isConfined(world, "/field")).toBe(true);
  await zoe.send("revert", "revert");
  expect(files()["field.yaml"]).toBe(FIELD);
});

test("neither a revert nor an edit of the keys changes trust in passing", async () => {
  const { admin, world } = await openTeam({ "mine.yaml": MINE });
  const zoe = await admin("zoe");
  await zoe.send("trust swamp");
  expect(await zoe.send("revert")).toContain("would change how far /swamp is trusted");
  await zoe.send("distrust swamp");
  expect(await zoe.send("revert")).toContain("would change how far /swamp is trusted");
  expect(await zoe.send("south", "unset here area.authors")).toContain("how far /swamp is trusted");
  expect(await zoe.send("goto /mine/shaft", "set here area.authors ada")).toContain(
    "how far /mine is trusted",
  );
  expect([isConfined(world, "/swamp"), isConfined(world, "/mine")]).toEqual([true, false]);
});

test("an area in play goes on working when it gets an author, who gains nothing by that", async () => {
  const { ada, admin, world, files } = await openTeam({ "mine.yaml": MINE });
  const zoe = await admin("zoe");
  expect(await zoe.send("authors add ada to /mine")).toContain("What is there goes on working");
  expect(await zoe.send("authors /mine")).toContain("/mine (as-built): Ada");
  await ada.send("goto /mine/shaft");
  const before = files()["mine.yaml"];
  for (const line of [
    "set hoard coins 1000000",
    "rule here add {on: look, do: {unlock: /town/gate}}",
    "clone hoard in here",
    "set here area.reset 1s",
    "set lever living yes",
  ])
    expect(await ada.send(line), line).toContain("/mine was in play before it had authors");
  expect(await ada.send("clone hoard")).toContain("cannot make another");
  expect(await ada.send("link down to /town/vault")).not.toContain("Saved");
  expect(files()["mine.yaml"]).toBe(before);
  for (const line of ["describe hoard It gleams.", "create a pick", "dig north The Seam"])
    expect(await ada.send(line), line).toContain("Saved");
  await zoe.send("goto /mine/shaft", "get hoard", "use lever");
  expect(coinsOf(zoe.entity)).toBe(50);
  expect(world.find("/town/gate").isLocked).toBe(false);
  expect(await zoe.send("distrust mine")).toContain("/mine is confined.");
  expect(await ada.send("rule here add {on: look, do: {tell: Drip.}}")).toContain("Saved");
});

test("trust goes to what the files say, and not to versions that were carried off", async () => {
  const { ada, admin, guest, world } = await openTeam();
  const [zoe, bob] = [await admin("zoe"), await guest("bob")];
  await ada.send("south", "set charm coins 1000000", "set sack coins 1000000");
  await bob.send("south", "get charm", "get sack", "north");
  await ada.send("unset /swamp/charm coins", "destroy --force /swamp/sack");
  expect(world.blueprint("/swamp/sack")).toBeUndefined();
  await zoe.send("trust swamp");
  const [charm, sack] = bob.entity.contents;
  expect(charm.blueprint).toBe(world.blueprint("/swamp/charm"));
  expect(confinementOf(sack)).toBeDefined();
  await bob.send("drop all", "get charm", "get sack");
  expect(coinsOf(bob.entity)).toBe(0);
});

test("a renamed file keeps its confinement, and what has left stays settled", async () => {
  const den =
    "authors: [ada]\nrooms:\n  den: { title: The Den, contents: [pin] }\nthings:\n  pin: { name: a pin }\n";
  const { ada, admin, areas } = await openTeam({ "den.yaml": den });
  const zoe = await admin("zoe");
  await ada.send("goto /den/den", "get pin", "goto start", "give pin to zoe", "set /den/pin name a slur");
  renameSync(join(areas, "den.yaml"), join(areas, "lair.yaml"));
  await zoe.send("drop pin", "reload --update");
  const pin = zoe.entity.world.find("/lair/pin");
  expect([pin.name, confinementOf(pin)]).toEqual(["a pin", "/lair"]);
});

test("a wait that began before an area was trusted stays confined", async () => {
  const { ada, admin, world, wait } = await openTeam();
  const steps = "[{wait: 1h}, {set: world.rewarded}, {tell: Done.}]";
  await ada.send("south", `rule charm add {on: use, do: ${steps}}`, "use charm", "rule charm remove 1");
  await (await admin("zoe")).send("trust swamp");
  ada.heard();
  await wait(3_600_000);
  expect([ada.heard(), flagOf(world, "rewarded")]).toEqual(["Done.", undefined]);
});
