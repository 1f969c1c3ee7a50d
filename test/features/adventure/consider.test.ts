import { expect, test } from "vitest";
import { vitalOf } from "../../../src/unstable.js";
import { openArena } from "./arena.js";

const FIGHTS = 30;

/** Has a new character fight these foes again and again, and returns the verdict and how the fights went. */
async function trial(foe, { count = 1, lines = [], opener = "kill foe", each } = {}) {
  const { guest, wait, engine, world } = openArena({
    "arena.yaml": `start: pit
rooms:
  pit: { title: Pit, contents: [lever, club] }
things:
  club: { name: a club, wieldable: true, slot: wield, weapon: 1d8, personal: true }
  lever:
    name: a lever
    rules:
      - on: use
        do: [{ for-each: here.foe, do: { destroy: $each } }, ${"{ clone: [{ thing: foe, to: here }] }, ".repeat(count)}]
  foe: { name: a foe, living: true, ${foe} }`,
  });
  const result = { wins: 0, lost: 0 };
  for (let fight = 0; fight < FIGHTS; fight++) {
    const ada = await guest(`ada${String.fromCharCode(97 + (fight % 26), 97 + Math.floor(fight / 26))}`);
    await ada.send(...lines, "get here.club", "wield club", "pull lever");
    result.verdict ??= await ada.send("consider 1.foe");
    let read = await ada.send(opener.replace("foe", "1.foe"));
    while (!/is dead|are dead/.test(read)) {
      await wait(2000);
      read = ada.heard();
      if (each && !/dead/.test(read)) read = await ada.send(each);
    }
    const isWon = /is dead/.test(read);
    result.wins += Number(isWon) / FIGHTS;
    result.lost += (isWon ? 28 - vitalOf(ada.entity, "hp") : 28) / 28 / FIGHTS;
    ada.connection.disconnect();
    await engine.settled();
    await engine.turn(() => {
      for (const thing of [...world.instances("/-/corpse")])
        if (!thing.descendants().some((each) => each.isPlayer)) world.destroy(thing);
    });
  }
  return result;
}

test.each([
  ["no trouble", "stats: { hp: 9, damage: 1d3 }", 1, [1, 1], [0, 0.25]],
  ["would hurt you", "stats: { level: 2, hp: 18, damage: 1d6 }", 1, [0.8, 1], [0.25, 0.7]],
  ["even match", "stats: { level: 3, hp: 34, damage: 1d6 }", 1, [0.3, 0.85], [0.6, 1]],
  [
    "probably beat you",
    "stats: { level: 3, hp: 30, damage: 1d6 }, temper: helpful",
    2,
    [0, 0.45],
    [0.8, 1.01],
  ],
  [
    "probably beat you",
    "stats: { level: 2, hp: 24, damage: 1d4 }, casts: [burning hands]",
    1,
    [0, 0.5],
    [0.7, 1.01],
  ],
  ["in moments", "stats: { level: 6, hp: 70, damage: 2d4 }", 1, [0, 0.05], [0.9, 1.01]],
])("%s is how fights with %s go", async (verdict, foe, count, wins, lost) => {
  const result = await trial(foe, { count });
  expect(result.verdict, JSON.stringify(result)).toContain(verdict);
  for (const [value, [least, most]] of [
    [result.wins, wins],
    [result.lost, lost],
  ]) {
    expect(value).toBeGreaterThanOrEqual(least - 1e-9);
    expect(value).toBeLessThanOrEqual(most + 1e-9);
  }
});

test.each([
  ["warrior", { each: "kick" }],
  ["thief", { opener: "backstab foe" }],
  ["cleric", { each: "cast cause wounds" }],
  ["mage", { each: "cast magic missile" }],
])(
  "a new %s who uses their first skill usually wins what is otherwise an even match",
  async (name, tactics) => {
    const result = await trial("stats: { level: 3, hp: 34, damage: 1d6 }", {
      lines: [`class ${name}`],
      ...tactics,
    });
    expect(result.wins).toBeGreaterThan(0.8);
  },
);
