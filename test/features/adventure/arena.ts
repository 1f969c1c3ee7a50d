import { readFileSync } from "node:fs";
import { openWorld } from "../../support/world.js";

export const RULESET = readFileSync("areas/ruleset.yaml", "utf8");

export const ARENA = `start: temple
reset: 10m
rooms:
  temple: { title: Temple, peaceful: true, bank: true, exits: { north: pit, east: shop, west: field }, contents: [well, cup] }
  shop: { title: Shop, exits: { west: temple }, contents: [smith] }
  pit: { title: Pit, exits: { south: temple, north: den, east: lair }, contents: [{ thing: rat, count: 2 }, ogre, chest] }
  den: { title: Den, exits: { south: pit }, contents: [wolf] }
  lair: { title: Lair, exits: { west: pit }, contents: [guard, hare, elephant] }
  field: { title: Field, terrain: field, exits: { east: temple, west: lake, up: sky } }
  lake: { title: Lake, terrain: deep-water, exits: { east: field } }
  sky: { title: Sky, terrain: air, exits: { down: field } }
things:
  well: { name: a well, fixed: true, liquid: { of: water } }
  cup: { name: a cup, liquid: { of: tea, holds: 2 } }
  smith: { name: a smith, living: true, stats: {}, shop: { sells: [sword, jacket, pouch, raft, potion, scroll, wand, anvil], buys: [arms, gems], sells-at: 1.15 } }
  sword: { name: a sword, cost: 100, category: arms, wieldable: true, slot: wield, weapon: { damage: 2d4+20, verb: slash } }
  jacket: { name: a jacket, cost: 20, category: arms, wearable: true, slot: body, bonuses: { armour: 3, hp: 5 } }
  pouch: { name: a pouch, cost: 2, container: true }
  raft: { name: a raft, cost: 10, boat: true }
  anvil: { name: an anvil, cost: 1, fixed: true }
  gem: { name: a gem, cost: 50, category: gems }
  potion: { name: a potion, cost: 5, drinkable: true, magic: { spells: [fly, invisibility] } }
  scroll: { name: a scroll, cost: 5, magic: { kind: scroll, spells: recall } }
  wand: { name: a wand, cost: 5, magic: { kind: wand, spells: magic missile, level: 40, charges: 1 } }
  chest: { name: a chest, fixed: true, container: { locked: true, key: gem } }
  rat: { name: a rat, living: true, stats: { hp: 5, damage: 1, verb: bite, experience: 300 }, coins: 7, contents: [gem] }
  ogre: { name: an ogre, living: true, stats: { level: 20, hp: 5000, damage: 9, hit: 50 }, coins: 1000 }
  wolf: { name: a wolf, living: true, stats: { hp: 500, damage: 1 }, temper: aggressive }
  guard: { name: a guard, living: true, stats: { hp: 500, damage: 1 }, temper: helpful }
  hare: { name: a hare, living: true, stats: { hp: 100, damage: 1, armour: -20 }, temper: cowardly }
  elephant: { name: an elephant, living: true, stats: { hp: 5000, damage: 1 }, temper: vengeful }
`;

/** A small world on the shipped ruleset, with no night unless `more` brings the clock back. */
export function openArena(more = {}, options = {}) {
  const opened = openWorld(
    {
      "arena.yaml": ARENA,
      "ruleset.yaml": RULESET,
      "always-day.yaml": "clock: { dawn: 0, dusk: 24, skies: { clear: Clear. } }",
      ...more,
    },
    options,
  );
  const give = async (name, ...values) => {
    opened.staff ??= await opened.admin("staff");
    for (const value of values) await opened.staff.send(`progress ${name} set ${value}`);
  };
  /** A guest with some coins. */
  const player = async (name, coins = 0, abilities) => {
    const joined = await opened.guest(name, abilities);
    if (coins) await give(name, `coins = ${coins}`);
    joined.heard();
    return joined;
  };
  /** Lets rounds pass until the player has read something, and returns all that they read. */
  const until = async (who, pattern, most = 200) => {
    let read = "";
    for (let round = 0; round < most && !pattern.test(read); round++) {
      await opened.wait(2000);
      read += `${who.heard()}\n`;
    }
    return read;
  };
  /** Types a line once a round until its reply matches, as for a skill that can fail. */
  const keepTrying = async (who, line, pattern) => {
    for (let tries = 0; tries < 60; tries++) {
      const reply = await who.send(line);
      if (pattern.test(reply)) return reply;
      await opened.wait(6000);
    }
    throw new Error(`"${line}" never gave ${pattern}: ${await who.send(line)}`);
  };
  return { ...opened, give, player, until, keepTrying };
}
