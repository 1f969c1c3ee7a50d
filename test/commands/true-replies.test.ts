import { expect, test } from "vitest";
import { defineCommand, defineModule } from "../../src/sdk.js";
import { openArena, RULESET } from "../features/adventure/arena.js";
import { openWorld } from "../support/world.js";

const DENIAL =
  /There (?:is|are) no .* in this world|cannot be hurt|This world keeps no|needs waking|wide awake/;
const HUT = "rooms: { hut: { title: The Hut } }";

test("the shipped world denies nothing that it has", async () => {
  const ada = await openWorld("areas").guest("Ada");
  const words = `levels level xp affects report health heal mana train spell date worth money balance bank deposit
    withdraw journal quests tasks party shop haggle pay bribe barter slay murder stab shoot disarm rouse awake`;
  for (const word of words.split(/\s+/))
    for (const line of [word, `${word} me`]) expect(await ada.send(line), line).not.toMatch(DENIAL);
  for (const [typed, meant] of Object.entries({
    levels: "score",
    affects: "score",
    date: "time",
    worth: "coins",
  }))
    expect(await ada.send(typed)).toBe(await ada.send(meant));
});

test("a world without them still says so", async () => {
  const ada = await openWorld({ "hut.yaml": HUT }).guest("Ada");
  for (const line of ["levels", "report", "date", "worth", "heal", "journal", "quest", "slay me", "party"])
    expect(await ada.send(line), line).toMatch(DENIAL);
});

test("a module's verb counts as the world's", async () => {
  const verb = defineCommand({ verb: "buy", summary: "Buy.", perform: (turn) => turn.tell("Sold.") });
  const { engine, guest } = openWorld({ "hut.yaml": HUT });
  engine.install(defineModule({ name: "stall", setup: (api) => api.verb(verb) }));
  const ada = await guest("Ada");
  expect(await ada.send("haggle")).toMatch(/^"Haggle" is not a command. Try .?buy/);
});

test("a verb that a rule teaches is neither denied nor given away", async () => {
  const hut = "rooms: { hut: { title: The Hut, rules: [{ on: use, verb: attack, do: [{ tell: Ow. }] }] } }";
  const ada = await openWorld({ "hut.yaml": hut }).guest("Ada");
  expect(await ada.send("slay")).toMatch(/^There is no command "slay"/);
});

test("progress says what became of a value that a feature keeps", async () => {
  const ada = await openWorld("areas").builder("Ada");
  expect(await ada.send("progress ada set level = 15")).toBe(
    '"level" of Ada cannot be set to 15, and stays 1.',
  );
  expect(await ada.send("progress world set hour = 99")).toMatch(/cannot be set to 99/);
  expect(await ada.send("progress ada set hp = lots")).toBe('"hp" of Ada is a number.');
  expect(await ada.send("progress ada set coins = 77")).toContain('"coins" of Ada is 77.');
});

test("trace refuses a name that is neither a trigger nor a thing", async () => {
  const hut = `${HUT}\ntriggers: { 1: { for: room, when: [enter], script: "%echo% Hello" } }`;
  const { builder, errors } = openWorld({ "hut.yaml": hut });
  const ada = await builder("Ada");
  for (const line of [
    "trace nosuch",
    "trace on nosuch",
    "trace on",
    "trace /no/such",
    "trace a..b",
    "trace it",
  ])
    expect(await ada.send(line), line).toMatch(/no trigger or thing|Syntax error|unclear|not clear/);
  expect(await ada.send("trace here")).toMatch(/^You trace/);
  expect(errors).toEqual([]);
});

test("quest is the quest verb in a world that has hints too", async () => {
  const hut = `rooms: { hut: { title: The Hut, contents: [miller, mouse] } }
things:
  miller: { name: a miller, living: true }
  mouse: { name: a mouse, living: true, stats: {} }
quests:
  mice: { title: Mice, giver: miller, goal: kill, target: mouse, brief: Rid me of it. }
steps:
  hint: [{ tell: Look up. }]`;
  const ada = await openWorld({ "hut.yaml": hut, "ruleset.yaml": RULESET }).guest("Ada");
  const progress = await ada.send("quest progress");
  expect(progress).toMatch(/quest/);
  for (const line of ["quest", "quests"]) expect(await ada.send(line)).toBe(progress);
  expect(await ada.send("journal")).toBe("Your journal is empty.\nLook up.");
  expect(await ada.send("hint")).toBe("Look up.");
});

test("an edit that changes nothing says so", async () => {
  const ada = await openWorld({ "hut.yaml": HUT }).builder("Ada");
  expect(await ada.send("set here dark yes")).toMatch(/^You set/);
  expect(await ada.send("set here dark yes")).toBe("The area files say that already.");
});

test("a bare yes does not deny a trade that is on offer", async () => {
  const { player } = openArena();
  const [ada, bob] = [await player("Ada", 5), await player("Bob")];
  await ada.send("trade 5 coins with bob");
  expect(await bob.send("yes")).toContain("trade accept");
});

test("a report made in the dark does not name the room", async () => {
  const ada = await openWorld({ "hut.yaml": "rooms: { hut: { title: The Hut, dark: true } }" }).guest("Ada");
  expect(await ada.send("bug It is dark.")).toBe("Thank you. That is report 1.");
});
