import { expect, test } from "vitest";
import { coinsOf } from "../../../../src/features/adventure/money/index.js";
import { playIn } from "./support.js";

const LOAD = "%load% obj 7 %actor% inv";

/** A dealer in the yard pays 10 coins for a ring. The script is trigger 1, of the yard or of its two rats. */
function shopWith(trigger) {
  const isRats = trigger.on !== undefined;
  const contents = [{ thing: "rat-5", count: 2 }, "dealer-9"];
  const stats = { hp: 1, armour: -50, damage: 0 };
  return playIn([trigger], {
    rooms: { 1: { title: "The Yard", contents, attach: isRats ? [] : [1] } },
    things: {
      "rat-5": { name: "a rat", living: true, stats, attach: isRats ? [1] : [] },
      "dealer-9": { name: "a dealer", living: true, shop: { buys: true } },
      "ring-7": { name: "a ring", cost: 20 },
      "alms-8": { name: "some alms", coins: 3 },
    },
  });
}

test.each([
  ["at once", `${LOAD}\n${LOAD}`],
  ["after a wait", `wait 2 s\n${LOAD}\n${LOAD}`],
])("what a script hands out %s is paid for only the first time", async (_, script) => {
  const { ada, guest, wait } = await shopWith({ script });
  const earn = async (player) => {
    await player.send("zap");
    await wait(2000);
    await player.send("sell 1.ring", "sell 1.ring");
    return coinsOf(player.entity);
  };
  expect([await earn(ada), await earn(ada)]).toEqual([20, 20]);
  expect(ada.entity.contents.size).toBe(2);
  expect(await earn(await guest("bo"))).toBe(20);
  await ada.send("quit");
  expect(await earn(await guest("cy"))).toBe(0);
});

test("a script that pays in coins pays each time", async () => {
  const { ada } = await shopWith({ script: "%load% obj 8\nnop %actor.gold(1)%" });
  await ada.send("zap", "get alms", "zap", "get alms");
  expect(coinsOf(ada.entity)).toBe(8);
});

test.each(["death", "load"])("what a %s trigger gives each foe keeps its worth", async (when) => {
  const { ada, wait } = await shopWith({ on: "rat-5", when, number: 100, script: "%load% obj 7" });
  for (const _ of [1, 2]) {
    await wait(4000);
    await ada.send("kill 1.rat");
    await wait(4000);
    await ada.send("get all from 1.corpse", "get all from 2.corpse", "sell ring");
  }
  expect(coinsOf(ada.entity)).toBe(20);
});
