import { expect, test } from "vitest";
import { checkAreas } from "../../../src/host/read-areas.js";
import { folderOf } from "../../support/world.js";
import { ARENA, openArena, RULESET } from "./arena.js";

test("a kill leaves a corpse with everything in it, and gives experience", async () => {
  const { player, until, wait } = openArena();
  const ada = await player("ada");
  await ada.send("class warrior", "north");
  expect(await ada.send("consider ogre")).toBe("The ogre would kill you in moments.");
  for (const rat of ["2.rat", "rat"]) {
    const read = (await ada.send(`kill ${rat}`)) + (await until(ada, /is dead/, 30));
    expect(read).toContain("The rat is dead.\nYou gain 300 experience.");
  }
  expect(await ada.send("score")).toContain("Ada, level 2 warrior");
  expect(await ada.send("loot")).toContain("You take a gem and a pile of 7 coins.\nYou now have 7 coins.");
  await wait(300_000);
  expect(await ada.send("look")).not.toMatch(/corpse|gem|coins/);
  await wait(600_000);
  expect(await ada.send("look")).toContain("two rats");
});

test("a dead player wakes at the start, and their things outlast the corpse and a reset", async () => {
  const { player, until, wait } = openArena();
  const ada = await player("ada", 50);
  const bo = await player("bo");
  await ada.send("get cup", "north", "kill ogre");
  expect(await until(ada, /Temple/)).toContain("You are dead.");
  expect(await ada.send("i")).toContain("You are carrying nothing.");
  expect(await bo.send("north", "loot")).toBe("What is in that corpse is Ada's.");
  await bo.send("south");
  await wait(3_700_000);
  expect(await ada.send("north")).toContain("a cup and a pile of 50 coins");
});

test("when the one that it is hitting dies, a monster turns on the other", async () => {
  const { player, until } = openArena();
  const ada = await player("ada");
  const bo = await player("bo");
  await ada.send("north", "kill ogre");
  await bo.send("north", "assist ada");
  expect(await until(bo, /You are dead/)).toMatch(/Ada is dead.*The ogre hits you/s);
});

test("there is no walking or quitting in a fight, but wimpy gets one out", async () => {
  const { player, until } = openArena();
  const ada = await player("ada");
  await ada.send("wimpy 28", "north", "east", "kill elephant");
  for (const line of ["west", "quit", "rest"])
    expect(await ada.send(line)).toContain("Not in the middle of a fight.");
  expect(await until(ada, /Pit/)).toContain("You turn and run.");
  await ada.send("wimpy 0", "east");
  expect(await until(ada, /elephant attacks/, 3)).toContain("The elephant attacks you!");
});

test("the aggressive attack players but not builders, the helpful join in, and cowards run", async () => {
  const { player, builder, until } = openArena();
  const zed = await builder("zed");
  await zed.send("north", "north");
  expect(await until(zed, /attacks/, 5)).not.toContain("attacks");
  const ada = await player("ada");
  await ada.send("north", "north");
  expect(await until(ada, /attacks/, 2)).toContain("The wolf attacks you!");
  const bo = await player("bo", 200);
  await bo.send("east", "buy sword", "wield sword", "west", "north", "east", "kill hare");
  expect(await until(bo, /hare (?:turns and runs|is dead)/, 9)).toContain("The guard attacks you!");
});

test("players fight only by consent, and never in a peaceful room", async () => {
  const { player } = openArena();
  const ada = await player("ada");
  const bo = await player("bo");
  await bo.send("duel ada");
  expect(await ada.send("kill bo")).toBe("This is a peaceful place.");
  await ada.send("north");
  expect(await bo.send("north", "kill ada")).toContain("Ada has not agreed");
  expect(await ada.send("kill bo")).toContain("You attack Bo!");
});

test("a group shares a kill", async () => {
  const { player, until } = openArena();
  const ada = await player("ada");
  const bo = await player("bo");
  await bo.send("follow ada", "group ada");
  await ada.send("group bo", "north", "kill rat");
  expect(await until(bo, /experience/)).toContain("You gain 150 experience.");
});

test("a screen reader gets a round as one summary, and feeds follow the fight", async () => {
  const { player, wait } = openArena();
  const ada = await player("ada", 0, { screenReader: true, feeds: new Set(["Char"]) });
  await ada.send("north", "kill ogre");
  await wait(2000);
  expect(ada.heard()).toMatch(
    /^You deal \d and take 9. The ogre is [a-z ]+\.\nYou have 19 of 28 hit points.$/,
  );
  const last = (name) => ada.outputs.flatMap(({ data = [] }) => data).findLast(([each]) => each === name)[1];
  expect(last("Char.Vitals")).toMatchObject({ hp: 19, maxhp: 28 });
  expect(last("Char.Status")).toMatchObject({ level: 1, coins: 0, foe: { name: "an ogre", percent: 100 } });
});

test("recovery is faster asleep, and neither it nor the clock writes anything", async () => {
  const commits = [];
  const store = {
    commit: async (changes) => void commits.push(changes),
    probe: async () => {},
    close: async () => {},
  };
  const { player, give, wait, engine } = openArena(
    { "arena.yaml": ARENA.replace("reset: 10m", ""), "always-day.yaml": "" },
    { store },
  );
  const ada = await player("ada");
  const bo = await player("bo");
  await give("ada", "hp = 1");
  await give("bo", "hp = 1");
  expect(await ada.send("sleep", "north")).toContain("You are asleep.");
  await engine.settled();
  commits.length = 0;
  await wait(80_000);
  expect(ada.heard()).toContain("You are fully rested.");
  expect(await bo.send("score")).toContain("4 of 28 hit points");
  await wait(3_600_000);
  expect(commits).toEqual([]);
});

test("a prompt of one's own takes the place of the status line", async () => {
  const { player, give } = openArena();
  const ada = await player("ada");
  await give("ada", "hp = 5");
  expect(await ada.send("say ow")).toBe('You say, "ow"\n[hp 5/28]');
  await ada.send("prompt %h/%H %c>");
  expect(ada.prompt).toBe("5/28 here> ");
});

test("a thief picks, steals, hides and sneaks", async () => {
  const { player, give, keepTrying, until } = openArena();
  const ada = await player("ada");
  const bo = await player("bo");
  expect(await ada.send("sneak")).toContain("Choose a class first");
  await ada.send("class thief");
  expect(await ada.send("hide")).toContain("You learn it at level 5.");
  await give("ada", "experience = 20000");
  await ada.send("repeat 3 practice steal");
  expect(await ada.send("practice steal")).toContain("nothing more to learn");
  await keepTrying(ada, "hide", /out of sight/);
  expect(await bo.send("look")).not.toContain("Ada");
  await keepTrying(ada, "sneak", /softly/);
  bo.heard();
  await ada.send("north");
  expect(bo.heard()).toBe("");
  await keepTrying(ada, "pick chest", /You pick the lock/);
  expect(await ada.send("open chest")).toBe("You open the chest.");
  await keepTrying(ada, "steal gem from rat", /You slip a gem/);
  await ada.send("north");
  expect(await until(ada, /attacks/, 3)).not.toContain("attacks");
});

test("a warrior kicks, bashes and rescues", async () => {
  const { player, give, keepTrying } = openArena();
  const ada = await player("ada");
  const bo = await player("bo");
  await ada.send("class warrior");
  for (const name of ["ada", "bo"]) await give(name, "experience = 500000");
  expect(await ada.send("kick well")).toBe("Nothing happens.");
  await bo.send("north", "north", "kill wolf");
  await ada.send("north", "north");
  await keepTrying(ada, "rescue bo", /You step in front of Bo/);
  expect(await bo.send("look")).toContain("The wolf is fighting Ada.");
  await keepTrying(ada, "kick", /You kick the wolf/);
  expect(await ada.send("bash")).toContain("You need a moment");
});

test("spells heal by ospec, cost mana, and wear off", async () => {
  const { player, give, keepTrying, wait } = openArena();
  const ada = await player("ada");
  const bo = await player("bo");
  await bo.send("class cleric");
  await give("bo", "experience = 700000");
  await give("ada", "hp = 1");
  await bo.send("repeat 3 practice heal");
  expect(await keepTrying(bo, "cast heal on users.ada", /Warmth/)).toMatch(/mana \d+\/\d+/);
  expect(await ada.send("score")).toContain("28 of 28 hit");
  await keepTrying(bo, "cast 'armor' ada", /You cast armour/);
  expect(await ada.send("score")).toContain("You are armoured, for 30 minutes more.");
  expect(await bo.send("cast heal on unicorn")).toContain('You see no "unicorn"');
  expect(await bo.send("cast fireball")).toContain("It is not for your class.");
  await wait(1_800_000);
  expect(ada.heard()).toContain("The air round you goes slack.");
});

test("a slow spell is dropped by fleeing, and hits no one", async () => {
  const { builder, wait } = openArena();
  const zed = await builder("zed");
  expect(await zed.send("north", "cast fireball at ogre")).toBe("You begin a long spell.");
  await zed.send("east", "west");
  await wait(10_000);
  expect(zed.heard()).toBe("");
  await zed.send("cast fireball ogre");
  await wait(3000);
  expect(zed.heard()).toContain("A ball of fire bursts on the ogre.");
});

test("potions, scrolls and wands cast their spells; water needs a boat and air wings", async () => {
  const { player, wait } = openArena();
  const ada = await player("ada", 200);
  await ada.send("east", "buy potion", "buy scroll", "buy wand", "west", "west");
  expect(await ada.send("west")).toBe("You need a boat to go there.");
  expect(await ada.send("up")).toBe("You would have to fly to go there.");
  expect(await ada.send("quaff potion", "up")).toContain("Sky");
  expect(await ada.send("recite scroll")).toContain("Temple");
  await wait(2000);
  expect(await ada.send("north", "zap wand at rat")).toMatch(/You can be seen again.*The rat is dead/s);
  expect(await ada.send("use wand")).toContain("The wand has no charges left.");
});

test("poison drains but does not kill, blindness blinds, and the charmed obey", async () => {
  const rules =
    "bank: true, rules: [{ on: say, words: a, do: { cast: poison } }, { on: say, words: b, do: { affect: { with: blinded, for: 5s } } }, { on: say, words: c, do: { hurt: hp } }],";
  const { player, builder, wait, keepTrying } = openArena({
    "arena.yaml": ARENA.replace("bank: true,", rules),
    "x.yaml": "effects: { poisoned: { drains: 20 } }",
  });
  const ada = await player("ada");
  await ada.send("say a");
  await wait(60_000);
  expect(await ada.send("score")).toMatch(/have 1 of 28.*You are poisoned/s);
  expect(await ada.send("say b", "look")).toContain("You are blind.");
  expect(await ada.send("say c")).toContain("You are dead.");
  const zed = await builder("zed");
  await zed.send("north", "north");
  await keepTrying(zed, "cast charm at wolf", /^(?!.*shakes).*smile/s);
  expect(await zed.send("order wolf to south")).toContain("The wolf goes south.");
});

test("night darkens the outdoors, and rules can test the clock", async () => {
  const { player, until } = openArena({
    "always-day.yaml": "",
    "arena.yaml": ARENA.replace(
      "terrain: field,",
      'terrain: field, rules: { on: say, if: world.night, do: { tell: "It is {= world.hour}." } },',
    ),
  });
  const ada = await player("ada");
  await ada.send("west");
  expect(await until(ada, /too dark/, 1000)).toContain(
    "The last of the light goes.\nIt is now too dark to see.",
  );
  expect(await ada.send("say hm")).toContain("It is 21.");
});

test.each([
  [
    "spells: { zot: { effect: poisond } }",
    'There is no effect "poisond" in the ruleset. Did you mean "poisoned"?',
  ],
  ["spells: { zot: { damage: 2x6 } }", "dice such as 2d6+3"],
  ['spells: { zot: { message: "{targte} burns." } }', 'Did you mean "target"?'],
  ["classes: { bard: { learns: { sing: 1 } } }", 'There is no skill or spell "sing"'],
  ["things: { a: { name: a hat, slot: haed } }", 'Did you mean "head"?'],
  ["vitals: { levels: [10, 5] }", "more than the one before"],
])("check finds the fault in %s", async (yaml, message) => {
  const { problems } = await checkAreas(
    folderOf({ "arena.yaml": ARENA, "ruleset.yaml": RULESET, "x.yaml": yaml }),
    true,
  );
  expect(problems.filter(({ severity }) => severity === "error")).toMatchObject([
    { file: "x.yaml", line: 1, message: expect.stringContaining(message) },
  ]);
});

test("score says whom you are fighting, for as long as you are", async () => {
  const { player, until } = openArena();
  const ada = await player("ada");
  expect(await ada.send("north", "east", "kill elephant", "score")).toContain(
    "You are fighting the elephant.",
  );
  expect(await ada.send("score")).not.toContain("standing");
  await ada.send("wimpy 20");
  await until(ada, /You flee/);
  expect(await ada.send("score")).toContain("You are standing.");
});
