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
  ["go to the old mill", "can't go that way"],
  ["go to the mill", "New Mill"],
])("%s costs the same however many rooms have been seen", async (line, expected) => {
  const [few, many] = [await workOf(line, 200), await workOf(line, 2000)];
  expect(many.reply).toContain(expected);
  expect(many.work).toBe(few.work);
});
