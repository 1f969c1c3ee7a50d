import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { savedTable } from "../../../../src/index.js";
import { openWorld } from "../../../support/world.js";

const LAB = `
start: quay
reset: 1m
rooms:
  quay: { title: Quay, exits: { north: bay }, contents: [boat, gem] }
  bay: { title: Bay, exits: { south: quay } }
things:
  gem: { name: a gem }
  boat: { name: a boat, fixed: true, rules: [{ on: use, do: { move: { what: me, to: bay } } }] }
`;

test("a fixed thing that a rule has moved is never doubled, and comes back once no one is beside it", async () => {
  const { guest, wait, world } = openWorld({ "lab.yaml": LAB });
  const [ada, bob] = [await guest("Ada"), await guest("Bob")];
  await ada.send("push boat", "north");
  await wait(180_000);
  expect([...world.instances("/lab/boat")].map(({ env }) => env.name)).toEqual(["Bay"]);
  await ada.send("south");
  await wait(60_000);
  expect([...world.instances("/lab/boat")].map(({ env }) => env)).toEqual([bob.entity.env]);
});

test.each(["the same", "a new"])(
  "handing a thing over to %s guest earns no more at a reset",
  async (which) => {
    const { guest, wait, world, engine } = openWorld({ "lab.yaml": LAB });
    await guest("Ada");
    let bob = await guest("Bob");
    for (let round = 0; round < 10; round++) {
      await bob.send("get here.gem", "give gem to ada");
      if (which === "a new") {
        await bob.send("quit");
        await engine.settled();
        bob = await guest("Bob");
      }
      await wait(60_000);
    }
    expect(world.instances("/lab/gem").size).toBe(3);
    const cat = await guest("Cat", { address: "10.0.0.3" });
    await wait(60_000);
    expect(await cat.send("get gem")).toBe("You take a gem.");
  },
);

test("a rename is followed in tables, in their keys and in ospecs, but not in what players wrote", async () => {
  const { builder, engine, world, areas } = openWorld({ "lab.yaml": LAB });
  const [notes, diary] = [savedTable("notes"), savedTable("diary", { literal: true })];
  await engine.turn(() => {
    world.records.set(notes, "/lab/bay", [
      "/lab/bay",
      "(/lab/quay,/lab/bay).living",
      "/lab/gem#4",
      "/lab/bayou",
    ]);
    world.records.set(diary, "ada", "/lab/bay");
  });
  const renamed = LAB.replaceAll("bay", "cove")
    .replace("title: Bay", "was: bay, title: Bay")
    .replace("boat, gem", "boat, ruby")
    .replace("gem: {", "ruby: { was: gem,");
  writeFileSync(join(areas, "lab.yaml"), renamed);
  await (await builder("Ada")).send("reload");
  expect([...world.records.all(notes)]).toEqual([
    ["/lab/cove", ["/lab/cove", "(/lab/quay,/lab/cove).living", "/lab/ruby#4", "/lab/bayou"]],
  ]);
  expect(world.records.get(diary, "ada")).toBe("/lab/bay");
});

test("a backslash in a new path is no part of its key", async () => {
  const { builder, world } = openWorld({ "lab.yaml": LAB });
  const ada = await builder("Ada");
  await ada.send("dig ~/workroom\\.c", "goto /lab/quay", "goto ~/workroom\\.c");
  expect(ada.entity.env).toBe(world.find("/home/ada/workroom.c"));
});
