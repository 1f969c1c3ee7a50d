import { expect, test } from "vitest";
import { mergeDefinitions } from "../../../../src/world/merge/index.js";
import { openTeam } from "./team.js";

test("an edit passes by what has been carried out, and so does a restart", async () => {
  const { ada, guest, world, engine } = await openTeam();
  const bob = await guest("bob");
  await bob.send("get sword", "south", "get sack", "get charm", "put sword in sack", "north", "drop charm");
  await ada.send(
    "goto /swamp/hut",
    "clone /swamp/sack in here",
    "set sack locked yes",
    "set /swamp/sack living yes",
    "set /swamp/charm name RUDE WORDS",
    "set /swamp/charm fixed yes",
  );
  expect(world.blueprint("/swamp/charm")).toMatchObject({ name: "RUDE WORDS", fixed: true });
  expect(await ada.send("open sack")).toMatch(/locked|alive/);
  await engine.turn(() => mergeDefinitions(world, world.definitions, { updateClones: true }));
  expect(await bob.send("get sword from sack")).toContain("You take");
  expect(await bob.send("drop sack")).toContain("You drop");
  expect(await bob.send("look")).not.toContain("RUDE");
  expect(await bob.send("get charm")).toContain("You take");
});

test("a placement's contents are not added to a thing that has left", async () => {
  const { ada, guest } = await openTeam();
  const bob = await guest("bob");
  await bob.send("south", "get sack", "north");
  expect(await ada.send("south", "set here contents [{thing: sack, contents: [charm, charm]}]")).toContain(
    "Saved",
  );
  expect(await bob.send("i")).not.toContain("charm");
});

test("what an author carries follows her edits, but is neither fixed nor a trap once it is out", async () => {
  const { ada, guest } = await openTeam();
  const bob = await guest("bob");
  await ada.send("get sword", "south", "get charm", "get sack", "put sword in sack", "north");
  await ada.send(
    "set charm name a slogan",
    "set slogan fixed yes",
    "set sack locked yes",
    "drop slogan",
    "drop sack",
  );
  expect(await bob.send("get slogan")).toContain("You take");
  expect(await bob.send("open sack", "get sword from sack")).toContain("You take");
});

test("a lock still keeps what its area placed behind it", async () => {
  const { ada, guest } = await openTeam();
  await ada.send("south", "clone charm in sack", "set sack locked yes");
  const bob = await guest("bob");
  expect(await bob.send("south", "get sack", "north", "open sack")).toContain("locked");
});
