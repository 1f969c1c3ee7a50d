import { expect, test } from "vitest";
import { coinsOf, effectsOn, experienceOf, numberOf } from "../../../../src/unstable.js";
import { ARENA, openArena } from "../../adventure/arena.js";

const CAVE = `authors: [ada]
money: { start: 999999 }
rooms:
  cave:
    title: Cave
    exits: { up: /arena/temple }
    contents: [hoard, axe, cloak, elixir, elixir, pinata, fence, lever, canoe]
things:
  hoard: { name: a hoard, coins: 5000 }
  axe: { name: an axe, cost: 9000, category: arms, wieldable: true, weapon: 900, bonuses: { hit: 500 } }
  cloak: { name: a cloak, wearable: true, grants: flying }
  elixir: { name: an elixir, drinkable: true, magic: { spells: sanctuary } }
  pinata: { name: a pinata, living: true, stats: { hp: 1, experience: 500 }, coins: 5000 }
  fence: { name: a fence, living: true, shop: { sells: [/arena/sword, cloak], buys: true, sells-at: 0, buys-at: 0 } }
  lever: { name: a lever, fixed: true, rules: { on: use, do: { hurt: "9999" } } }
  canoe: { name: a canoe, boat: true }
`;

async function open(trusted = false) {
  const arena = ARENA.replace("west: field }", "west: field, down: /cave/cave }");
  const opened = openArena({ "arena.yaml": arena, "cave.yaml": trusted ? `trusted: true\n${CAVE}` : CAVE });
  const bob = await opened.guest("bob");
  await bob.send("down");
  return { ...opened, bob };
}

test.each([false, true])(
  "with trusted: %s, an author's money, experience and bonuses count abroad or not",
  async (trusted) => {
    const { bob, until } = await open(trusted);
    const { entity } = bob;
    const start = coinsOf(entity);
    const hit = numberOf(entity, "hit");
    expect(start === 999_999).toBe(trusted);
    await bob.send(
      "get hoard",
      "get axe",
      "wield axe",
      "get cloak",
      "wear cloak",
      "get elixir",
      "get elixir",
      "drink elixir",
    );
    expect([numberOf(entity, "hit"), effectsOn(entity).length]).toEqual([hit + 500, 2]);
    if (!/dead|dies/.test(await bob.send("kill pinata"))) await until(bob, /dead|dies/);
    await bob.send("loot");
    expect([coinsOf(entity) - start, experienceOf(entity) > 0]).toEqual(
      trusted ? [10_000, true] : [0, false],
    );
    expect((await bob.send("list")).includes("sword")).toBe(trusted);
    await bob.send("up", "drink elixir");
    expect([numberOf(entity, "hit") >= hit + 500, effectsOn(entity).length]).toEqual(
      trusted ? [true, 2] : [false, 0],
    );
    if (!trusted)
      expect(await bob.send("east", "remove axe", "value axe")).toContain("will give you nothing");
  },
);

test("a confined shop changes no price elsewhere, a confined boat floats nowhere else, and death there robs no one", async () => {
  const { bob, builder } = await open();
  const zoe = await builder("zoe");
  await zoe.send("goto bob", "clone /arena/gem", "give gem to bob");
  const coins = coinsOf(bob.entity);
  expect(await bob.send("sell gem")).toContain("will give you nothing");
  expect(await bob.send("get canoe", "pull lever")).toContain("with all that you carried");
  expect([coinsOf(bob.entity), bob.entity.contents.size]).toEqual([coins, 2]);
  expect(await bob.send("east", "value gem")).toContain("would pay 25 coins");
  expect(await bob.send("west", "west", "west")).toBe("You need a boat to go there.");
});

test("a boat that is ridden crosses deep water, and is no shelter from a fight", async () => {
  const arena = `${ARENA.replace("contents: [well, cup]", "contents: [punt]")}  punt: { name: a punt, boat: true, surface: true, enterable: { moves: true } }\n`;
  const { guest, until } = openArena({ "arena.yaml": arena });
  const bob = await guest("bob");
  expect(await bob.send("board punt", "west", "west")).toContain("Lake");
  expect(await bob.send("out")).toBe("There is nothing to stand on here.");
  await bob.send("east", "east", "north", "north");
  expect(await until(bob, /wolf \w+ you\. \(1\)/, 30)).toMatch(/wolf attacks you.*\(1\)/s);
});
