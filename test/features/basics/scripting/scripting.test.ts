import { describe, expect, test } from "vitest";
import { LAST_COMMAND } from "../../../../src/parser/carry-out.js";
import { run } from "../../../support/server.js";
import { folderOf, openWorld, YARD } from "../../../support/world.js";

async function inShed(options) {
  const mud = openWorld(YARD, options);
  const ada = await mud.guest("Ada");
  await ada.send("north");
  return { ...mud, ada };
}

const count = (text, part) => text.split(part).length - 1;
const prompts = (player) => player.outputs.filter(({ prompt }) => prompt).length;

describe("several commands", () => {
  test("run in order under one prompt, and stop at the first refusal", async () => {
    const { ada } = await inShed();
    const before = prompts(ada);
    expect(await ada.send(";get key;; get vice ; get cup")).toBe(
      "You take a key.\nThe vice is fixed in place.",
    );
    expect(prompts(ada) - before).toBe(1);
    expect(ada.outputs.at(-1).refused).toBe(true);
    expect(await ada.send("i")).toContain("a key");
  });

  test.each([
    ["say one; drop all", 'You say, "one; drop all"'],
    ["say ;)", 'You say, ";)"'],
    ["say then drop all", 'You say, "then drop all"'],
    ["get key then say now then look; a", 'You take a key.\nYou say, "now then look; a"'],
    ["'a;b", 'You say, "a;b"'],
    [":winks; slowly", "Ada winks; slowly"],
    ["get key; SAY $1 {x; y", 'You take a key.\nYou say, "$1 {x; y"'],
    ['{say a "; b}; get key', 'You say, "a "; b"\nYou take a key.'],
    ["repeat 2 say a; b", 'You say, "a; b"\nYou say, "a; b"'],
  ])("what is said is not split: %s", async (line, reply) => {
    const { ada } = await inShed();
    expect(await ada.send(line)).toContain(reply);
  });

  test.each([
    [["get key, THEN drop it and then i"], "You take a key.\nYou drop a key.\nYou are carrying nothing."],
    [["get vice then get key"], "The vice is fixed in place."],
    [["get now then later"], 'You see no "then later" here.'],
    [['get "key then look"'], 'You see no "key then look" here.'],
    [["alias f get key then say", "f a; drop all then i"], 'You take a key.\nYou say, "a; drop all then i"'],
  ])("are divided by a then that a command follows: %j", async (lines, reply) => {
    const { ada } = await inShed();
    expect(await ada.send(...lines)).toBe(reply);
  });

  test("wait for the answer to a question, and end if something else is typed", async () => {
    const { ada } = await inShed();
    expect(await ada.send("get bead; get key")).toMatch(/^Which do you mean[^\n]*$/);
    expect(await ada.send("blue")).toBe("You take a blue bead.\nYou take a key.");
    await ada.send("drop all", "get bead; get cup");
    expect(await ada.send("i")).toBe("You are carrying nothing.");
  });

  test("end with quit", async () => {
    const { ada, guest } = await inShed();
    const bob = await guest("Bob");
    await bob.send("north");
    await ada.send("quit; say still here");
    expect(bob.heard()).not.toContain("still here");
  });

  test("are repeated whole by again, which never repeats itself", async () => {
    const { ada } = await inShed();
    const reply = await ada.send("get key; drop key");
    expect(await ada.send("g")).toBe(reply);
    expect(await ada.send("again")).toBe(reply);
    expect(count(await ada.send("get nail; g", "g; g"), "nail")).toBe(2);
  });

  test.each([
    ["{get key", "never closed"],
    ["{get key} get cup", "Put a ;"],
    ["repeat", "Usage"],
    ["repeat 0 look", "from 1 up"],
    ["repeat 3 {}", "Usage"],
    ["repeat many look", "whole number"],
    ["for x in", "Usage"],
    ["for x in nail", "Usage"],
    ["for x in a..b do look $x", "column"],
    [`${"{".repeat(500)}look${"}".repeat(500)}`, "nested"],
  ])("bad syntax is refused: %.30s", async (line, reply) => {
    const { ada, errors } = await inShed();
    expect(await ada.send(line)).toContain(reply);
    expect(errors).toEqual([]);
  });
});

describe("for", () => {
  test.each([
    "for x in nail do get $x",
    "for x in nails: get $x",
    "for X in all nails { get $X }",
    "for x in nail get x",
    "for x in here.nail; do get $x; done",
    'for x in "all nail" get "$x"',
  ])("reads %s", async (line) => {
    const { ada } = await inShed();
    expect((await ada.send(line)).split("\n")).toEqual(Array(3).fill("You take a nail."));
  });

  test("follows each thing as it moves, and skips those that are refused", async () => {
    const { ada } = await inShed();
    const reply = await ada.send("for x in (bead,vice,key) { get $x; put $x in satchel; say $x }; say done");
    expect(reply.match(/You say.*/g)).toEqual(
      ["a red bead", "a blue bead", "a key", "done"].map((words) => `You say, "${words}"`),
    );
    expect(count(reply, "in a satchel")).toBe(3);
  });

  test("finds only what the player can see, and refuses what has gone from sight", async () => {
    const { ada } = await inShed();
    expect(await ada.send("for x in crate.all do say $x")).toBe("The crate is closed.");
    expect(await ada.send("for x in all do say $x")).not.toContain("switch");
    expect(await ada.send("for x in key do south; say $x")).toMatch(/no longer here\.$/);
  });

  test("gives a player's name to a verb that wants one", async () => {
    const { ada, guest } = await inShed();
    const bob = await guest("Bob");
    await ada.send("for p in users do tell $p hello, $p");
    expect(bob.heard()).toBe('Ada tells you, "hello, Bob"');
  });
});

describe("aliases", () => {
  test("fill in words, or put them at the end", async () => {
    const { ada } = await inShed();
    await ada.send("alias stash get $1; put $1 in $2", "alias t=get", 'alias note = "say $$5: $2* for $1"');
    expect(await ada.send('STASH "red bead" cup; t key')).toBe(
      "You take a red bead.\nYou put a red bead in a cup.\nYou take a key.",
    );
    expect(await ada.send('note "old Tom" two nails; ok')).toBe('You say, "$5: two nails; ok for old Tom"');
    expect(await ada.send("stash nail")).toBe('"stash" takes two words after it.');
  });

  test.each([
    [
      ["repeat 2 {", "say a; b", "}", "say c"],
      ["a; b", "a; b", "c"],
    ],
    [
      ["for x in key,cup {", "repeat 2 { say $x", "} ; say and", "}"],
      ["a key", "a key", "and", "a cup", "a cup", "and"],
    ],
    [
      ["repeat 2 say a {", 'say b"', "say c}"],
      ["a {", "a {", 'b"', "c}"],
    ],
    [
      ["{", "say a", "}", "for x in key do say x", "say x"],
      ["a", "a key", "x"],
    ],
  ])("let braces, and nothing else, span the lines of a script: %j", async (lines, said) => {
    const { ada } = await inShed();
    expect(await ada.send("script s", ...lines, "end", "s")).toBe(
      said.map((words) => `You say, "${words}"`).join("\n"),
    );
  });

  test.each(["script delete tidy", "script run Tidy", "alias -d tidy"])(
    "are not made by %s",
    async (line) => {
      const { ada } = await inShed();
      expect(await ada.send("alias tidy drop all", line, "alias")).toBe("tidy: drop all");
    },
  );

  test("never run their words as further commands", async () => {
    const { ada } = await inShed();
    await ada.send("alias s say", "alias ss s", "alias twice repeat 2 say", "alias l2 look $1");
    expect(await ada.send("ss a; get key")).toBe('You say, "a; get key"');
    expect(count(await ada.send("twice a; get key"), '"a; get key"')).toBe(2);
    await ada.send('l2 "x; get key"');
    expect(await ada.send("i")).toBe("You are carrying nothing.");
  });

  test("may take a verb's name, but not call themselves", async () => {
    const { ada } = await inShed();
    await ada.send("alias get get $1; i", "alias a b", "alias b a");
    expect(await ada.send("get key")).toMatch(/^You take a key.\nYou are carrying/);
    expect(await ada.send("a")).toBe('"a" calls itself (a, then b, then a), so it was stopped.');
    expect(await ada.send("alias unalias look")).toContain("keep its meaning");
    expect(await ada.send("alias s s; north", "s")).toMatch(/^A Porch.*The Shed/s);
    await ada.send("unalias get");
    expect(await ada.send("get cup")).toBe("You take a cup.");
  });

  test("treat __proto__ and constructor as ordinary names", async () => {
    const { ada } = await inShed();
    expect(await ada.send("alias __proto__ get key", "__proto__")).toBe("You take a key.");
    expect(await ada.send("constructor")).toContain("no command");
  });

  test("are bounded in number and size, and a script loses no line to a refusal", async () => {
    const { ada } = await inShed({ limits: { aliases: 2 } });
    const long = `say ${"x".repeat(7000)}`;
    await ada.send("alias a look", "script b", long, long, long, long);
    expect(await ada.send(long)).toContain("32000 characters");
    expect(await ada.send("end")).toContain("those 4 lines");
    expect(await ada.send("alias c look")).toContain("You can keep 2");
    expect(await ada.send("alias a i")).toContain("now runs");
  });

  test("cannot grow a line without bound", async () => {
    const { ada } = await inShed();
    for (let i = 0; i < 25; i++) await ada.send(`alias a${i} a${i + 1} $* $* $*`);
    expect(await ada.send("a0 x")).toContain("too long");
  });

  test("keep no password", async () => {
    const { ada } = await inShed();
    for (const line of [
      "alias p password",
      "alias p look; passwd a hunter2",
      "script p repeat 2 password a hunter2",
    ])
      expect(await ada.send(line)).toContain("cannot be kept");
    await ada.send("script p", "password a hunter2", "say the password is fish", "end");
    await ada.send("alias x $*", "x password a hunter2", "look; password a hunter2");
    expect(JSON.stringify([ada.entity.saved, ada.entity.get(LAST_COMMAND)])).not.toContain("hunter2");
    expect(await ada.send("p")).toBe('You say, "the password is fish"');
  });

  test("last through a restart", async () => {
    const play = (input) => run(["play", "--areas", YARD, "--data", data], { input });
    const data = folderOf();
    await play("alias grab get $1\nscript both\ngrab pear\ngrab basket\nend\n");
    expect((await play("both\n")).stdout).toContain("You take a pear.\nYou take a basket.");
  });
});

describe("the budget", () => {
  test.each([
    "repeat 20 repeat 20 say x",
    "for a in nail do for b in nail do repeat 9 say x",
    "x repeat 20 x repeat 20 say x",
    "repeat 20 g",
    "quietly repeat 20 x quietly repeat 20 say x",
  ])("is shared by all that a line sets off: %s", async (line) => {
    const { ada } = await inShed({ limits: { scriptSteps: 20 } });
    await ada.send("alias x $*", "repeat 20 say x");
    expect(count(await ada.send(line), "You say")).toBeLessThanOrEqual(20);
    expect(ada.outputs.at(-1).refused).toBe(true);
  });

  test("can be spent to the last step", async () => {
    const { ada } = await inShed({ limits: { scriptSteps: 20 } });
    expect((await ada.send("repeat 20 say x")).split("\n")).toEqual(Array(20).fill('You say, "x"'));
  });

  test("lets others play between the steps", async () => {
    const { ada, guest } = await inShed();
    const bob = await guest("Bob");
    await bob.send("north");
    const [reply] = await Promise.all([ada.send("repeat 1000 say x"), bob.send("say now")]);
    expect(reply.split("\n").indexOf('Bob says, "now"')).toBeOneOf([0, 1, 2, 3]);
  });
});

test("a program gets one JSON object a line, and --strict stops at a refusal within one", async () => {
  const input = "get pear; drop pear\nrepeat 2 get pear\nsay never\n";
  const { code, stdout } = await run(["play", "--scratch", "--areas", YARD, "--json", "--strict"], { input });
  const records = stdout.trim().split("\n").map(JSON.parse);
  expect(records.map(({ refused, events }) => [refused, ...events.map(({ type }) => type)])).toEqual([
    [false, "take", "drop"],
    [true, "take", "refusal"],
  ]);
  expect(code).toBe(1);
});
