import { expect, test } from "vitest";
import { canPartWith, defineCommand, some, VERBS } from "../../../src/sdk.js";
import { openArena } from "./arena.js";

const LEFT = "That leaves only what you are using: a sword and a jacket. Name a thing to part with it.";
const carriedBy = (who) => [...who.entity.contents].map(({ name }) => name);

async function armed(more) {
  const arena = openArena(more);
  const ada = await arena.player("ada", 1000);
  const bo = await arena.player("bo");
  await bo.send("east", "west", "east");
  await ada.send("east", "buy sword", "buy jacket", "wield sword", "wear jacket");
  return { ...arena, ada };
}

test.each(["sell all", "drop all", "drop everything", "give all to bo", "trade all with bo", "drop me.i"])(
  "%s leaves what is in use, and says so when nothing else is left",
  async (line) => {
    const { ada } = await armed();
    expect(await ada.send(line)).toBe(LEFT);
    expect(await ada.send("buy sword", line)).toMatch(/^You \w+ (Bo )?a sword[^\n]*$/);
    expect(await ada.send("inventory")).toContain("(wielded)");
  },
);

test("put, plurals and counts leave the wielded sword, and naming it does not", async () => {
  const { ada } = await armed();
  await ada.send("buy pouch", "drop pouch", "buy 3 swords");
  expect(await ada.send("sell 2 swords")).toMatch(/^You sell two swords/);
  expect(await ada.send("drop swords")).toBe("You drop a sword.");
  expect(await ada.send("put all in pouch")).toBe(LEFT);
  expect(await ada.send("value all")).toContain("for the sword");
  expect(await ada.send("drop all, sword")).toBe("You drop a sword.");
  expect(await ada.send("get sword", "wield sword", "drop it")).toBe("You drop a sword.");
});

test("a lit lamp is in use, and a gem that always glows is not", async () => {
  const { ada, admin } = await armed({
    "lamps.yaml": `rooms: { store: { title: Store, contents: [lamp, opal] } }
things: { lamp: { name: a lamp, light: true }, opal: { name: an opal, light: { always: true } } }`,
  });
  const staff = await admin("cy");
  await staff.send("goto /lamps/store", "get all", "light lamp");
  expect(await staff.send("drop all")).toBe("You drop an opal.");
  expect(await ada.send("west", "sell all")).toContain("There is no shop here.");
});

test("a module's verb that parts with things leaves them too", async () => {
  const { ada, world } = await armed();
  world.registry(VERBS).add(
    "donate",
    defineCommand({
      verb: "donate",
      summary: "Give things away.",
      args: { things: some(canPartWith, { all: "me" }) },
      perform: (turn, { things }) => things.forEach((thing) => void turn.world.destroy(thing)),
    }),
  );
  await ada.send("buy raft", "donate all");
  expect(carriedBy(ada)).toEqual(["a sword", "a jacket"]);
});
