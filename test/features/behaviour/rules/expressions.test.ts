import fc from "fast-check";
import { expect, test } from "vitest";
import {
  ExpressionError,
  namesIn,
  parseExpression,
} from "../../../../src/features/behaviour/rules/read-sums.js";
import { checkAreas } from "../../../../src/host/read-areas.js";
import { folderOf, openWorld } from "../../../support/world.js";

const farm = (rules, more = "") => ({
  "farm.yaml": `start: yard
${more}
rooms:
  yard: { title: Yard, contents: [hen, stall, { thing: egg, count: 3 }], exits: { north: barn } }
  barn: { title: Barn, exits: { south: yard } }
things:
  egg: { name: an egg, values: { size: 2 } }
  hen: { name: a hen, living: true }
  stall:
    name: a stall
    values: { price: 5 }
    rules: ${rules}
`,
});
const using = (steps, more) => openWorld(farm(`[{ on: use, do: ${steps} }]`, more));
const problemsIn = async (...world) =>
  (await checkAreas(folderOf(farm(...world)), true)).problems.map(({ message }) => message);

test.each([
  ["1 + 2 * 3", "7"],
  ["(1 + 2) * -3", "-9"],
  ["7 / 2 + 7 % 4 + 1 / 0", "6"],
  ["count(here.egg) * 2 > 5", "true"],
  ["count(here.(egg,hen)) + count(egg)", "7"],
  ["sum(here.egg.size) - me.price", "1"],
  ["flag(here.second egg.size) + stall.price + /farm/stall.price", "12"],
  ["min(4, me.price, 9) + max(1, 2) + abs(0 - 3)", "9"],
  ["not 0 and (0 or 2 >= 2)", "true"],
  ["mood = happy", "0"],
  ["999999999999999 * 999999999999999", "1000000000000000"],
])("%s is %s", async (expression, value) => {
  const ada = await using(`{ tell: "{= ${expression}}" }`).guest("ada");
  expect(await ada.send("use stall")).toBe(value);
});

test("a shop is paid from a flag", async () => {
  const { admin } = openWorld(
    farm(`[{ on: use, unless: gold >= me.price, refuse: "That is {flag me.price}." },
      { on: use, do: [{ count: [gold - me.price, hen.sales + 1] }, { set: me.price = me.price - 5 }, { tell: "{flag gold} {flag hen.sales} {flag me.price}" }] }]`),
  );
  const ada = await admin("ada");
  expect(await ada.send("use stall")).toBe("That is 5.");
  expect(await ada.send("progress ada set gold = 7", "use stall")).toBe("2 1 0");
});

test.each(["fish and chips", "north/south", "well-fed", "other"])(
  "%s after = is still just words",
  async (words) => {
    const ada = await using(`[{ set: meal = ${words} }, { if: meal = ${words}, tell: "{flag meal}" }]`).guest(
      "ada",
    );
    expect(await ada.send("use stall")).toBe(words);
  },
);

test("dice cover their range", async () => {
  const ada = await using('[{ set: roll = 2d3 + 1 }, { tell: "{flag roll}" }]').guest("ada");
  const rolls = new Set();
  for (let i = 0; i < 60; i++) rolls.add(await ada.send("use stall"));
  expect([...rolls].sort()).toEqual(["3", "4", "5", "6", "7"]);
});

test("for-each goes over an ospec, across waits, and calls named steps", async () => {
  const { guest, wait } = using(
    "[{ for-each: here.egg, do: [{ wait: 1s }, { call: crack }] }, { tell: Done. }]",
    'steps: { crack: [{ tell: "{each} cracks." }, { destroy: $each }] }',
  );
  const ada = await guest("ada");
  await ada.send("use stall");
  await wait(2500);
  expect(ada.heard()).toBe("The egg cracks.\nThe egg cracks.");
  await wait(1000);
  expect(ada.heard()).toBe("The egg cracks.\nDone.");
  expect(await ada.send("look")).not.toContain("egg");
});

test("steps that call themselves on a condition are stopped, and undone", async () => {
  const ada = await using("[{ set: a }, { call: loop }]", "steps: { loop: { if: a, call: loop } }").admin(
    "ada",
  );
  expect(await ada.send("use stall")).toMatch(/nothing was done/);
  expect(await ada.send("progress ada")).toBe("No flag is set for Ada.");
});

test("tell-area reaches the area and no further", async () => {
  const { guest, builder } = openWorld({
    ...farm("[{ on: use, do: { tell-area: A bell rings. } }]"),
    "sea.yaml": "rooms: { sea: { title: Sea } }",
  });
  const ada = await guest("ada");
  const bo = await guest("bo");
  const cy = await builder("cy");
  await cy.send("goto /sea/sea");
  await bo.send("north");
  await ada.send("use stall");
  expect([bo.heard(), cy.heard()]).toEqual(["A bell rings.", ""]);
});

test("descriptions vary, for rooms, things and details, and a rule can refuse a bare look", async () => {
  const { guest } = openWorld({
    "a.yaml": `rooms:
  a:
    title: A
    description: Bare.
    descriptions: { if: count(here.egg) > 0, text: "{= count(here.egg)} egg lies here." }
    details: { nest: { description: Empty., descriptions: { if: { match: here.egg }, text: Full. } } }
    contents: [egg]
    rules: { on: look, if: dizzy, refuse: The room spins. }
things:
  egg: { name: an egg, descriptions: { if: { has: egg }, text: It is warm. }, rules: { on: drop, do: { set: dizzy } } }`,
  });
  const ada = await guest("ada");
  expect(await ada.send("look")).toContain("1 egg lies here.");
  expect(await ada.send("x nest")).toBe("Full.");
  expect(await ada.send("get egg", "look")).toContain("Bare.");
  expect(await ada.send("x nest")).toBe("Empty.");
  expect(await ada.send("x egg")).toContain("It is warm.");
  expect(await ada.send("drop egg", "look")).toBe("The room spins.");
});

test.each([
  ["{ on: use, if: 1 + * 2 > 0, do: { tell: x } }", 'A value is missing before "*".'],
  ["{ on: use, if: count(here.egg > 0, do: { tell: x } }", "is never closed"],
  ["{ on: use, if: sqrt(4) > 0, do: { tell: x } }", 'There is no function "sqrt"'],
  ["{ on: use, if: count(here..egg) > 0, do: { tell: x } }", "is not an ospec"],
  ["{ on: use, if: count(here.eggg) > 0, do: { tell: x } }", 'Did you mean "egg"?'],
  ["{ on: use, if: me.prize * 2 > 0, do: { tell: x } }", 'Did you mean "me.price"?'],
  ["{ on: use, if: 1d6 > 3, refuse: x }", "Dice cannot decide a refusal"],
  ["{ on: use, do: { set: a = 5000d6 } }", "Roll 1 to 1000 dice"],
  ["{ on: use, do: { set: a = me.price + } }", "A value is missing before the end."],
  ["{ on: use, do: { destroy: $each } }", "only in the steps of a"],
  ["{ on: use, do: { for-each: here.egg } }", "go together"],
  ["{ on: use, do: { call: nothing } }", 'There are no steps "nothing"'],
  [`{ on: use, if: "${"(".repeat(40)}1${")".repeat(40)}", do: { tell: x } }`, "nested more than 32 deep"],
])("check finds the fault in %s", async (rule, message) => {
  expect(await problemsIn(`[${rule}]`)).toEqual([expect.stringContaining(message)]);
});

test("check finds steps that call themselves without end", async () => {
  expect(await problemsIn("[]", "steps: { a: { call: a } }")).toEqual([
    'The steps "a" call themselves without end.',
  ]);
});

test("any run of tokens is parsed or refused with a reason", () => {
  const token = fc.constantFrom(
    ...'( ) , + - * / % = < not and or a me.b 2 2d6 count( min( " . \\ é'.split(" "),
    " ",
  );
  const isHandled = (tokens) => {
    try {
      return JSON.stringify(parseExpression(tokens.join(""), namesIn("/a"))) !== undefined;
    } catch (error) {
      return error instanceof ExpressionError;
    }
  };
  fc.assert(fc.property(fc.array(token, { maxLength: 12 }), isHandled), { seed: 1, numRuns: 2000 });
});
