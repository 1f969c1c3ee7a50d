import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { formatProblem } from "../../../src/areas/problems.js";
import { openSaved } from "../../store/saved.js";
import { loadAreas } from "../../support/areas.js";
import { folderOf, openWorld } from "../../support/world.js";

const mill = (more = "") => `start: yard
money: true
rooms:
  yard: { title: Yard, exits: { up: loft }, contents: [miller, bell, { thing: egg, count: 3 }] }
  loft: { title: Loft, exits: { down: yard } }
things:
  miller: { name: a miller, living: true }
  egg: { name: an egg }
  bell:
    name: a bell
    rules:
      - { on: use, verb: rub, do: { start-quest: long } }
      - { on: use, do: [{ wait: 10s }, { set: rang }] }
quests:
  long:
    title: Long Way
    giver: miller
    ${more}
    stages:
      climb: { text: Climb up., goal: reach, target: loft, do: [{ count: coins + 5 }, { tell: Paid. }] }
      eggs: { text: Bring eggs., goal: deliver, target: egg, count: 2 }
      finale: { text: Ring the secret bell., if: rang }
  short: { title: Short Way, giver: miller, goal: deliver, target: egg }
`;

test("quests go on side by side, and a gift counts for only one", async () => {
  const { guest, wait } = openWorld({ "mill.yaml": mill() });
  const ada = await guest("ada");
  await ada.send("quest join long", "quest join short");
  expect(await ada.send("quest join long")).toBe("You are on that quest already.");
  expect(await ada.send("quest leave")).toContain("Long Way or Short Way");
  expect(await ada.send("up")).toContain("Paid.\nLong Way: Bring eggs.");
  expect(await ada.send("down", "get all eggs", "give 1.egg to miller", "journal")).toBe(
    "Long Way\n  Done: Climb up.\n  Now: Bring eggs. (1 of 2)\nShort Way\n  Now: Short Way",
  );
  expect(await ada.send("give all eggs to miller")).toMatch(/secret bell.*completed the quest "Short Way"/s);
  await ada.send("ring bell");
  await wait(14_000);
  expect(ada.heard()).toBe('You have completed the quest "Long Way".');
  expect(await ada.send("journal")).toBe("Completed: Short Way and Long Way.");
});

test("nothing that a player is sent or can export names a later stage", async () => {
  const { guest } = openWorld({ "mill.yaml": mill() });
  const ada = await guest("ada", { feeds: new Set(["Panel"]) });
  await ada.send("quest list long", "quest join long", "up", "journal", "quest");
  const sent = JSON.stringify([ada.outputs, ada.entity.saved]);
  expect(sent).toMatch(/Panel\.Journal.*Bring eggs/);
  expect(sent).not.toMatch(/finale|secret/);
});

test.each(["", "within: 1m"])("leaving and joining again pays for no stage twice (%s)", async (more) => {
  const { guest, wait } = openWorld({ "mill.yaml": mill(more) });
  const ada = await guest("ada");
  for (let round = 0; round < 3; round++) await ada.send("quest join long", "up", "down", "quest leave");
  await ada.send("quest join long", "up", "down");
  await wait(61_000);
  expect(await ada.send("quest join long", "up", "coins")).toContain("5 coins");
  expect(await ada.send("journal")).toContain("Now: Bring eggs.");
});

test("a place is saved, and survives an edit that adds an earlier stage", async () => {
  const [areas, data] = [folderOf({ "mill.yaml": mill() }), folderOf()];
  const first = await openSaved(areas, data);
  await (await first.play("ada")).send("rub bell", "up", "down", "get egg", "give egg to miller");
  await first.engine.stop();
  const file = join(areas, "mill.yaml");
  writeFileSync(
    file,
    readFileSync(file, "utf8").replace("stages:", "stages:\n      new: { text: New., if: rang }"),
  );
  const ada = await (await openSaved(areas, data)).play("ada");
  expect(await ada.send("journal")).toContain("Now: Bring eggs. (1 of 2)");
});

test("a confined area starts its own quest, whose steps stay confined, and no other", async () => {
  const { guest, errors } = openWorld({
    "mill.yaml": `authors: [eve]\n${mill().replace("money: true", "").replace("start-quest: long }", "start-quest: long }, continue: true }\n      - { on: use, verb: rub, do: { start-quest: /town/rich }")}`,
    "town.yaml":
      "money: true\nquests: { rich: { title: Riches, goal: reach, target: /mill/loft, reward: { coins: 9 } } }",
  });
  const ada = await guest("ada");
  expect(await ada.send("rub bell")).toMatch(/Long Way: Climb up\.$/);
  expect(await ada.send("up")).toContain("Paid.");
  expect(await ada.send("coins")).not.toMatch(/[59]/);
  expect(errors).toEqual([]);
});

test.each([
  ["{ title: Q }", /either a "goal" or "stages"/],
  ["{ title: Q, stages: { a: { text: A } } }", /A stage needs/],
  ["{ title: Q, stages: { a: { text: A, goal: kill } } }", /"goal" and "target" go together/],
  ["{ title: Q, stages: { a: { text: A, if: never } } }", /"never" is tested, but no rule sets it/],
  ["{ title: Q, stages: { a: { text: A, if: { at-stage: q.b } } } }", /has no stage "b"/],
  ["{ title: Q, stages: { a: { text: A, if: { quest-done: z } } } }", /no quest \/mill\/z/],
])("check finds the fault in %s", (quest, fault) => {
  const area = `rooms: { yard: { title: Yard } }\nquests: { q: ${quest} }`;
  expect(
    loadAreas(folderOf({ "mill.yaml": area }))
      .problems.map(formatProblem)
      .join("\n"),
  ).toMatch(fault);
});
