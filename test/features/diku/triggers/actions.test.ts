import { expect, test } from "vitest";
import { defineAction, defineCommand, defineModule, reachable } from "../../../../src/sdk.js";
import { playIn } from "./support.js";

const onAction = (argument, script, on = "1") => ({ on, when: "action", argument, script });
const VETO = "%send% %actor% No %action%.\nreturn 0";

test("an action trigger hears a module's action, and stops it by return 0", async () => {
  const polish = defineAction({
    name: "polish",
    roles: { thing: reachable },
    report: "{actor} {polish|polishes} {the thing}.",
  });
  const { ada, engine } = await playIn([
    onAction("polish", VETO, "cap-2"),
    onAction("polish", "%send% %actor% Mind %object.shortdesc%."),
  ]);
  const verb = defineCommand({ verb: "polish", summary: "Shine something.", action: polish });
  engine.install(defineModule({ name: "polish", verbs: [verb] }));
  expect(await ada.send("polish cap")).toBe("No polish.");
  expect(await ada.send("polish pebble")).toBe("Mind a pebble.\nYou polish the pebble.");
});

test("it comes after tbaMUD's triggers, and not at all if one of those stops the action", async () => {
  const { ada } = await playIn([
    onAction("take drop", "%send% %actor% second"),
    { on: "pebble-1", when: "get", script: "%send% %actor% first" },
    { on: "cap-2", when: "get", script: "%send% %actor% stuck\nreturn 0" },
  ]);
  expect(await ada.send("get pebble")).toBe("first\nsecond\nYou take a pebble.");
  expect(await ada.send("get cap")).toBe("stuck");
});

test("it stops an attack, a payment and a rest, but does not hear a private action", async () => {
  const { ada } = await playIn([onAction("attack pay rest wimpy", VETO, "porter-1")], {
    money: { start: 9 },
  });
  expect(await ada.send("kill porter")).toBe("No attack.");
  expect(await ada.send("give 4 coins to porter")).toBe("No pay.");
  expect(await ada.send("coins")).toBe("You have 9 coins.");
  expect(await ada.send("rest")).toBe("No rest.");
  expect(await ada.send("wimpy 1")).toBe("You will flee below 1 hit points.");
});

test("coins that a script takes during a payment are not paid as well", async () => {
  const { ada } = await playIn([onAction("pay", "nop %actor.gold(-9)%")], { money: { start: 9 } });
  expect(await ada.send("give 9 coins to porter")).toBe("That takes 9 coins, and you have none.");
});

test("a purchase or a sale that a script stops leaves the wares and the coins where they were", async () => {
  const { ada, engine } = await playIn([onAction("buy", VETO), onAction("sell", VETO, "cap-2")], {
    money: { start: 50 },
    things: {
      "porter-1": { name: "a porter", living: true, shop: { sells: ["bun-3"], buys: true } },
      "pebble-1": { name: "a pebble", cost: 10 },
      "cap-2": { name: "a cap", cost: 10, attach: [2] },
      "bun-3": { name: "a bun", cost: 2 },
    },
  });
  expect(await ada.send("buy 3 buns")).toBe("No buy.");
  expect(await ada.send("coins")).toBe("You have 50 coins.");
  expect(engine.world.instances("/yard/bun-3").size).toBe(1);
  expect(await ada.send("get pebble", "get cap", "sell all")).toMatch(/^No sell.\nYou sell a pebble to/);
});

test("an action whose actor a script has moved does not go on", async () => {
  const { ada } = await playIn([onAction("attack", "%teleport% %actor% 2")]);
  expect(await ada.send("kill porter")).not.toContain("You attack");
  expect(await ada.send("flee")).toBe("You are not fighting anyone.");
});

test.each(["get pebble", "north", "look porter", "xyzzy"])(
  "a script's command meets a command trigger once: %s",
  async (command) => {
    const { ada } = await playIn([
      { on: "porter-1", when: "speech", argument: "go", script: command },
      { argument: command.split(" ")[0], script: "%echo% Heard.\nreturn 0" },
    ]);
    expect((await ada.send("say go")).match(/Heard/g)).toHaveLength(1);
  },
);

test("a script cannot have a sleeper act", async () => {
  const { ada } = await playIn([{ script: "%force% %actor% north" }]);
  expect(await ada.send("sleep", "zap")).toBe('You are asleep. Type "wake" first.');
});

test("a typed walk, a speedwalk and a follower each meet a room's command trigger once", async () => {
  const { ada, guest, engine } = await playIn([
    { argument: "north", script: "%send% %actor% Heard.\nreturn 0" },
  ]);
  expect((await ada.send("north")).match(/Heard/g)).toHaveLength(1);
  expect((await ada.send("south", "1n")).match(/Heard/g)).toHaveLength(1);
  const bo = await guest("bo");
  await ada.send("south");
  await bo.send("follow ada");
  await ada.send("north");
  await engine.settled();
  expect(bo.heard().match(/Heard|The Lodge/g)).toEqual(["Heard", "The Lodge"]);
});
