import { expect, test } from "vitest";
import { noteVisit } from "../../../../src/world/visits.js";
import { openWorld } from "../../../support/world.js";

/** The work of a line, for someone who has seen a town of three rooms and all of a long road that leads from it. */
async function workOf(line, length) {
  const road = Array.from(
    { length },
    (_, at) => `  r${at}: { title: Road, exits: { east: r${(at + 1) % length} } }`,
  );
  const { engine, world, guest } = openWorld({
    "town.yaml": `start: square
rooms:
  square: { title: Old Square, exits: { north: lane, east: /road/r0 } }
  lane: { title: Lane, exits: { north: mill } }
  mill: { title: New Mill }
`,
    "road.yaml": `rooms:\n${road.join("\n")}\n`,
  });
  const ann = await guest("ann");
  await engine.turn(() => {
    for (const room of world.entities()) if (room.isRoom) noteVisit(ann.entity, room);
  });
  const before = world.work.total;
  return { reply: await ann.send(line), work: world.work.total - before };
}

test.each([
  ["go to the old mill", "You know no way"],
  ["go to the mill", "New Mill"],
])("%s costs the same however many rooms have been seen", async (line, expected) => {
  const [few, many] = [await workOf(line, 200), await workOf(line, 2000)];
  expect(many.reply).toContain(expected);
  expect(many.work).toBe(few.work);
});

test("a room's whole title is never taken for a part of another's", async () => {
  const ann = await openWorld({
    "t.yaml": `start: hall
rooms:
  hall: { title: Hall, exits: { east: slow, west: clock, north: foot, south: tower } }
  slow: { title: The Slow Gallery, exits: { west: hall } }
  clock: { title: The Clock Room, exits: { east: hall } }
  top: { title: The Gallery, exits: { down: hall } }
  tower: { title: The Tower, exits: { north: hall } }
  foot: { title: The Foot of the Tower, exits: { south: hall } }
`,
  }).builder("ann");
  expect(await ann.send("e", "w", "go to gallery")).toContain("The Slow Gallery");
  expect(await ann.send("goto /t/top", "d", "go to gallery")).toContain(
    'You know no way from here to "gallery"',
  );
  expect(await ann.send("go gallery")).not.toContain("The Slow Gallery");
  expect(await ann.send("go to slow gallery")).toContain("The Slow Gallery");
  expect(await ann.send("go to clock room")).toContain('You know no way from here to "clock room"');
  expect(await ann.send("w", "s", "n", "n", "s", "go to tower")).toMatch(/^The Tower/);
});
