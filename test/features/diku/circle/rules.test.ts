import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { addEffect } from "../../../../src/features/adventure/effects/index.js";
import {
  alignmentOf,
  experienceOf,
  gainExperience,
  levelOf,
  maximumOf,
  setAlignment,
  vitalOf,
} from "../../../../src/features/adventure/vitals/index.js";
import {
  armourClassOf,
  attributeOf,
  conditionLevel,
  practicesOf,
  savingThrowOf,
  setCharacter,
  skillOf,
  strengthOf,
} from "../../../../src/features/diku/circle/index.js";
import { checkAreas } from "../../../../src/host/read-areas.js";
import { circleRuleset, rulesetIn } from "../../../../src/importers/ruleset.js";
import { imported } from "../../../importers/helpers.js";
import { connect, folderOf } from "../../../support/world.js";
import { mobile, object, openCircle, zoneFiles } from "./support.js";

const HOUR = 75_000;

const FILES = zoneFiles({
  mobiles: [
    mobile(100, "troll", "5 20 10 0d0+300 1d1+0", 900, { alignment: -800 }),
    mobile(101, "gnat", "9 20 10 0d0+1 0d0+0", 900, { alignment: -800 }),
  ],
  objects: [
    object(100, "girdle", 9, "al", "5 0 0 0", { blocks: "A\n1 3\nA\n24 -10\nA\n17 -10\n" }),
    object(101, "crown", 9, "ae", "1 0 0 0", { level: 5 }),
    object(102, "halo", 9, "ac", "1 0 0 0", { extra: "k" }),
    object(103, "knife", 5, "an", "0 1 4 11", { extra: "n" }),
    object(104, "maul", 5, "an", "0 9 9 7", { weight: 30 }),
    object(105, "anvil", 13, "a", "0 0 0 0", { weight: 100 }),
    object(106, "pebble", 13, "a", "0 0 0 0"),
    object(107, "loaf", 19, "a", "12 0 0 0"),
    object(108, "keg", 17, "a", "50 50 7 0"),
    object(109, "flask", 17, "a", "50 50 0 0"),
  ],
});

test("a guest who chooses a class is rolled, and rises with gains, practices and a title", async () => {
  const { guest, change } = openCircle(FILES);
  const ada = await guest("Ada");
  await ada.send("class thief");
  const { entity } = ada;
  const scores = ["dex", "str", "con", "int", "wis", "cha"].map((name) => attributeOf(entity, name));
  expect(scores).toEqual(scores.toSorted((a, b) => b - a));
  expect(scores[0]).toBeGreaterThan(scores[5]);
  expect(skillOf(entity, "sneak")).toBe(10);
  const [hp, practices] = [maximumOf(entity, "hp"), practicesOf(entity)];
  expect(vitalOf(entity, "hp")).toBe(hp);
  await ada.send("practice sneak");
  expect(skillOf(entity, "sneak")).toBeGreaterThan(10);
  expect(practicesOf(entity)).toBe(practices - 1);
  await change((ctx) => gainExperience(ctx, entity, 5000));
  expect(ada.heard()).toContain("You are now level 4.");
  expect(maximumOf(entity, "hp")).toBeGreaterThanOrEqual(hp + 3 * 6);
  expect(vitalOf(entity, "hp")).toBe(hp);
  expect(await ada.send("title")).toContain("Ada the Purse Dipper");
  await change((ctx) => gainExperience(ctx, entity, 1e9));
  expect(experienceOf(entity)).toBe(105_001);
});

test("a trap that takes all of someone's hit points stuns them, and they come round within the hour", async () => {
  const { player, wait } = openCircle(FILES);
  const ada = await player("Ada", "warrior");
  expect(await ada.send("east", "say 20")).toContain("You lie stunned");
  expect(await ada.send("west")).toContain("You are stunned, and can only lie there.");
  expect(await ada.send("score")).toContain("0 of 20 hit points");
  await wait(HOUR);
  expect(ada.heard()).toContain("You come round.");
  expect(vitalOf(ada.entity, "hp")).toBe(13);
});

test("the dying bleed until -11, and death takes half of their experience but no level", async () => {
  const { player, wait } = openCircle(FILES);
  const ada = await player("Ada", "warrior", { level: 10 });
  expect(await ada.send("east", "say 28")).toContain("mortally wounded");
  await wait(HOUR);
  expect(vitalOf(ada.entity, "hp")).toBe(-10);
  await wait(HOUR);
  expect(ada.heard()).toMatch(/You are dead\.\nYou lose 250000 experience\./);
  expect([levelOf(ada.entity), vitalOf(ada.entity, "hp")]).toEqual([10, 1]);
  expect(await ada.send("west")).toContain("You are dead.");
  expect(experienceOf(ada.entity)).toBe(250_000);
});

test("recovery goes by the hour, by position and class, and hunger and poison slow it", async () => {
  const { player, change, wait } = openCircle(FILES);
  const ada = await player("Ada", "mage", { hp: 500 });
  const gains = async (conditions) => {
    await change(() => setCharacter(ada.entity, { points: { hp: 10, mana: 10, moves: 10 }, conditions }));
    await wait(HOUR);
    return ["hp", "mana", "moves"].map((vital) => vitalOf(ada.entity, vital) - 10);
  };
  expect(await gains()).toEqual([6, 16, 20]);
  await ada.send("sleep");
  expect(await gains()).toEqual([9, 32, 30]);
  expect(await gains({ hunger: 1 })).toEqual([2, 8, 7]);
  expect(ada.heard()).toContain("You are hungry.");
  await change((ctx) => addEffect(ctx, ada.entity, "poisoned", 2 * HOUR));
  expect((await gains({ hunger: 20 })).slice(1)).toEqual([8, 7]);
  expect(ada.heard()).toContain("You are poisoned, and it hurts.");
});

test("food and drink fill, and strong drink befuddles", async () => {
  const { player, change, make } = openCircle(FILES);
  const ada = await player("Ada", "warrior");
  await change(() => ["loaf", "keg", "flask"].map((name) => make(name, ada.entity)));
  expect(await ada.send("eat loaf")).toContain("too full");
  await change(() => setCharacter(ada.entity, { conditions: { hunger: 0, thirst: 0 } }));
  await ada.send("eat loaf", "drink flask");
  expect(conditionLevel(ada.entity, "hunger")).toBeGreaterThanOrEqual(12);
  expect(conditionLevel(ada.entity, "thirst")).toBeGreaterThanOrEqual(7);
  await change(() => setCharacter(ada.entity, { conditions: { thirst: 1 } }));
  expect(await ada.send("drink keg", "drink keg", "drink keg")).toContain("You are drunk.");
  expect(await ada.send("drink keg")).toContain("too drunk");
});

test("equipment changes attributes, armour class and saving throws", async () => {
  const { player, change, make } = openCircle(FILES);
  const { entity, send } = await player("Ada", "warrior", { str: 17, dex: 16 });
  await change(() => make("girdle", entity));
  const numbers = () => [strengthOf(entity).damage, armourClassOf(entity), savingThrowOf(entity, "spell")];
  expect(numbers()).toEqual([1, 80, 85]);
  await send("wear girdle");
  expect(numbers()).toEqual([3, 65, 75]);
  expect(await send("score")).toContain("Str 18/20,");
});

test("level, class, alignment and strength limit what can be used and carried", async () => {
  const { player, change, make } = openCircle(FILES);
  const { entity, send } = await player("Ada", "cleric", { str: 10, dex: 4 });
  await change(() => {
    for (const name of ["crown", "halo", "knife", "maul"]) make(name, entity);
    for (const name of ["anvil", "pebble", "pebble", "pebble", "pebble"]) make(name, entity.outermost);
    setAlignment(entity, -350);
  });
  expect(await send("wear crown")).toContain("You must be level 5");
  expect(await send("wear halo")).toContain("No one who is evil can use it.");
  expect(await send("wield knife")).toContain("No cleric can use it.");
  expect(await send("wield maul")).toContain("not strong enough");
  expect(await send("get anvil")).toContain("cannot carry the weight");
  expect(await send("get pebbles")).toContain("no hand free");
  expect(entity.contents.size).toBe(7);
});

test("a kill above one's level is worth more, and moves alignment", async () => {
  const { player, change, make, wait } = openCircle(FILES);
  const ada = await player("Ada", "warrior", { level: 5, hp: 500, str: 18 });
  await change(() => make("gnat", ada.entity.outermost));
  const opening = await ada.send("kill gnat");
  await wait(60_000);
  const read = opening + ada.heard();
  expect(read).toMatch(/The gnat (lies stunned|is incapacitated|is mortally wounded)/);
  expect(Number(/You gain (\d+) experience/.exec(read)[1])).toBeGreaterThanOrEqual(450);
  expect(alignmentOf(ada.entity)).toBe(50);
});

test("fleeing gives back what the foe's wounds were worth, and the foe heals by the hour", async () => {
  const { player, change, make, wait } = openCircle(FILES);
  const ada = await player("Ada", "warrior", { level: 5, hp: 500, str: 18 });
  await ada.send("north");
  const troll = await change(() => make("troll", ada.entity.outermost));
  const before = experienceOf(ada.entity);
  await ada.send("kill troll");
  await wait(20_000);
  expect(experienceOf(ada.entity)).toBe(before + 5 * (300 - vitalOf(troll, "hp")));
  while (ada.entity.outermost === troll.outermost) await Promise.all([ada.send("flee"), wait(2000)]);
  expect(experienceOf(ada.entity)).toBe(before);
  const hp = vitalOf(troll, "hp");
  await wait(HOUR);
  expect(vitalOf(troll, "hp")).toBe(hp + 5);
});

test("scripts read and change the character's own numbers", async () => {
  const script = [
    ...["str(1)", "prac(2)", "hunger(3)", "level(12)", "skillset(kick 40)"].map(
      (field) => `nop %actor.${field}%`,
    ),
    "%send% %actor% %actor.str% %actor.level% %actor.armor%",
  ].join("\n");
  const { player } = openCircle({
    ...FILES,
    "lib/world/trg/1.trg": `#100\nGift~\n2 d 100\n*~\n${script}\n~\n$~\n`,
  });
  const { entity, send } = await player("Ada", "warrior", { str: 16, dex: 18 });
  expect(await send("east", "say please")).toContain("17 12 60");
  expect([conditionLevel(entity, "hunger"), skillOf(entity, "kick"), practicesOf(entity)]).toEqual([
    3, 40, 13,
  ]);
});

const MESSAGES = `* A comment
M
 300
You end $N.
$n ends you.
$n ends $N.
You fan {the} air by $N, and $E grins.
$n fans the air with $s fist.
#
#
#
#
No.
No.
No.

M
 301
Too short.
`;
const CLASS_C = `const char *title_male(int chclass, int level)
{
  switch (chclass) {
    case CLASS_WARRIOR:
    switch (level) {
      case  1: return "the Potboy";
      default: return "the Brawler";
    }
  }
}
const char *title_female(int chclass, int level)
{
  switch (chclass) {
    case CLASS_WARRIOR:
    switch (level) {
      case  1: return "the Potgirl";
    }
  }
}
`;
const WHOLE = {
  ...FILES,
  "lib/misc/messages": MESSAGES,
  "lib/text/greetings": "   T R I A L S\n\nMade by many hands.\n\nWhat name shall it be? ",
  "lib/text/credits": "Thanks to the cook.\n",
  "lib/text/news": "The pit is open.\n",
  "lib/text/motd": "Mind the chasm.\n",
  "src/class.c": CLASS_C,
};

test("the greeting, credits, news, titles and fight messages are the owner's own", async () => {
  expect(imported(folderOf(WHOLE)).said).toEqual([
    expect.stringMatching(/messages:17 warning: This fight message/),
  ]);
  const { engine, guest, admin, change, make, wait } = openCircle(WHOLE);
  const { arrival } = await connect(engine);
  expect(arrival).toMatch(/T R I A L S\n\nMade by many hands\./);
  expect(arrival).not.toContain("What name");
  const ada = await guest("Ada");
  expect(ada.arrival).toContain("Mind the chasm.");
  expect(await ada.send("credits")).toContain("Thanks to the cook.");
  expect(await ada.send("news")).toContain("The pit is open.");
  expect(await ada.send("pronouns she", "class warrior", "title")).toContain("the Potgirl");
  await change(() => make("troll", ada.entity.outermost));
  await ada.send("kill troll");
  await wait(20_000);
  const read = ada.heard();
  expect(read).toContain("You fan {the} air by the troll, and he grins.");
  expect(read).toContain("The troll fans the air with his fist.");
  expect(await (await admin("Bo")).send("motd clear", "motd")).not.toContain("chasm");
});

test("a world that has the standard ruleset is imported again for that one", () => {
  const standard = folderOf({ "ruleset.yaml": readFileSync("areas/ruleset.yaml", "utf8") });
  expect([standard, folderOf({ "ruleset.yaml": circleRuleset() }), folderOf()].map(rulesetIn)).toEqual([
    "standard",
    "circle",
    undefined,
  ]);
  const { files } = imported(folderOf(WHOLE), { ruleset: "standard" });
  expect(Object.keys(files)).not.toContain("lib-text.yaml");
  expect(files["1-trials.yaml"]).not.toContain("restricted");
});

test("a ruleset that lacks a part is refused by name", async () => {
  const files = { "a.yaml": "rooms: { a: { title: A } }\nvitals: true\nclock: true\ncircle: true\n" };
  const { problems } = await checkAreas(folderOf(files));
  expect(problems[0].message).toMatch(/^"circle" needs "start", .*"carrying" too\.$/);
});
