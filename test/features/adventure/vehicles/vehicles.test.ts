import { expect, test } from "vitest";
import { openSaved } from "../../../store/saved.js";
import { folderOf, openWorld } from "../../../support/world.js";

const LAKE = `start: jetty
rooms:
  jetty:
    title: The Jetty
    exits: { north: lake, south: lane }
    details: { sign: No diving. }
    contents: [boat, cupboard, raft, key, { thing: bag, contents: [apple] }, bell]
  lake:
    title: The Lake
    exits: { south: jetty, north: isle }
    rules:
      - { on: enter, unless: { aboard: [boat, raft] }, refuse: You would sink. }
      - { on: disembark, refuse: It is too deep. }
  isle:
    title: The Isle
    exits: { south: lake }
    rules: { on: enter, if: banished, refuse: Not you. }
  lane: { title: The Lane, exits: { north: jetty } }
things:
  boat:
    name: a boat
    container: { closable: false }
    enterable: { seats: 2, rooms: [jetty, lake, isle], inside: Bilge water slops about. }
    contents: [oar]
  cupboard: { name: a cupboard, fixed: true, container: { key: key }, enterable: true, contents: [coat] }
  raft: { name: a raft, surface: true, enterable: { moves: true } }
  bell: { name: a bell, rules: [{ on: use, verb: ring, do: { move: { what: raft, to: isle } } }, { on: use, verb: push, do: { destroy: raft } }] }
  oar: { name: an oar }
  coat: { name: a coat }
  key: { name: a key }
  bag: { name: a bag, container: true }
  apple: { name: an apple }
`;

async function open() {
  const opened = openWorld({ "lake.yaml": LAKE });
  const { guest } = opened;
  return { ...opened, ann: await guest("ann"), bob: await guest("bob"), cy: await guest("cy") };
}

test.each([
  ["enter boat", "out"],
  ["get in the boat", "get out"],
  ["board boat", "leave"],
  ["climb into boat", "climb out of the boat"],
  ["go into boat", "exit boat"],
])("%s, and %s", async (into, outOf) => {
  const { ann } = await open();
  expect(await ann.send(into)).toBe("You get into the boat.");
  expect(await ann.send(outOf)).toBe("You get out of the boat.");
});

test("in a boat, here is the boat, here.e is the room, and both are within reach", async () => {
  const { ann, bob } = await open();
  expect(await ann.send("enter boat", "look here")).toBe(
    "A boat\nBilge water slops about.\nYou are in it.\nIn it you see an oar.",
  );
  for (const line of ["look", "look here.e", "look me.e.e"])
    expect(await ann.send(line)).toMatch(/^The Jetty.*You are in the boat\.$/s);
  expect(await ann.send("look sign")).toBe("No diving.");
  expect(await ann.send("get bag.apple")).toBe("You take an apple.");
  expect(await ann.send("get all")).toBe("You take an oar.");
  expect(await ann.send("where key")).toMatch(/: (?:here\.e\.)?key$/);
  await ann.send("drop oar", "say Ahoy");
  expect(bob.heard()).toContain('Ann drops an oar.\nAnn says, "Ahoy"');
  expect(await bob.send("look")).toContain("Ann is in the boat.");
  expect(await bob.send("look boat.ann.e")).toContain("In it you see an oar.");
  expect(await bob.send("get boat")).toContain("too heavy");
  expect(await ann.send("give apple to bob")).toBe("You give an apple to Bob.");
});

test("a boat takes all who are in it, only where it and each of them may go", async () => {
  const { ann, bob, cy, builder } = await open();
  expect(await ann.send("north")).toBe("You would sink.");
  await ann.send("enter boat");
  await bob.send("enter boat");
  expect(await cy.send("enter boat")).toBe("There is no room for you in the boat.");
  expect(await ann.send("south")).toBe("You can't go that way in the boat.");
  bob.heard();
  await ann.send("north");
  expect(bob.heard()).toMatch(/^Ann takes the boat north.\nThe Lake.*You are in the boat, with Ann.$/s);
  expect(cy.heard()).toBe("Ann goes north in a boat.\nBob goes north in a boat.");
  expect(await bob.send("out")).toBe("It is too deep.");
  await (await builder("zoe")).send("progress bob set banished");
  expect(await ann.send("row north")).toBe("You can't go that way with Bob aboard.");
  expect(await bob.send("back")).toContain("The Jetty");
  expect([await cy.send("leave"), await cy.send("enter south")]).toEqual([
    expect.stringContaining("which way"),
    expect.stringContaining("The Lane"),
  ]);
});

test("a shut cupboard hides each side from the other, lets voices through, and traps no one", async () => {
  const { ann, bob, cy } = await open();
  await ann.send("hide in cupboard");
  await cy.send("enter cupboard");
  bob.heard();
  await ann.send("close cupboard", "get coat", "wave", "say Boo");
  expect(bob.heard()).toBe('Someone closes the cupboard.\nSomeone says, "Boo"');
  expect(cy.heard()).toContain('Ann takes a coat.\nAnn waves.\nAnn says, "Boo"');
  expect(await bob.send("look")).not.toContain("Ann");
  await bob.send("get key", "say Hello?");
  expect(ann.heard()).toBe('Someone says, "Hello?"');
  expect(await ann.send("look")).toMatch(/^A cupboard.*You are in it, with Cy\./s);
  expect(await ann.send("get bag")).toContain("cannot see out");
  expect(await ann.send("south")).toBe("You would have to get out of the cupboard first.");
  await bob.send("lock cupboard");
  expect(await ann.send("out")).toMatch(/^You open the cupboard.\nYou get out of the cupboard.\nThe Jetty/);
});

test("a rule moves a raft with its riders, or sets them down as it goes, and so does an edit", async () => {
  const { ann, bob, builder } = await open();
  await ann.send("get on raft");
  expect(await bob.send("look")).toContain("On the raft you see Ann.");
  await bob.send("ring bell");
  expect(ann.heard()).toMatch(/The Isle.*You are on the raft\./s);
  await bob.send("push bell");
  expect(ann.entity.env.path).toBe("/lake/isle");
  await bob.send("enter boat");
  await (await builder("zoe")).send("unset boat enterable");
  expect(bob.entity.env.path).toBe("/lake/jetty");
});

test("a rider who logs out wakes aboard, after a restart too, unless the boat is carried off", async () => {
  const place = [folderOf({ "lake.yaml": LAKE }), folderOf()];
  const first = await openSaved(...place);
  await (await first.play("ann")).send("enter boat", "quit");
  await (await first.play("bob")).send("enter boat", "north");
  await first.engine.stop();
  const { play, engine } = await openSaved(...place);
  const ann = await play("ann");
  expect(ann.arrival).toMatch(/The Lake.*You are in the boat\./s);
  await ann.send("south", "out", "get boat", "south");
  await engine.settled();
  expect((await play("bob")).entity.env.path).toBe("/lake/jetty");
});
