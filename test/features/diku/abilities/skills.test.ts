import { expect, test } from "vitest";
import { foeOf, startFight } from "../../../../src/features/adventure/combat/index.js";
import { effectsOn, timeLeft } from "../../../../src/features/adventure/effects/index.js";
import { addCoins, coinsOf } from "../../../../src/features/adventure/money/index.js";
import { vitalOf } from "../../../../src/features/adventure/vitals/index.js";
import { setCharacter } from "../../../../src/features/diku/circle/index.js";
import { HOUR, trials } from "./support.js";

/** The damage of each of several tries. */
async function blowsOf({ act }, line, target, tries) {
  const blows = [];
  for (let each = 0; each < tries; each++) {
    const before = vitalOf(target, "hp");
    await act(line);
    blows.push(before - vitalOf(target, "hp"));
  }
  return blows;
}

test("a kick does half its user's level, and good armour turns it", async () => {
  const game = await trials("warrior", 21);
  const dummy = await game.put("dummy");
  expect(new Set(await blowsOf(game, "kick dummy", dummy, 10))).toEqual(new Set([10]));
  await game.change(() => setCharacter(dummy, { bonuses: { armour: 20 } }));
  const misses = (await blowsOf(game, "kick dummy", dummy, 60)).filter((blow) => !blow).length;
  expect(misses).toSatisfy((count) => count > 12 && count < 36);
});

test("a bash takes a weapon, and never floors what is no-bash", async () => {
  const game = await trials("warrior");
  const [dummy, golem] = [await game.put("dummy"), await game.put("golem"), await game.put("dirk", game.me)];
  expect(await game.act("bash dummy")).toContain("weapon");
  await game.act("wield dirk");
  expect(await blowsOf(game, "bash dummy", dummy, 1)).toEqual([1]);
  expect(await blowsOf(game, "bash golem", golem, 1)).toEqual([0]);
});

test("a backstab takes a piercing weapon, grows with level, and is seen by the aware", async () => {
  const game = await trials("thief", 14);
  const { put, act, me } = game;
  const [dummy, golem] = [
    await put("dummy"),
    await put("golem"),
    await put("club", me),
    await put("dirk", me),
  ];
  await act("wield club");
  expect(await act("backstab dummy")).toContain("can pierce");
  await act("remove club").then(() => act("wield dirk"));
  const blows = (await blowsOf(game, "backstab dummy", dummy, 20)).filter(Boolean);
  expect(blows.length).toBeGreaterThan(10);
  expect(blows.filter((blow) => blow % 4 || blow < 8 || blow > 32)).toEqual([]);
  expect(await act("backstab golem")).toContain("sees you coming");
  expect(vitalOf(golem, "hp")).toBe(30000);
});

test("sneaking lasts an hour a level, and hiding until the next command", async () => {
  const { me, act } = await trials("thief", 9);
  await act("sneak");
  await act("hide");
  expect([effectsOn(me), Math.ceil(timeLeft(me, "sneaking") / HOUR)]).toEqual([["sneaking", "hidden"], 10]);
  await act("score");
  expect(effectsOn(me)).toEqual(["sneaking"]);
});

test("a thief takes a thing, or coins up to a limit", async () => {
  const { me, put, act, change } = await trials("thief");
  const dummy = await put("dummy");
  const loaf = await put("loaf", dummy);
  await change(() => addCoins(dummy, 1_000_000));
  const before = coinsOf(me);
  await act("steal coins dummy");
  await act("steal loaf dummy");
  expect([coinsOf(me) - before, loaf.env]).toEqual([1782, me]);
});

test("track gives the first step, or any at all when it fails", async () => {
  const { me, put, act, change } = await trials("thief");
  await act("north");
  await put("dummy");
  expect(await act("track dummy")).toContain("ends here");
  await act("south");
  expect(await act("track dum")).toContain("The trail leads north.");
  expect(await act("track nobody")).toContain("no one of that name");
  await change(() => setCharacter(me, { skills: { track: 1 } }));
  const told = new Set();
  for (let tries = 0; tries < 20; tries++) told.add(/leads (\w+)/.exec(await act("track dummy"))[1]);
  expect([...told].sort()).toEqual(["east", "north", "west"]);
});

test("a warrior rescues, and bandages the dying, whom a bungle costs nothing without consent", async () => {
  const { me, ada, master, put, act, change } = await trials("warrior");
  const bob = await master("bob", "mage", {});
  const dummy = await put("dummy");
  await change((ctx) => startFight(ctx, dummy, bob.entity));
  await ada.send("rescue bob");
  expect(foeOf(dummy)).toBe(me);
  await change(({ world }) => {
    world.destroy(dummy);
    setCharacter(bob.entity, { points: { hp: -7 } });
    setCharacter(me, { skills: { bandage: 1 } });
  });
  expect([await act("bandage bob"), vitalOf(bob.entity, "hp")]).toEqual([
    expect.stringContaining("poor job"),
    -7,
  ]);
  await change(() => setCharacter(me, { skills: { bandage: 100 } }));
  await act("bandage bob");
  expect(vitalOf(bob.entity, "hp")).toBe(0);
});

test("a whirlwind strikes every mobile in time, and no player", async () => {
  const { ada, master, put, wait } = await trials("warrior");
  const bob = await master("bob", "mage", {});
  const foes = [await put("dummy"), await put("saint")];
  await ada.send("whirlwind");
  await wait(15_000);
  expect(foes.map((foe) => vitalOf(foe, "hp") < 30000)).toEqual([true, true]);
  expect(vitalOf(bob.entity, "hp")).toBe(5000);
});

test("a skill that was never practised cannot be used, and a session adds to it", async () => {
  const { me, act, put, change } = await trials("thief");
  await put("dummy");
  await change(() =>
    setCharacter(me, { skills: { "pick lock": 0, steal: 0 }, practices: 1, attributes: { int: 18 } }),
  );
  expect(await act("steal coins dummy")).toContain("never practised");
  expect(await act("practice pick")).toMatch(/pick lock.*12%/);
});
