import { expect, test } from "vitest";
import { openArena } from "./arena.js";

const DONE = "You have completed the quest";

/** Ada has joined a quest in the square. North of it is a cave with these contents, and south a yard with a rat. */
async function onQuest(quest, cave) {
  const arena = openArena({
    "arena.yaml": `start: square
rooms:
  square: { title: Square, contents: [reeve], exits: { north: cave, south: yard }, shop: { sells: [pup] } }
  cave: { title: Cave, contents: [${cave}], exits: { south: square } }
  yard: { title: Yard, contents: [rat], exits: { north: square } }
things:
  reeve: { name: a reeve, living: true }
  pup: { name: a pup, living: true, cost: 0, stats: { hp: 1, damage: 0 } }
  rat: { name: a rat, living: true, stats: { hp: 1, damage: 0 } }
  bat: { name: a bat, living: true, stats: { hp: 1, damage: 0 } }
  lamb: { name: a lamb, living: true, stats: { hp: 1, damage: 0 } }
quests:
  errand: { title: Errand, giver: reeve, ${quest} }`,
  });
  const ada = await arena.player("ada");
  await ada.send("quest join 1");
  /** Returns what the killer read. */
  const kill = async (name, killer = ada) => {
    const opening = await killer.send(`kill ${name}`);
    const read = /is dead/.test(opening) ? opening : await arena.until(killer, /is dead/, 30);
    expect(read).toContain("is dead");
    return read;
  };
  return { ...arena, ada, kill };
}

test("meet is met by entering that character's room", async () => {
  const { ada } = await onQuest("goal: meet, target: lamb", "bat, lamb");
  expect(await ada.send("south")).not.toContain(DONE);
  expect(await ada.send("north", "north")).toContain(DONE);
});

test("meet is met though the character is someone's pet", async () => {
  const { ada, player } = await onQuest("goal: meet, target: pup", "bat");
  await (await player("bo")).send("buy pup", "north");
  expect(await ada.send("north")).toContain(DONE);
});

test("clear is met by the last kill in that room, and in no other", async () => {
  const { ada, kill } = await onQuest("goal: clear, target: cave", "rat, bat");
  await ada.send("south");
  expect(await kill("rat")).not.toContain(DONE);
  await ada.send("north", "buy pup", "north");
  expect(await kill("rat")).not.toContain(DONE);
  expect(await kill("bat")).toContain(DONE);
});

test("clear counts for all of the killer's group who are there", async () => {
  const { ada, player, kill } = await onQuest("goal: clear, target: cave", "bat");
  const bo = await player("bo");
  await ada.send("follow bo", "group bo");
  await bo.send("group ada", "north");
  await kill("bat", bo);
  expect(ada.heard()).toContain(DONE);
});

test("rescue is met by killing the last other character beside it", async () => {
  const { ada, kill } = await onQuest("goal: rescue, target: lamb", "rat, bat, lamb");
  await ada.send("south");
  expect(await kill("rat")).not.toContain(DONE);
  await ada.send("north", "north");
  expect(await kill("rat")).not.toContain(DONE);
  expect(await kill("bat")).toContain(DONE);
});

test("killing one of those who are to be rescued rescues no one", async () => {
  const { ada, kill } = await onQuest("goal: rescue, target: lamb", "lamb, lamb");
  await ada.send("north");
  expect(await kill("1.lamb")).not.toContain(DONE);
  expect(await kill("lamb")).not.toContain(DONE);
});
