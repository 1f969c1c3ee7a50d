import { expect, test } from "vitest";
import { SAVED_BYTES } from "../../../../src/world/saved-bytes.js";
import { openTeam } from "./team.js";

async function openWith(limits, files = {}) {
  const warnings = [];
  const log = { info() {}, warn: (_, message) => warnings.push(message), error: console.error };
  return { ...(await openTeam(files, { limits, log })), warnings };
}

test("an area holds only so many things, however they are made, and its authors and the log are told", async () => {
  const { ada, guest, builder, world, warnings, files, engine } = await openWith({ areaThings: 100 });
  await ada.send(
    "south",
    "create --unplaced a crate",
    "set /swamp/crate container yes",
    "set /swamp/crate contents [{thing: charm, count: 60}]",
  );
  await ada.send("rule toad add {on: say, do: {clone: crate}}", "clone crate");
  const [size, before] = [world.size, files()];
  for (const line of ["clone crate", "clone crate in here"])
    expect(await ada.send(line), line).toContain("/swamp would pass its budget of 100 things");
  expect([world.size, files()]).toEqual([size, before]);
  const bob = await guest("bob");
  await bob.send("south", "say more");
  expect(world.census.of("/swamp")).toBe(66);
  await engine.settled();
  expect(warnings).toEqual(["/swamp would pass its budget of 100 things."]);
  expect(ada.outputs.map(({ text }) => text).join()).toContain("shows what it uses");
  expect(await ada.send("budget")).toMatch(
    /^\/swamp uses:\n.*bytes of history\n.*saved bytes\n {2}66 of 100 things\n.*work/,
  );
  expect(await ada.send("destroy crate in me", "clone crate")).toContain("You clone");
  expect(await (await builder("bo")).send("clone /swamp/crate")).toContain("You clone");
});

test("an author's areas together have twice the budget of one", async () => {
  const area =
    "authors: [ada]\nrooms:\n  a: { title: A, contents: [{ thing: pin, count: 95 }] }\nthings:\n  pin: { name: a pin }\n";
  const { ada } = await openWith({ areaThings: 100 }, { "one.yaml": area, "two.yaml": area });
  await ada.send("south", "clone charm", "clone charm", "clone charm");
  expect(await ada.send("clone charm")).toContain("an author's areas past their budget of 200 things");
  expect(await ada.send("budget")).toContain("200 of 200 things");
});

test("saved bytes count definitions, their old versions, waits and flags", async () => {
  const { ada, world, wait, warnings } = await openWith({ areaBytes: 30_000 });
  const used = () => SAVED_BYTES.used(world, "/swamp");
  await ada.send("south");
  expect(await ada.send("set sack contents [{thing: charm, count: 100000}]")).toContain("30,000 saved bytes");
  let before = used();
  await ada.send(`describe charm ${"a".repeat(2000)}`, "describe charm Short.");
  expect(used() - before).toBeGreaterThan(2000);
  await ada.send(`rule sack add {on: use, do: [{wait: 1h}, {tell: ${"b".repeat(2000)}}]}`);
  before = used();
  await ada.send("use sack");
  expect(used() - before).toBeGreaterThan(2000);
  await wait(3_600_000);
  expect(used() - before).toBeLessThan(100);
  await ada.send(
    `rule charm add {on: timer, every: 1s, do: {set: me.junk = ${"c".repeat(3000)}}}`,
    "repeat 20 clone charm",
  );
  await wait(20_000);
  expect(used()).toBeGreaterThan(25_000);
  expect(used()).toBeLessThanOrEqual(30_000);
  expect(warnings).toContain("/swamp would pass its budget of 30,000 saved bytes.");
  expect(await ada.send("close sack")).toContain("You close");
});

test("an author's history is bounded, and staff can still mend her area", async () => {
  const { ada, admin, files } = await openWith({ areaHistory: 10_000 });
  await ada.send("south", `describe here ${"a".repeat(3000)}`);
  const before = files();
  expect(await ada.send(`describe here ${"b".repeat(3000)}`)).toContain("10,000 bytes of history");
  expect(files()).toEqual(before);
  expect(await (await admin("zoe")).send("revert")).toContain("You revert");
});

const busy = (keys) => `${keys}
rooms:
  mill: { title: The Mill, contents: [{ thing: wheel, count: 50 }] }
things:
  wheel: { name: a wheel, rules: [{ on: timer, every: 1s, do: { count: me.turns } }] }
`;

async function turnsIn(keys) {
  const { admin, world, wait, warnings } = await openWith({ areaWork: 5000 }, { "mill.yaml": busy(keys) });
  await (await admin("zoe")).send("goto /mill/mill");
  await wait(20_000);
  const turns = [...world.instances("/mill/wheel")].map((wheel) => wheel.saved.flags?.[0][1] ?? 0);
  return { least: Math.min(...turns), most: Math.max(...turns), warnings };
}

test("timers past an area's work are slowed evenly, and none is lost", async () => {
  const { least, most, warnings } = await turnsIn("authors: [ada]");
  expect(least).toBeGreaterThan(1);
  expect(most).toBeLessThan(8);
  expect(warnings).toEqual([
    "The timers of /mill want more than 5,000 units of work a second, and are slowed.",
  ]);
  expect(await turnsIn("")).toMatchObject({ least: 20, most: 20 });
});

test("a player is served between the timers of a trusted area that all fall due at once", async () => {
  const mill = busy("").replace("count: 50", "count: 3000");
  const { admin, guest, world, wait, clock, engine } = await openWith({}, { "mill.yaml": mill });
  const bob = await guest("bob");
  await (await admin("zoe")).send("goto /mill/mill");
  await wait(999);
  const turned = () => [...world.instances("/mill/wheel")].filter((wheel) => wheel.saved.flags).length;
  const advancing = clock.advance(1, () => undefined);
  await advancing;
  expect(await bob.send("look")).toContain("The Square");
  expect(turned()).toBeLessThan(3000);
  await engine.settled();
  expect(turned()).toBe(3000);
});
