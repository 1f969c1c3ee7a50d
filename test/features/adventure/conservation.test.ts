import { expect, test } from "vitest";
import { seededRandom } from "../../../src/engine/random.js";
import { bought, coinsOf, pileValue, savedField, sold } from "../../../src/unstable.js";
import { ARENA, openArena } from "./arena.js";

const BANKED = savedField("banked");
const LINES =
  `north|kill rat|kill ogre|kill WHO|duel WHO|flee|loot|get all|get all from corpse|drop all|drop N coins|give N coins to WHO|give all to WHO
put N coins in pouch|put gem in pouch|get all from pouch|buy pouch|buy sword|buy N jackets|buy gem|sell all|sell pouch.gem|wield sword|wear jacket|deposit N|withdraw N
follow WHO|group WHO|split N|trade all with WHO|trade N coins with WHO|trade accept|trade accept|steal coins from ogre|steal gem from rat`.split(
    /[|\n]/,
  );

test.each([1, 2, 3])(
  "coins and things are conserved, but for what shops make and take in (seed %i)",
  async (seed) => {
    // Nothing resets or decays, which are the other sources and sinks.
    const { player, give, world, engine, wait } = openArena({
      "arena.yaml": ARENA.replace("reset: 10m", ""),
      "x.yaml": "fights: { corpse: 99d }",
    });
    const random = seededRandom(seed);
    const pick = (list) => list[Math.floor(random() * list.length)];
    const names = ["ada", "bo", "cy"];
    const players = [];
    for (const name of names) {
      players.push(await player(name, 400));
      await players.at(-1).send("class thief");
      await give(name, "experience = 8000");
    }
    const isGoods = (entity) =>
      entity.isClone &&
      !entity.isLiving &&
      !entity.blueprint.path.startsWith("/-/") &&
      !entity.env.blueprint.shop;
    const census = () => {
      const all = [...world.entities()];
      return {
        coins: all.reduce(
          (sum, each) =>
            sum + (each.isLiving ? coinsOf(each) + (each.get(BANKED) ?? 0) : (pileValue(each) ?? 0)),
          0,
        ),
        things: all.filter(isGoods).length,
      };
    };
    const expected = census();
    const seen = new Set();
    engine.install({
      name: "till",
      setup(api) {
        for (const [kind, sign] of [
          [bought, 1],
          [sold, -1],
        ])
          api.on(kind, (ctx, { amount, things }) =>
            ctx.afterCommit(() => {
              expected.coins -= sign * amount;
              expected.things += sign * things.length;
            }),
          );
      },
    });
    for (let step = 0; step < 900; step++) {
      // Left to wander, they would seldom meet each other or a shop.
      const room = step % 30 === 0 && world.find(pick(["/arena/pit", "/arena/shop", "/arena/temple"]));
      if (room) await engine.turn(() => players.map(({ entity }) => world.move(entity, room)));
      const line = pick(LINES)
        .replace("WHO", pick(names))
        .replace("N", pick([0, 1, 2, 7, 30, 5000]));
      const who = pick(players);
      const reply = await who.send(line);
      if (step % 4 === 0) await wait(2000);
      for (const word of `${reply} ${who.heard()}`.match(/You (?:buy|sell|are dead|gain)/g) ?? [])
        seen.add(word);
      expect(census(), `step ${step}: ${line}`).toEqual(expected);
    }
    expect(seen.size).toBeGreaterThanOrEqual(3);
  },
);
