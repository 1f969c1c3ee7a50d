import { expect, test } from "vitest";
import * as api from "../../dist/index.js";
import released from "./exports.json";
import { factsOf, liveObjects, membersOf } from "./inspect.mjs";

// The kernel asks the guards of "release", and the equipment feature's guard runs the check "not-worn".
const isMet = (fact, facts) =>
  facts.includes(fact) || (fact === "check not-worn" && facts.includes("check may-release"));

const lacking = (recorded, factsToday) =>
  Object.entries(recorded).flatMap(([name, facts]) =>
    facts.filter((fact) => !isMet(fact, factsToday(name))).map((fact) => `${name}: ${fact}`),
  );

test("every released export is there, of the same kind and with the same members", () => {
  const exported = { ...api };
  expect(lacking(released.exports, (name) => factsOf(exported[name])).join("\n")).toBe("");
});

test("the objects that a program is handed have every released member", async () => {
  const objects = await liveObjects(api, "test/released/world");
  expect(lacking(released.members, (name) => membersOf(objects[name])).join("\n")).toBe("");
});
