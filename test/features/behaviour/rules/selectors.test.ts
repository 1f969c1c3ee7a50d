import { expect, test } from "vitest";
import { checkAreas } from "../../../../src/host/read-areas.js";
import { defineModule, PROPERTIES } from "../../../../src/sdk.js";
import { folderOf, openWorld } from "../../../support/world.js";

const farm = (rules, head = "") => ({
  "farm.yaml": `start: yard
${head}
rooms:
  yard: { title: Yard, contents: [stall, lamp, egg, big, sign], exits: { north: /far/vault } }
things:
  egg: { name: an egg, values: { size: 2 } }
  big: { name: a big egg, weight: 3, values: { size: 5 } }
  lamp: { name: a lamp, light: { lit: true }, category: tool }
  sign: { name: "a sign [very faded]" }
  stall:
    name: a stall
    rules: ${JSON.stringify(rules)}
`,
  "far.yaml": "rooms: { vault: { title: Vault, values: { code: 7 }, exits: { south: /farm/yard } } }",
});
const telling = (sum, ...more) => [{ on: "use", do: { tell: `{= ${sum}}` } }, ...more];
const answer = async (files) => (await openWorld(files).guest("ada")).send("use stall");

test.each([
  ["count(here.all[size > 2])", "1"],
  ["sum(here.egg[by -weight][1].size)", "5"],
  ["count(here.all[not living] except egg,$thing)", "2"],
  ["count(here[count(exits) = 1].**[weight > me.weight])", "1"],
  ["count(here.exits[code = 7])", "1"],
  ["count(here.sign [very faded])", "1"],
  ["lamp.lit + big.weight", "4"],
  ["lamp.category = tool and lamp.light", "true"],
])("a rule works out %s as %s", async (sum, value) => {
  expect(await answer(farm(telling(sum)))).toBe(value);
});

test("a flag that a file sets keeps its name outside brackets, and the property wins inside", async () => {
  const sums = "lamp.lit} {= count(here.all[lit])} {= count(here.all[flag(lit)])";
  expect(await answer(farm(telling(sums, { on: "drop", do: { set: "me.lit" } })))).toBe("0 1 0");
});

test("a confined rule's selectors learn nothing beyond its area", async () => {
  const sum = "count(here[count(exits[code = 7]) > 0]) + count(here[exits.code = 7])";
  expect(await answer(farm(telling(sum)))).toBe("2");
  expect(await answer(farm(telling(sum), "authors: [zed]"))).toBe("0");
});

test.each([
  [
    { if: { match: "here.all[sise > 2]" }, do: { tell: "x" } },
    'column 10: there is no property "sise". Did you mean "size"?',
  ],
  [{ if: "count(here.all[count(i[opne]) > 0]) > 0", do: { tell: "x" } }, 'Did you mean "open"?'],
  [{ do: { destroy: "here.all[size >" } }, "column 16: a value is missing"],
  [{ if: { match: "here.all[random].egg" }, refuse: "x" }, "Chance cannot decide a refusal"],
])("check finds the fault in %j", async (rule, message) => {
  const { problems } = await checkAreas(folderOf(farm([{ on: "use", ...rule }])), true);
  expect(problems.map((problem) => problem.message)).toEqual([expect.stringContaining(message)]);
});

test("a module's property serves selectors, rules and stat, and keeps its secret", async () => {
  const { engine, guest, builder } = openWorld(farm(telling("big.fresh")));
  const fresh = {
    name: "fresh",
    summary: "it was laid today",
    known: "never",
    get: ({ name }) => name === "a big egg",
  };
  engine.install(defineModule({ name: "eggs", setup: (api) => api.add(PROPERTIES, fresh) }));
  const [ada, bo] = [await guest("ada"), await builder("bo")];
  expect(await ada.send("get egg[fresh]")).toBe('You see no "egg[fresh]" here.');
  expect(await ada.send("use stall")).toBe("true");
  expect(await bo.send("stat egg[fresh]")).toContain("properties: fresh");
});
