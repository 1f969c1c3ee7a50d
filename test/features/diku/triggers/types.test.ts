import { expect, test } from "vitest";
import { playIn } from "./support.js";

const NO = "%send% %actor% No.\nnop %actor.gold(5)%\nreturn 0";

test.each([
  ["get", "pebble-1", [], "get pebble"],
  ["drop", "pebble-1", ["get pebble"], "drop pebble"],
  ["drop", "1", ["get pebble"], "drop pebble"],
  ["give", "pebble-1", ["get pebble"], "give pebble to porter"],
  ["receive", "porter-1", ["get pebble"], "give pebble to porter"],
  ["wear", "cap-2", ["get cap"], "wear cap"],
  ["remove", "cap-2", ["wear cap"], "remove cap"],
  ["consume", "bun-3", ["get bun"], "eat bun"],
  ["leave", "porter-1", [], "north"],
  ["leave", "1", [], "north"],
  ["leave", "cap-2", [], "north"],
  ["enter", "2", [], "north"],
])("a %s trigger on %s stops its deed, and what it did stands", async (when, on, before, line) => {
  const { ada } = await playIn([{ when, on, script: NO }]);
  await ada.send(...before);
  const state = async () => [await ada.send("look"), await ada.send("inventory")];
  const was = await state();
  expect(await ada.send(line)).toBe("No.");
  expect(await state()).toEqual(was);
  expect(await ada.send("coins")).toBe("You have 5 coins.");
});

test("the other things of one command are still taken", async () => {
  const { ada } = await playIn([{ when: "get", on: "pebble-1", script: NO }]);
  expect(await ada.send("get all")).toContain("No.\nYou take a cap and a bun.");
});

test("a command trigger that returns 0 stands though the command is refused, and no chain slips past one", async () => {
  const { ada } = await playIn([
    { argument: "east", script: NO },
    { argument: "n", script: "%send% %actor% Barred." },
  ]);
  expect(await ada.send("east")).toMatch(/^No\.\n.+/);
  expect(await ada.send("coins; go north; coins")).toMatch(/You have 5 coins.*Barred\./s);
  expect(ada.entity.env.name).toBe("The Yard");
});

test("an object's number says where its command trigger works", async () => {
  const { ada } = await playIn([
    { on: "cap-2", number: 1, argument: "doff", script: "%send% %actor% Worn by %self.worn_by.name%." },
  ]);
  expect(await ada.send("get cap", "doffit")).not.toContain("Worn");
  expect(await ada.send("wear cap", "doffit")).toBe("Worn by Ada.");
});

test("a greet trigger that returns 0 sends the walker back", async () => {
  const { ada } = await playIn([
    { when: "greet", on: "porter-1", script: "if %direction% == north\nsay Out!\nreturn 0\nend" },
  ]);
  expect(await ada.send("north", "south")).toMatch(/The Yard.*"Out!".*The Lodge/s);
  expect(ada.entity.env.name).toBe("The Lodge");
});

test("a character takes, gives, gestures and walks", async () => {
  const script =
    "get all.pebble\ngive pebble %actor.name%\ngrowl %actor%\nem bows.\ntell %actor.name% Bye.\nn";
  const { ada, warnings } = await playIn([
    { when: "bribe", on: "porter-1", number: 3, script },
    { script: "nop %actor.gold(9)%" },
  ]);
  expect(await ada.send("zap", "give 2 coins to porter")).not.toContain("pebble");
  expect((await ada.send("give 3 coins to porter")).split("\n").slice(1)).toEqual([
    "The porter takes a pebble.",
    "The porter gives you a pebble.",
    "The porter growls at Ada.",
    "The porter bows.",
    'The porter tells you, "Bye."',
    "The porter goes north.",
  ]);
  expect(warnings).toEqual([]);
});

test("a script makes an exit with a locked door, and takes it away", async () => {
  const make =
    "%door% 1 east room 2\n%door% 1 east flags abc\n%door% 1 east name hatch\n%door% 1 east key 4\n%load% obj 4 %actor%\n%send% %actor% %self.east(bits)%";
  const { ada } = await playIn([
    { script: make },
    { argument: "wall", script: "%door% 1 east purge" },
    { when: "door", script: "%echo% %cmd% %direction%" },
  ]);
  expect(await ada.send("zap")).toBe("DOOR CLOSED LOCKED ");
  expect(await ada.send("unlock hatch")).toBe("Unlock east\nYou unlock the hatch with a key.");
  expect(await ada.send("open hatch", "east")).toContain("The Lodge");
  expect(await ada.send("south", "wall", "look")).not.toContain("east");
});

test("a fight sets off fight, hit-percent and death", async () => {
  const on = "porter-1";
  const { ada, wait } = await playIn(
    [
      { on, when: "fight", script: "say Take that, %actor.name%." },
      { on, when: "hit-percent", number: 50, script: "say Ouch." },
      { on, when: "damage", script: "return 2" },
      { on, when: "death", script: "%load% obj 4\nsay Slain by %actor.name%." },
    ],
    { vitals: { start: { hp: 1000 } } },
  );
  const start = await ada.send("kill porter");
  await wait(20_000);
  expect(start + ada.heard()).toMatch(/Take that, Ada.*Ouch.*Slain by Ada/s);
  expect(await ada.send("look in corpse")).toContain("a key");
});

test("load, random, act, memory and timer triggers", async () => {
  const { ada, wait } = await playIn([
    { on: "rat-5", when: "load", script: "say Here.\nmremember ada" },
    { on: "rat-5", when: "memory", script: "say You again." },
    { on: "rat-5", when: "act", number: 0, argument: "waves at you", script: "say I saw %actor.name%." },
    { on: "key-4", when: "load", script: "otimer 1" },
    { on: "key-4", when: "timer", script: "%echo% The key melts.\n%purge% self" },
    { on: "2", when: "random", script: "%echo% Drip." },
    { script: "%load% mob 5\n%load% obj 4" },
  ]);
  expect(await ada.send("zap")).toBe('The rat says, "Here."');
  expect(await ada.send("wave rat")).toContain("I saw Ada.");
  await ada.send("north");
  await wait(14_000);
  expect(ada.heard()).toBe("Drip.");
  expect(await ada.send("south")).toContain("You again.");
  await wait(75_000);
  expect(ada.heard()).toContain("The key melts.");
  expect(await ada.send("look")).not.toContain("key");
});
