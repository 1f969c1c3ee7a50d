import { expect, test } from "vitest";
import { foeOf, masterOf, weaponDice } from "../../../../src/features/adventure/combat/index.js";
import { addEffect, effectsOn, hasMark, timeLeft } from "../../../../src/features/adventure/effects/index.js";
import { castSpell, spellTable } from "../../../../src/features/adventure/magic/index.js";
import { worthOf } from "../../../../src/features/adventure/money/index.js";
import {
  changeVital,
  experienceOf,
  numberOf,
  setAlignment,
  vitalOf,
} from "../../../../src/features/adventure/vitals/index.js";
import { skyIn } from "../../../../src/features/adventure/weather/index.js";
import { liquidIn } from "../../../../src/features/basics/food/index.js";
import { isDark } from "../../../../src/features/basics/light/index.js";
import { abilityNumbered, importAffects } from "../../../../src/features/diku/abilities/index.js";
import {
  armourClassOf,
  attributeOf,
  restrictionOf,
  setCharacter,
} from "../../../../src/features/diku/circle/index.js";
import { loggedIn, loggedOut } from "../../../../src/sdk.js";
import { HOUR, trials } from "./support.js";

test("every number of tbaMUD's but the unused one names a spell or a skill of the ruleset", async () => {
  const { world } = await trials("mage");
  const names = Array.from({ length: 54 }, (_, index) => abilityNumbered(index + 1));
  expect(names.filter((name) => !spellTable.of(world).has(name))).toEqual(["ventriloquate"]);
  expect([131, 135, 141, 142].map(abilityNumbered)).toEqual(["backstab", "pick lock", "bandage", undefined]);
});

test.each([
  ["mage", "magic missile", 10, 2, 9],
  ["mage", "chill touch", 10, 2, 9],
  ["mage", "burning hands", 10, 6, 27],
  ["mage", "shocking grasp", 15, 10, 45],
  ["mage", "lightning bolt", 15, 14, 63],
  ["mage", "color spray", 15, 18, 81],
  ["mage", "fireball", 30, 22, 99],
  ["mage", "energy drain", 25, 1, 10],
  ["cleric", "call lightning", 25, 14, 63],
  ["cleric", "harm", 45, 16, 72],
  ["cleric", "dispel evil", 25, 12, 54],
  ["cleric", "dispel good", 25, 12, 54],
  ["cleric", "earthquake", 25, 32, 46],
])("a %s's %s costs %i mana at level 30 and does %i to %i", async (className, spell, mana, least, most) => {
  const { me, put, act } = await trials(className);
  const dummy = await put("dummy");
  const full = vitalOf(dummy, "hp");
  const line = spell === "earthquake" ? "cast 'earthquake'" : `cast '${spell}' dummy`;
  const casts = 20;
  for (let cast = 0; cast < casts; cast++) await act(line);
  expect(5000 - vitalOf(me, "mana")).toBe(casts * mana);
  const mean = (full - vitalOf(dummy, "hp")) / casts;
  expect(Math.abs(mean - (least + most) / 2)).toBeLessThan((most - least) / 5);
});

test("a spell costs most when it is first learnt, and a save halves its damage", async () => {
  const { me, put, act, change } = await trials("mage", 2);
  const dummy = await put("dummy");
  await act("cast 'magic m' dummy");
  expect(vitalOf(me, "mana")).toBe(5000 - 22);
  const dealt = async (spell) => {
    const before = vitalOf(dummy, "hp");
    await change((ctx) => {
      setCharacter(dummy, { saves: { spell } });
      for (let cast = 0; cast < 100; cast++)
        castSpell(ctx, { actor: me, target: dummy, spell: "harm", level: 2 });
    });
    return before - vitalOf(dummy, "hp");
  };
  expect((await dealt(-300)) / (await dealt(0))).toBeCloseTo(0.5, 1);
});

test.each([
  ["cleric", "armor", "armoured", 24, (who) => armourClassOf(who), 80],
  ["cleric", "group armor", "armoured", 24, (who) => armourClassOf(who), 80],
  ["cleric", "bless", "blessed", 6, (who) => numberOf(who, "hit"), 2],
  ["cleric", "sanctuary", "sanctified", 4],
  ["cleric", "protection from evil", "protected", 24],
  ["cleric", "detect alignment", "seeing good and evil", 42],
  ["cleric", "sense life", "seeing the hidden", 30],
  ["mage", "detect magic", "seeing magic", 42],
  ["mage", "detect invisibility", "seeing the invisible", 42],
  ["mage", "infravision", "seeing in the dark", 42],
  ["mage", "invisibility", "invisible", 19, (who) => armourClassOf(who), 60],
  ["mage", "fly", "flying", 24],
  ["mage", "strength", "strong", 19, (who) => attributeOf(who, "str"), 12],
  ["mage", "blindness' dummy", "blinded", 2, (who) => armourClassOf(who), 140],
  ["mage", "curse' dummy", "cursed", 16, (who) => numberOf(who, "damage"), -1],
  ["mage", "poison' dummy", "poisoned", 30, (who) => attributeOf(who, "str"), 9],
  ["mage", "sleep' dummy", "deeply asleep", 11],
  ["mage", "charm person' dummy", "charmed", 48, (who) => masterOf(who)?.name, "Ada"],
])("a %s's '%s leaves one %s for %i hours", async (className, words, effect, hours, read, value) => {
  const { me, put, ada } = await trials(className);
  const who = words.endsWith("dummy") ? await put("dummy") : me;
  await ada.send(`cast '${words}${who === me ? "'" : ""}`);
  expect(Math.ceil(timeLeft(who, effect) / HOUR)).toBe(hours + 1);
  expect(read?.(who)).toBe(value);
  expect(foeOf(me)).toBeUndefined();
});

test("strength stacks, armor only lasts longer, and an imported affect keeps its size and its time", async () => {
  const { me, act, change, wait } = await trials("mage");
  for (const spell of ["strength", "strength", "armor", "armor"]) await act(`cast '${spell}'`);
  expect([attributeOf(me, "str"), armourClassOf(me)]).toEqual([14, 80]);
  expect(Math.ceil(timeLeft(me, "armoured") / HOUR)).toBe(49);
  let lost = [];
  await change(() => {
    lost = importAffects(me, [
      { spell: 39, hours: 3, modifier: 5, location: 1 },
      { spell: 51, hours: 0, modifier: 0, location: 0, bits: [7] },
      { spell: 298, hours: 3, modifier: 2, location: 2 },
    ]);
  });
  await wait(10 * HOUR);
  expect([attributeOf(me, "str"), timeLeft(me, "walking on water")]).toEqual([15, HOUR]);
  expect(lost).toEqual(["an affect that a script laid on dex"]);
});

test.each([
  ["cure light", 9, 16],
  ["cure critic", 13, 34],
  ["heal", 103, 124],
  ["group heal", 103, 124],
])("%s gives back %i to %i", async (spell, least, most) => {
  const { me, act, change } = await trials("cleric");
  await change((ctx) => changeVital(ctx, me, "hp", -1000));
  await act(`cast '${spell}'`);
  expect(vitalOf(me, "hp") - 4000).toSatisfy((gain) => gain >= least && gain <= most);
});

test("each cure ends its own affliction", async () => {
  const { me, act, change } = await trials("cleric");
  const cures = { blinded: "cure blind", poisoned: "remove poison", cursed: "remove curse" };
  for (const [effect, spell] of Object.entries(cures)) {
    await change((ctx) => addEffect(ctx, me, effect, HOUR));
    expect(/sense poison/.test(await act("cast 'detect poison'"))).toBe(effect === "poisoned");
    await act(`cast '${spell}'`);
    expect(effectsOn(me)).toEqual([]);
  }
});

test("positions, practice and the caster's own person limit a spell", async () => {
  const { me, ada, put, act, change } = await trials("cleric");
  await put("dummy");
  expect(await act("cast 'sense life' dummy")).toContain("cannot be cast on someone else");
  expect(await ada.send("sit", "cast 'armor'")).toContain("on your feet");
  expect(await ada.send("stand", "kill dummy", "cast 'bless'")).toContain("in a fight");
  await change(() => setCharacter(me, { skills: { armor: 0 } }));
  expect(await act("cast 'armor'")).toContain("never practised");
  expect(vitalOf(me, "mana")).toBe(5000);
});

test("a dispel spares its own side, and turns on a caster of the wrong one", async () => {
  const { me, put, act, change } = await trials("cleric");
  const [saint, fiend] = [await put("saint"), await put("fiend")];
  await act("cast 'dispel evil' saint");
  await act("cast 'dispel good' fiend");
  expect([saint, fiend].map((each) => vitalOf(each, "hp"))).toEqual([30000, 30000]);
  await change((ctx) => {
    setAlignment(me, -1000);
    changeVital(ctx, me, "hp", 50 - 5000);
  });
  await act("cast 'dispel evil' fiend");
  expect(vitalOf(me, "hp")).toBeOneOf([1, 26]);
  expect(await act("cast 'detect alignment'").then(() => act("look"))).toMatch(
    /saint has a blue aura.*fiend has a red aura/s,
  );
});

test("no-charm, no-sleep and no-blind protect", async () => {
  const { put, act } = await trials("mage");
  const golem = await put("golem");
  for (const spell of ["charm", "sleep", "blindness"])
    expect(await act(`cast '${spell}' golem`)).toContain("shakes it off");
  expect(effectsOn(golem)).toEqual([]);
});

test("a mage's spells change an object, and identify tells of it", async () => {
  const { me, put, act, change } = await trials("mage");
  const [dirk] = [await put("dirk", me), await put("club", me), await put("loaf", me)];
  expect(await act("cast 'identify' club")).toMatch(
    /weighs 1, is worth 10, does 1d1 damage \(1 on average\), gives \+2 hit, is magic, gives \+1 str, is for level 2 and up,? and is barred to good/,
  );
  expect(await act("cast 'enchant weapon' club")).toContain("would do nothing");
  await change(() => setAlignment(me, 1000));
  await act("cast 'enchant weapon' dirk");
  await act("wield dirk");
  expect([numberOf(me, "hit"), numberOf(me, "damage"), restrictionOf(dirk).barred]).toEqual([2, 2, ["evil"]]);
  await act("cast 'detect magic'");
  expect(await act("inventory")).toContain("The dirk has a yellow aura.");
  await act("cast 'curse' dirk");
  expect([weaponDice(dirk), await act("remove dirk").then(() => act("drop dirk"))]).toEqual([
    "2d3",
    expect.stringContaining("cursed"),
  ]);
  await act("cast 'poison' loaf");
  expect(await act("cast 'detect poison' loaf")).toContain("You sense poison");
  await act("cast 'invisibility' club");
  expect(await act("inventory")).not.toContain("club");
  await act("cast 'detect invisibility'");
  expect(await act("inventory")).toContain("club (invisible)");
  await change(() => setCharacter(me, { conditions: { hunger: 0 } }));
  await act("eat loaf");
  expect(effectsOn(me)).toContain("poisoned");
});

test("a cleric blesses, lifts a curse, and makes water and worthless food", async () => {
  const { me, put, act } = await trials("cleric");
  const [burr, flask] = [await put("burr", me), await put("flask", me), await put("ghost")];
  expect(await act("look")).not.toContain("ghost");
  expect(await act("drop burr")).toContain("cursed");
  for (const line of [
    "cast 'bless' burr",
    "cast 'remove curse' burr",
    "drop burr",
    "cast 'create water' flask",
    "cast 'create food'",
  ])
    await act(line);
  expect([hasMark(burr, "blessed"), burr.env, liquidIn(flask)]).toEqual([
    true,
    me.env,
    { of: "water", drinks: 8 },
  ]);
  expect([...me.contents].filter(({ name }) => name === "a loaf").map((loaf) => worthOf(loaf, 10))).toEqual([
    0,
  ]);
});

test("a clone takes its offering, serves, earns its killer nothing, and leaves with its maker", async () => {
  const { world, me, ada, put, act } = await trials("mage");
  const twins = () => [...world.entities()].filter(({ name }) => name === "the twin");
  expect(await act("cast 'clone'")).toContain("takes a offering");
  const offering = await put("offering", me);
  await act("cast 'clone'");
  expect([offering.destroyed, twins().map(masterOf)]).toEqual([true, [me]]);
  const before = experienceOf(me);
  await act("cast 'fireball' twin");
  expect([experienceOf(me), twins()]).toEqual([before, []]);
  await put("offering", me);
  await act("cast 'clone'");
  await ada.send("quit");
  expect(twins()).toEqual([]);
});

test("animate dead raises a corpse with what it holds", async () => {
  const { me, put, act } = await trials("mage");
  const dirk = await put("dirk", await put("gnat"));
  await put("bone", me);
  expect(await act("use bone")).toContain("Say on what");
  await act("cast 'fireball' gnat");
  for (let tries = 0; tries < 4 && !dirk.env.isLiving; tries++) await act("use bone corpse");
  expect([dirk.env.name, masterOf(dirk.env)]).toEqual(["the shambler", me]);
});

test("summon fetches a mobile, and a player only by consent", async () => {
  const { me, master, put, act } = await trials("cleric");
  const bob = await master("bob", "thief", { level: 5 });
  await bob.send("north");
  const [dummy] = [await put("dummy", bob.entity.env), await put("golem", bob.entity.env)];
  expect(await act("cast 'summon' bob")).toContain("does not wish to be summoned");
  expect(await act("cast 'summon' golem")).toContain("does not move");
  expect(vitalOf(me, "mana")).toBe(5000);
  await act("cast 'summon' dumm");
  await bob.send("consent ada");
  await act("cast 'summon' bob");
  expect([dummy.env, bob.entity.env]).toEqual([me.env, me.env]);
  await bob.send("consent ada");
  expect(await act("cast 'word of recall' bob")).toContain("has not consented");
});

test("locate object, teleport and recall reach across the world, but never into a death trap", async () => {
  const { world, me, put, act, change } = await trials("mage");
  await put("dirk", await put("dummy"));
  await put("dirk");
  await act("north");
  expect(await act("cast 'locate object' dirk")).toContain(
    "A dirk is in Hall.\nA dirk is carried by the dummy.",
  );
  const visited = new Set();
  const send = (spell) => change((ctx) => castSpell(ctx, { actor: me, target: me, spell, level: 1 }));
  for (let cast = 0; cast < 20; cast++) visited.add(await send("teleport").then(() => me.env.name));
  expect([...visited].sort()).toEqual(["Hall", "Pit", "Trap"]);
  await send("word of recall");
  expect(me.env).toBe(world.startRoom);
});

test("darkness lasts five seconds, and control weather moves the sky a step", async () => {
  const { world, me, act, wait } = await trials("cleric");
  await act("cast 'darkness'");
  expect(isDark(me.env)).toBe(true);
  await wait(5000);
  expect(isDark(me.env)).toBe(false);
  for (const [word, sky] of [
    ["worse", "storm"],
    ["better", "clear"],
  ]) {
    for (let step = 0; step < 3; step++) await act(`cast 'control weather' ${word}`);
    expect(skyIn(world).name).toBe(sky);
  }
});

test("potions, scrolls, wands and staves cast at their own level", async () => {
  const { me, put, act } = await trials("warrior", 5);
  for (const name of ["philtre", "parchment", "rod", "crook"]) await put(name, me);
  const [dirk, dummy, saint] = [await put("dirk", me), await put("dummy"), await put("saint")];
  for (const line of ["quaff philtre", "recite parchment dirk", "use rod dummy", "use crook"])
    await act(line);
  expect([effectsOn(me), attributeOf(me, "str"), hasMark(dirk, "magic")]).toEqual([
    ["sanctified", "strong"],
    12,
    true,
  ]);
  expect(30000 - vitalOf(dummy, "hp")).toSatisfy((damage) => damage >= 2 && damage <= 7);
  expect([dummy, saint].map(effectsOn)).toEqual([["armoured"], ["armoured"]]);
});

test("scripts cast and affect by tbaMUD's names, and a flag alone changes no number", async () => {
  const script =
    "dg_cast 'armor' %actor%\ndg_cast 'create f' %actor%\ndg_affect %actor% invis on 2\ndg_affect %actor% str 3 2";
  const { me, act } = await trials("warrior", 5, {
    "lib/world/trg/1.trg": `#100\nGifts~\n2 d 100\n*~\n${script}\n~\n$~\n`,
  });
  await act("east");
  await act("say please");
  expect([effectsOn(me), armourClassOf(me), attributeOf(me, "str")]).toEqual([
    ["armoured", "invisible"],
    80,
    13,
  ]);
  expect([...me.contents].map(({ name }) => name)).toEqual(["a loaf"]);
});

test("an effect's time stands still while its bearer is logged out", async () => {
  // A scratch world keeps no one who quits, so only the two events are played.
  const { me, change, wait } = await trials("mage");
  await change((ctx) => addEffect(ctx, me, "flying", HOUR));
  await change((ctx) => ctx.emit(loggedOut, { actor: me, room: me.env }));
  await wait(3 * HOUR);
  await change((ctx) => ctx.emit(loggedIn, { actor: me }));
  expect(timeLeft(me, "flying")).toBe(HOUR);
  await wait(HOUR);
  expect(effectsOn(me)).toEqual([]);
});
