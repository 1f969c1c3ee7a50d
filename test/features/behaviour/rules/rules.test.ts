import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { flagOf } from "../../../../src/world/flags.js";
import { openWorld } from "../../../support/world.js";

/** A hall, with these things in it, and a yard to its north. */
const hall = (things, rules = "[]", options = {}) =>
  openWorld(
    {
      "t.yaml": `
start: hall
rooms:
  hall:
    title: Hall
    details: { mural: { description: Paint., details: { ship: Sails., rat: { description: Small., hidden: true } } } }
    exits: { north: { to: yard, door: gate } }
    contents: [apple, bag, ${Object.keys(things)}]
    rules: ${rules}
  yard: { title: Yard, exits: { south: { to: hall, door: gate } } }
doors: { gate: { name: a gate, open: true } }
things:
  apple: { name: an apple, edible: true }
  coin: { name: a coin }
  bag: { name: a bag, container: true, contents: [coin] }
${Object.entries(things)
  .map(([key, body]) => `  ${key}: { name: a ${key}, ${body} }`)
  .join("\n")}`,
    },
    options,
  );

test("the manual's example plays, and what one player finds is theirs alone", async () => {
  const [, yaml] = /```yaml\n(.*?)```/s.exec(readFileSync("docs/build/rules.md", "utf8"));
  const { guest, builder, wait, errors } = openWorld({ "a.yaml": yaml });
  const [ada, bob, cy] = [await guest("ada"), await guest("bob"), await builder("cy")];
  expect(await ada.send("search rug")).toMatch(/Under the rug is a hatch\.$/);
  expect(await ada.send("search rug")).toContain("nothing new");
  expect(await ada.send("down")).toBe("The parrot screams until you step back.");
  expect(await bob.send("down")).toBe("You can't go down from here.");
  await cy.send("progress ada set fed-parrot");
  expect(await ada.send("down", "get cracker", "up", "give cracker to parrot")).toBe(
    "You give a cracker to the parrot.",
  );
  await wait(2000);
  expect(ada.heard()).toBe('The parrot says, "Good old Ada!"');
  expect(await cy.send("progress ada")).toBe(
    "Flags of Ada:\n  fed-parrot\n  found-hatch\nRevealed:\n  /a/study down",
  );
  expect(await cy.send("progress ada reset")).toBe("No flag is set for Ada.");
  expect(await ada.send("down")).toBe("You can't go down from here.");
  expect(await cy.send("progress ada set world.bell")).toContain("is not the name of a flag");
  expect(await cy.send("progress world set world.bell")).toBe("Flags of the world:\n  bell");
  expect(await ada.send("progress bob")).toBe("Only builders can do that.");
  expect(errors).toEqual([]);
});

describe("events", () => {
  const box = "container: { key: coin }, text: Hi., seat: true";
  const toy = "wearable: true, wieldable: true, edible: true, drinkable: true";
  test.each([
    ["look", box, ["look it1"]],
    ["read", box, ["read it1"]],
    ["search", box, ["search it1"]],
    ["use", box, ["pull it1"]],
    ["take", box, ["get it1"]],
    ["drop", box, ["get it1", "drop it1"]],
    ["put", toy, ["get it1", "put it1 in bag"]],
    ["receive", box, ["put apple in it1"]],
    ["receive", "living: true", ["get apple", "give apple to it1"]],
    ["show", "living: true", ["get apple", "show apple to it1"]],
    ["ask", "living: true", ["ask it1 about x"]],
    ["follow", "living: true", ["follow it1"]],
    ["close", box, ["close it1"]],
    ["open", box, ["close it1", "open it1"]],
    ["lock", box, ["get bag", "close it1", "lock it1"]],
    ["unlock", box, ["get bag", "close it1", "lock it1", "unlock it1"]],
    ["sit", box, ["sit on it1"]],
    ["wear", toy, ["wear it1"]],
    ["remove", toy, ["wear it1", "remove it1"]],
    ["wield", toy, ["wield it1"]],
    ["eat", toy, ["eat it1"]],
    ["drink", toy, ["drink it1"]],
    ["leave", toy, ["north"]],
    ["enter", toy, ["north", "south"]],
  ])("%s can be answered and refused", async (on, keys, lines) => {
    const play = async (effect) =>
      (await hall({ it1: `${keys}, rules: { on: ${on}, ${effect} }` }).guest("ada")).send(...lines);
    expect(await play("do: { tell: Ping. }")).toMatch(/^Ping\.$/m);
    expect(await play("refuse: Never.")).toBe("Never.");
  });

  test("a rule is about its owner, or the thing or detail that it names", async () => {
    const ada = await hall(
      {
        gem: "rules: { on: take, do: { tell: GEM } }",
        cat: "living: true, rules: { on: give, thing: apple, do: { tell: CAT } }",
        dog: "living: true",
      },
      "[{ on: look, detail: mural.ship, do: { tell: SHIP, reveal: { detail: mural.rat } } }, { on: close, thing: gate, refuse: Stuck. }]",
    ).guest("ada");
    expect(await ada.send("get apple")).not.toContain("GEM");
    expect(await ada.send("give apple to dog")).not.toContain("CAT");
    expect(await ada.send("look mural")).not.toContain("SHIP");
    expect(await ada.send("look mural.rat")).not.toContain("Small.");
    expect(await ada.send("look mural.ship")).toContain("SHIP");
    expect(await ada.send("look mural.rat")).toBe("Small.");
    expect(await ada.send("close north")).toBe("Stuck.");
    expect(await ada.send("close bag")).toBe("You close the bag.");
  });

  test("words match whole, and only the first rule runs unless it says to continue", async () => {
    const rules = `[{ on: say, words: open sesame, continue: true, do: { tell: A } }, { on: say, words: [key, sesame], do: { tell: B } }, { on: say, do: { tell: C } }]`;
    const ada = await hall({}, rules).guest("ada");
    expect(await ada.send("say Open, Sesame!")).toMatch(/"\nA\nB$/);
    expect(await ada.send("say my keys")).toMatch(/"\nB$/);
    expect(await ada.send("say monkey")).toMatch(/"\nC$/);
  });

  test("a carried tutor sees the form of commands that succeed", async () => {
    const rules = `[{ on: command, verb: drop, if: { typed: "drop *.*" }, once: dropped, do: { tell: Deep. } },
      { on: command, verb: look, if: { context: "*.bag" }, do: { tell: "At {context}." } }]`;
    const ada = await hall({ book: `rules: ${rules}` }).guest("ada");
    await ada.send("get book, bag", "north");
    expect(await ada.send("look bag")).toMatch(/At me\.bag\.$/);
    expect(await ada.send("drop bag.unicorn")).not.toContain("Deep.");
    expect(await ada.send("drop bag.coin")).toBe("You drop a coin.\nDeep.");
  });

  test("login", async () => {
    const ada = await hall({}, '{ on: login, do: { count: visits, tell: "Visit {flag visits}." } }').guest(
      "ada",
    );
    expect(ada.arrival).toMatch(/Visit 1\.$/);
  });

  test("a character plays, and hears how the game ended", async () => {
    const rules =
      "[{ on: game-end, result: player-won, do: { say: Bah. } }, { on: game-end, result: player-lost, do: { say: Ha. } }]";
    const { guest, engine } = hall({
      board: "game: tictactoe",
      imp: `living: true, plays: { level: best }, rules: ${rules}`,
    });
    const ada = await guest("ada");
    await ada.send("play board against imp", "play board.c:0:0");
    await engine.settled();
    expect(await ada.send("resign")).toContain('The imp says, "Ha."');
  });
});

describe("conditions and actions", () => {
  const outcome = async (step, ...lines) => {
    const opened = hall({ imp: `living: true, contents: [coin], rules: { on: say, do: ${step} }` });
    const ada = await opened.guest("ada");
    const reply = await ada.send(...lines, "say go");
    expect(opened.errors).toEqual([]);
    return { ...opened, ada, reply: reply.split("\n").slice(1).join("\n") };
  };

  test.each([
    ["n = 3", true],
    ["[n > 2, n <= 3, n != 4, not m, m = 0, m < 1]", true],
    ["n > 3", false],
    ["[me.mood = sour, world.__proto__, here.constructor]", true],
    ["mood", false],
    ["{ has: coin }", true],
    ["{ has: apple }", false],
    ["{ wears: coin }", false],
    ["{ match: $player.bag.coin }", true],
    ["{ match: here.bag }", false],
    ["{ open: gate, not: { locked: gate } }", true],
    ["{ any: [m, { closed: bag }] }", false],
    ["{ chance: 100% }", true],
    ["{ chance: 0% }", false],
  ])("%s is %s", async (condition, expected) => {
    const setUp = "{ count: [n + 5, n - 2], set: [me.mood = sour, world.__proto__, here.constructor] }";
    const { reply } = await outcome(
      `[${setUp}, { if: ${condition}, tell: "true", else: { tell: "false" } }]`,
      "get bag",
    );
    expect(reply).toBe(String(expected));
  });

  test("things are made, moved, destroyed and locked", async () => {
    const { ada, world } = await outcome(
      "{ clone: coin, destroy: apple, move: { what: bag, to: yard }, lock: gate }",
    );
    expect(await ada.send("i")).toContain("a coin");
    expect(world.instances("/t/apple").size).toBe(0);
    expect(world.find("/t/bag").env.name).toBe("Yard");
    expect(await ada.send("open gate")).toBe("The gate is locked.");
  });

  test("a player can be sent elsewhere", async () => {
    expect((await outcome("{ move: yard }")).reply).toMatch(/^Yard\n/);
  });

  test("a command is held to the same checks as a player's", async () => {
    expect((await outcome("{ run: give coin to $player }")).reply).toBe("The imp gives you a coin.");
    expect((await outcome('{ run: "give coin to {player}" }')).reply).toBe("The imp gives you a coin.");
    expect((await outcome("{ run: north }", "close gate")).world.find("/t/imp").env.name).toBe("Hall");
  });

  test("what a player says stays literal in text and in commands", async () => {
    const step = '{ tell: "<{words}>", run: "get {words}" }';
    const { ada, world } = await outcome(`[${step}, { run: "say {words}" }]`);
    for (const words of [
      "all",
      "apple,bag",
      "here.apple",
      '-q "apple',
      "{red}`x` {player} $& \\",
      "$player",
      "bag except coin",
    ]) {
      expect(await ada.send(`say ${words}`)).toBe(
        `You say, "${words}"\n<${words}>\nThe imp says, "${words}"`,
      );
    }
    expect(world.find("/t/imp").contents.size).toBe(1);
    expect(await ada.send("say apple")).toContain("The imp takes an apple.");
    expect(await ada.send("look $player")).toContain("You see no");
  });
});

describe("loops", () => {
  const parrots = (steps) => {
    const body = `living: true, rules: { on: say, by: anyone, do: ${steps} }`;
    return hall({ polly: body, molly: body });
  };

  test("a chain of reactions with no end is undone", async () => {
    const { guest, world } = parrots("{ count: world.n, say: Hello. }");
    expect(await (await guest("ada")).send("say hi")).toContain("no end, so it was undone");
    expect(flagOf(world, "n")).toBeUndefined();
  });

  test("a loop through waits ends", async () => {
    const { guest, world, wait } = parrots("[{ wait: 1s }, { count: world.n, say: Hello. }]");
    await (await guest("ada")).send("say hi");
    await wait(600_000);
    const heard = flagOf(world, "n");
    expect(heard).toBeGreaterThanOrEqual(50);
    expect(heard).toBeLessThanOrEqual(100);
  });

  test("a timer that clones stops at its limit", async () => {
    const { guest, world, wait } = hall({
      mould: "rules: { on: timer, every: 1s, do: { clone: { thing: mould, to: here, limit: 20 } } }",
    });
    await guest("ada");
    await wait(60_000);
    expect(world.instances("/t/mould").size).toBe(20);
  });
});

test("a rule makes only so many of a thing for each player", async () => {
  const { guest, world } = hall({ mint: "rules: [{ on: use, do: [{ clone: apple }, { clone: apple }] }]" });
  const [ann, ben] = [await guest("ann"), await guest("ben")];
  for (let i = 0; i < 510; i++) await ann.send("use mint", "drop all");
  expect(world.instances("/t/apple").size).toBe(1001);
  await ben.send("use mint");
  expect(ben.entity.contents.size).toBe(2);
});
