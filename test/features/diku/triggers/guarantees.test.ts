import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { openSaved } from "../../../store/saved.js";
import { folderOf } from "../../../support/world.js";
import { playIn, yard } from "./support.js";

const WAITING =
  "eval n %n% + 1\nglobal n\nset mine %arg%\n%door% 1 east room 2\n%door% 1 east flags ab\nwait 5 s\n%send% %actor% %mine% %n%";

test("variables, a wait and a made door survive a restart, even with the script edited", async () => {
  const place = [folderOf({ "yard.yaml": yard([{ script: WAITING }]) }), folderOf()];
  const first = await openSaved(...place);
  await (await first.play("ada")).send("zap plum");
  await first.engine.stop();
  writeFileSync(join(place[0], "yard.yaml"), yard([{ script: "%send% %actor% now %n%" }]));
  const { play, clock, engine } = await openSaved(...place);
  const wait = (milliseconds) => clock.advance(milliseconds, () => engine.settled());
  await wait(60_000);
  const ada = await play("ada");
  await wait(1000);
  expect(ada.heard()).toBe("plum 1");
  expect(await ada.send("zap")).toBe("now 1");
  expect(await ada.send("east")).toBe("The door is closed.");
  expect(await ada.send("open door", "east")).toContain("The Lodge");
});

test("a builder edits a waiting script, which finishes as it began", async () => {
  const { builder, wait } = await playIn([{ script: WAITING }]);
  const bea = await builder("bea");
  await bea.send("zap fig");
  expect(await bea.send("triggers")).toMatch(/waiting at line 6.*mine = fig.*n = 1/s);
  await bea.send("edit here area.triggers.1.script", ".c", "%send% %actor% new", ".");
  await wait(5000);
  expect(bea.heard()).toBe("fig 1");
  expect(await bea.send("zap")).toBe("new");
  await bea.send(
    "edit here area.triggers.9",
    "for: room",
    "when: [command]",
    "argument: pop",
    "script: '%echo% Pop.'",
    ".",
  );
  expect(await bea.send("set here attach 1, 9", "pop")).toBe("Pop.");
  expect(await bea.send("tstat 9")).toContain("1| %echo% Pop.");
  expect(await bea.send("triggers reset here", "look")).not.toContain("east");
});

test.each([
  [
    "an endless while",
    [{ script: "while 1\nnop x\ndone" }],
    /^Trigger 1, line 1, on \/yard\/1, was stopped: It has looped 100 times/,
  ],
  [
    "a doubling variable",
    [{ script: "set a xx\nwhile 1\nset a %a%%a%\ndone" }],
    /line 3, .* stopped: A text has grown/,
  ],
  [
    "loading without end",
    [{ script: "%load% mob 5" }, { on: "rat-5", when: "load", script: "%load% mob 5\n%load% mob 5" }],
    /^Trigger 2, line 1, .* set each other off/,
  ],
  [
    "breeding slowly",
    [{ script: "%load% mob 5" }, { on: "rat-5", when: "load", script: "wait 1\n%load% mob 5\n%load% mob 5" }],
    /^Trigger 2, .* already 500 copies/,
  ],
  [
    "answering each other",
    [
      { script: "%load% mob 5\n%load% mob 5\n%echo% ha" },
      { on: "rat-5", when: "act", argument: "ha", script: "emote says ha." },
    ],
    /^Trigger 2, .* set off 10 times/,
  ],
])("%s is stopped and logged, and the world goes on", async (_, triggers, logged) => {
  const { ada, wait, warnings, world } = await playIn(triggers);
  await ada.send("zap");
  await wait(5000);
  expect(warnings).toContainEqual(expect.stringMatching(logged));
  expect(world.size).toBeLessThan(600);
  expect(await ada.send("north")).toContain("The Lodge");
});

test("a player's words never become variables, ids or commands", async () => {
  const script =
    "eval a %speech%\nset b %a%\n%b%\n%force% %actor% %b%\neval c %%actor.%b%%%\n%send% %actor% [%b%]";
  const { ada, world } = await playIn([{ when: "speech", argument: "*", script }]);
  for (const words of ["%actor.gold(50)%", "gold(50)", "wload obj 4", "%load% obj 4", "north", "@r{red}x"])
    expect(await ada.send(`say ${words}`)).toContain(`[${words}]`);
  expect(await ada.send("coins")).toBe("You have 0 coins.");
  expect(world.instances("/yard/key-4").size).toBe(0);
  expect(ada.entity.env.name).toBe("The Yard");
});

test("a script can neither use a builder's verbs nor keep them from one", async () => {
  const { builder, warnings } = await playIn([{ argument: "*", script: "%force% %actor% goto /yard/2" }]);
  const bea = await builder("bea");
  await bea.send("look");
  expect(bea.entity.env.name).toBe("The Yard");
  expect(warnings.join()).toContain("cannot have anyone do");
  expect(await bea.send("goto /yard/2")).toContain("The Lodge");
});

test("a confined area's script reaches nothing beyond it", async () => {
  const town =
    "start: 9\nrooms:\n  9: { title: The Town, exits: { east: /yard/1 }, contents: [gem-9] }\nthings:\n  gem-9: { name: a gem }";
  const scripts = ["%teleport% %actor% 9", "%load% obj 9", "%door% 9 up room 1", "%at% 9 %purge%"];
  const triggers = scripts.map((script, index) => ({
    argument: `z${index}`,
    script: `%load% obj 4\n${script}`,
  }));
  const { ada, world, warnings } = await playIn(
    triggers,
    { authors: ["eve"], start: undefined, fights: undefined },
    { "town.yaml": town },
  );
  await ada.send("east", "z0", "z1", "z2", "z3");
  expect(warnings).toHaveLength(4);
  expect(world.instances("/yard/key-4").size).toBe(4);
  expect(world.instances("/town/gem-9").size).toBe(1);
  expect(world.find("/town/9").exits).toHaveLength(1);
  expect(ada.entity.env.name).toBe("The Yard");
});

test("with no one connected, scripts come to rest", async () => {
  const { ada, wait, world } = await playIn([
    { on: "pebble-1", when: "random", script: "otimer 1" },
    { on: "pebble-1", when: "timer", script: "otimer 1" },
    { when: "random", script: "while 1\neval n %n% + 1\nglobal n\nwait 9 s\ndone" },
  ]);
  await wait(30_000);
  await ada.send("quit");
  await wait(200_000);
  const { version } = world.journal;
  await wait(3_600_000);
  expect(world.journal.version).toBe(version);
});
