import { rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { updateAccount } from "../../../../src/engine/login/accounts.js";
import { flagOf, isInEffect, setFlag } from "../../../../src/index.js";
import { openTeam, SWAMP } from "./team.js";

const NOT_TOWN = "You are not an author of /town. Ask an admin or this world's operator to make you one.";

test("an author builds in their own areas, and their home is confined from its first edit", async () => {
  const { ada, files } = await openTeam();
  expect(await ada.send("dig west The Shed")).toBe(NOT_TOWN);
  expect(await ada.send("dig ~/den The Den")).toContain("You make The Den (/home/ada/den).");
  expect(files()["home/ada.yaml"]).toMatch(/^authors: \[ada\]\n/);
  await ada.send("create a pin", "set pin hidden yes", "dig north The Loft", "set north hidden yes");
  expect(await ada.send("look")).toMatch(/exit is north.*a pin \(hidden\)/s);
  expect(await ada.send("link --one-way out to start", "out")).toContain("The Square");
  expect(await ada.send("look")).not.toMatch(/down|gem/);
  expect(await ada.send("goto /town/vault")).toBe(NOT_TOWN);
  expect(await ada.send("describe /swamp/hut Damp.")).toContain("Saved in swamp.yaml.");
  expect(await ada.send("goto /swamp/hut")).toContain("Damp.");
  expect(await ada.send('expand --context "" /*/*')).not.toContain("/town");
  expect(await ada.send("goto start")).toContain("The Square");
});

test("only an admin changes who is an author, however the edit is spelt", async () => {
  const { ada, builder, admin, author, files } = await openTeam();
  const [bo, zoe, cy] = [await builder("bo"), await admin("zoe"), await author("cy")];
  for (const who of [ada, bo]) {
    await who.send("goto /swamp/hut");
    for (const line of [
      "authors add cy",
      "set here area.authors ada, cy",
      "unset here area.authors",
      "set here area.trusted yes",
    ])
      expect(await who.send(line), line).toMatch(/^Only admins can change an area's authors.*Ask an admin/);
  }
  expect(files()["swamp.yaml"]).toBe(SWAMP);
  expect(await zoe.send("authors add cy to swamp")).toContain("Cy is now an author of /swamp.");
  expect(await cy.send("describe /swamp/hut Mine.")).toContain("Saved");
  await zoe.send("authors remove ada from /swamp", "authors remove cy from /swamp");
  expect(await ada.send("describe here Ours.")).toContain("You are not an author of /swamp.");
  expect(await ada.send("authors")).toContain("/swamp (confined): no one");
  expect(await zoe.send("authors add nobody")).toBe('There is no account called "nobody".');
});

test("a refusal for want of a role names the admins", async () => {
  const { engine, guest, ada } = await openTeam();
  await engine.turn(({ world }) => updateAccount(world, "zoe", { role: "admin" }));
  expect(await (await guest("bob")).send("dig west")).toBe(
    "Only builders can do that. Ask an admin (Zoe) for that role.",
  );
  expect(await ada.send("stat sword")).toBe(
    "You are not an author of /town. Ask an admin (Zoe) to make you one.",
  );
});

test("a confined thing works at home alone, until its area is trusted, and a deleted file frees nothing", async () => {
  const { ada, guest, admin, world, areas } = await openTeam();
  const [bob, zoe] = [await guest("bob"), await admin("zoe")];
  await ada.send("south", "set charm rules [{on: use, do: [{count: rubs}, {tell: 'Rub {flag rubs}.'}]}]");
  expect(await bob.send("south", "get charm", "use charm")).toBe("Rub 1.");
  expect(flagOf(bob.entity, "rubs")).toBeUndefined();
  expect(await ada.send("progress bob")).toBe("Flags of Bob in /swamp:\n  rubs = 1");
  expect(await bob.send("north", "use charm")).not.toContain("Rub");
  expect(await ada.send("progress bob")).toContain("beyond an author's reach");
  await zoe.send("trust swamp");
  expect(await bob.send("use charm")).toBe("Rub 2.");
  expect(flagOf(bob.entity, "rubs")).toBe(2);
  await zoe.send("distrust swamp", "destroy south");
  rmSync(join(areas, "swamp.yaml"));
  expect(await zoe.send("reload")).toContain("Removed");
  expect(isInEffect([...world.instances("/swamp/charm")][0])).toBe(false);
  expect(await bob.send("use charm")).not.toContain("Rub");
});

test("a confined area reads a player's shared flags, but changes only its own", async () => {
  const { ada, guest, engine } = await openTeam();
  const bob = await guest("bob");
  await engine.turn(({ world }) => {
    setFlag(bob.entity, "paid", true);
    setFlag(world, "code", 1234);
  });
  await ada.send(
    "south",
    "set charm rules [{on: use, do: [{tell: '{flag paid} {flag world.code}'}, {clear: paid}]}]",
  );
  expect(await bob.send("south", "use charm")).toBe("true 0");
  expect(await bob.send("use charm")).toBe("0 0");
  expect(flagOf(bob.entity, "paid")).toBe(true);
});

test("a confined character acts at home, and neither wanders nor follows out", async () => {
  const { ada, world, wait } = await openTeam();
  await ada.send(
    "south",
    "set charm rules []",
    "set toad rules [{on: say, do: [{run: get charm}, {run: follow $player}, {run: chat hi}]}]",
  );
  expect(await ada.send("say go")).toMatch(
    /takes a charm.*following you.*could not "chat hi".*trust that area/s,
  );
  await ada.send("set toad wander {every: 5s, rooms: [edge, hut], within: world}", "north");
  await wait(60_000);
  expect(world.find("/swamp/toad").outermost.path).toMatch(/^.swamp/);
});

test("a world with no authors is as it was, a builder's home included", async () => {
  const { builder, files } = await openTeam();
  const bo = await builder("bo");
  await bo.send(
    "dig ~/den",
    "create a bell",
    "set bell rules [{on: use, do: [{unlock: /town/gate}, {set: world.rung}]}]",
  );
  await bo.send("get bell", "goto start", "use bell");
  expect(await bo.send("open gate")).toBe("You open the gate.");
  expect(files()["home/bo.yaml"]).not.toContain("authors");
});
