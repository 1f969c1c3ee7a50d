import { expect, test } from "vitest";
import { folderOf, openWorld } from "../support/world.js";

const HALL = `
rooms:
  hall: { title: The Hall, contents: [bench, jug, well, hat], details: { mural: A harbour. } }
things:
  bench: { name: a bench, fixed: true, seat: true }
  jug: { name: a jug, liquid: { holds: 3, has: 1 } }
  well: { name: a well, fixed: true, liquid: { of: water } }
  hat: { name: a hat, wearable: true }
`;

const REWORDED = `
messages:
  socials.wave.at: "{actor} {saludas|saluda} a {target}."
  posture.sat: "{actor} {te sientas|se sienta}{where? , en {the thing}}."
  food.water: agua
  equipment.note: puesto
  talk.told: "{target} <- {actor}: {words}"
`;

async function inHall(more = "") {
  const game = openWorld(folderOf({ "hall.yaml": HALL + more }));
  return [await game.guest("Ada"), await game.guest("Bob")];
}

test("each choice within a feature's message reads as a whole sentence", async () => {
  const [ada] = await inHall();
  for (const [line, reply] of [
    ["sit", "You sit down."],
    ["sit on bench", "You sit down on the bench."],
    ["look me", "You are sitting on the bench."],
    ["search", "You search about."],
    ["search mural", "You search the mural."],
    ["search bench", "You search the bench."],
    ["look jug", "It holds 1 drink of water."],
    ["ignore", "You are ignoring no one."],
    ["who", "2 players are connected:"],
    ["alias look say hi", '"look" now runs "say hi". It takes the place of the command of that name.'],
    ["{say hi", "A { is never closed. Only in a saved script can its } be on a later line."],
    [`title ${"x".repeat(81)}`, "That is too long: a title can have at most 80 characters."],
  ])
    expect(await ada.send(line)).toContain(reply);
});

test("a world rewords socials, notes and reports, and a player's words stay text", async () => {
  const [ada] = await inHall(REWORDED);
  expect(await ada.send("wave bob")).toBe("You saludas a Bob.");
  expect(await ada.send("sit on bench")).toBe("You te sientas, en the bench.");
  expect(await ada.send("tell bob {actor} {red}`look`")).toBe("Bob <- you: {actor} {red}`look`");
  await ada.send("wear hat");
  expect(await ada.send("inventory")).toContain("(puesto)");
});

test("water under another name is still the same liquid", async () => {
  const [ada] = await inHall(REWORDED);
  expect(await ada.send("fill jug from well")).toBe("You fill the jug with agua from the well.");
});
