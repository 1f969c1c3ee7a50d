// measured.csv has the means of fights on a real tbaMUD (03d7ba7), with a shortened pulse. Each row is one character that
// was rolled there, in a breast plate and a shield, who used no skill against a mobile of the same level. Experience
// is counted before the price of a death. A cleric cannot use the sword, and fights with bare hands. The rows with 1,500
// hit points were given them, since no one in this equipment wins at level 20 otherwise.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { died, fought } from "../../../../src/features/adventure/combat/index.js";
import { EXPERIENCE, experienceOf } from "../../../../src/features/adventure/vitals/index.js";
import { IN_USE, putToUse } from "../../../../src/features/basics/equipment/index.js";
import { setCharacter } from "../../../../src/features/diku/circle/index.js";
import { clearAway, INTERCEPTORS } from "../../../../src/sdk.js";
import { mobile, object, openCircle, zoneFiles } from "./support.js";

const [heading, ...lines] = readFileSync(new URL("measured.csv", import.meta.url), "utf8")
  .trim()
  .split("\n");
const MEASURED = lines.map((line) =>
  Object.fromEntries(
    line.split(",").map((cell, index) => [heading.split(",")[index], /^\d/.test(cell) ? Number(cell) : cell]),
  ),
);

const FILES = zoneFiles({
  mobiles: [
    mobile(101, "foe", "1 20 9 0d0+10 1d2+0", 100),
    mobile(110, "foe", "10 17 4 2d2+100 1d2+1", 10_000),
    mobile(120, "foe", "20 14 -2 4d4+200 3d3+3", 40_000),
  ],
  objects: [
    object(100, "sword", 5, "an", "0 1 8 3", { extra: "n", weight: 8 }),
    object(101, "club", 5, "an", "0 1 3 7"),
    object(102, "flail", 5, "an", "0 2 4 7"),
    object(103, "plate", 9, "ad", "6 0 0 0"),
    object(104, "shield", 9, "aj", "2 0 0 0"),
  ],
});

/** More fights give closer means: CIRCLE_FIGHTS=10 has ten times as many, and prints the figures. */
const TIMES = Number(process.env.CIRCLE_FIGHTS ?? 1);
const FIGHTS = { 1: 200, 10: 20, 20: 12 };

async function fight(row) {
  const seen = { rounds: 0, taken: 0, experience: 0, isOver: false, atDeath: undefined };
  const watch = (api) => {
    api.on(fought, (_, { blows }) => {
      seen.rounds++;
      for (const { target, amount } of blows) if (target === hero) seen.taken += amount;
    });
    api.on(died, () => {
      seen.isOver = true;
    });
    api.add(INTERCEPTORS, {
      name: "watch",
      acts: ["die"],
      allows({ actor }) {
        if (actor === hero) seen.atDeath = experienceOf(hero);
        return true;
      },
    });
  };
  const { engine, world, player, change, make, wait, errors } = openCircle(FILES);
  engine.install({ name: "watch", setup: watch });
  const { str, int, wis, dex, hp, level } = row;
  const ada = await player("Ada", row.class, { level, hp, str, "str-add": row["str-add"], int, wis, dex });
  const hero = ada.entity;
  const fights = FIGHTS[level] * TIMES;
  const experience = experienceOf(hero);
  for (let count = 0; count < fights; count++) {
    await change(() => {
      for (const thing of [...hero.outermost.contents]) if (thing !== hero) clearAway(thing);
      if (!hero.contents.size) for (const name of [row.weapon, "plate", "shield"]) make(name, hero);
      const foe = make(`foe-${100 + level}`, hero.outermost);
      if (row["mobile-weapon"]) putToUse(make(row["mobile-weapon"], foe), "wielded");
      world.set(hero, EXPERIENCE, experience);
      setCharacter(hero, { points: { hp }, conditions: { hunger: 24, thirst: 24 } });
    });
    if (![...hero.contents].some((thing) => thing.get(IN_USE)))
      await ada.send(`wield ${row.weapon}`, "wear plate", "wear shield");
    seen.atDeath = undefined;
    seen.isOver = false;
    await ada.send("kill foe");
    // The opening blow is no round.
    seen.rounds--;
    while (!seen.isOver) await wait(2000);
    seen.experience += (seen.atDeath ?? experienceOf(hero)) - experience;
    await wait(2000);
  }
  expect(errors).toEqual([]);
  return {
    fights,
    rounds: seen.rounds / fights,
    taken: seen.taken / fights,
    experience: seen.experience / fights,
  };
}

test.each(MEASURED)(
  "a $class of level $level with $hp hit points and a $weapon fights as in tbaMUD",
  async (row) => {
    const ours = await fight(row);
    const figures = ["rounds", "taken", "experience"];
    if (TIMES > 1)
      console.log(
        row.class,
        row.level,
        row.weapon,
        `${row.fights}/${ours.fights}`,
        ...figures.map((name) => `${row[name]}/${ours[name].toFixed(1)}`),
      );
    for (const name of figures) expect(Math.abs(ours[name] / row[name] - 1), name).toBeLessThan(0.15);
  },
  30_000 * TIMES,
);
