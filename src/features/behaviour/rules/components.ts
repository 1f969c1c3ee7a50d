import { type Blueprint, blueprintsWhere, defineComponent, fold, readFlagValue } from "../../../sdk.js";
import type { Rule } from "./model.js";
import { checkDescriptions, checkNamedSteps, checkRules } from "./reading/check.js";
import { readDescription, readNamedSteps, readRule } from "./reading/read-rules.js";
import { ruleSchemas } from "./reading/schema.js";
import { isUnlockedByRule } from "./reading/survey.js";

const isLocked = ({ container, door }: Blueprint): boolean => (container ?? door)?.locked === true;

export const rules = defineComponent({
  key: "rules",
  on: ["room", "thing"],
  schema: (kit) => ruleSchemas(kit).rules,
  read: (input, { reader }) => input.map((rule) => readRule(reader, rule)),
  *check(context) {
    const { world } = context;
    yield* checkRules(context);
    for (const lock of blueprintsWhere({ definitions: world }, isLocked))
      if (isUnlockedByRule(world, lock)) context.needsNoKey(lock.path);
  },
});

export const steps = defineComponent({
  key: "steps",
  on: ["area"],
  schema: (kit) => ruleSchemas(kit).namedSteps,
  read: (input, { reader }) => readNamedSteps(reader, input),
  check: checkNamedSteps,
});

export const descriptions = defineComponent({
  key: "descriptions",
  on: ["room", "thing", "door", "detail"],
  schema: (kit) => ruleSchemas(kit).descriptions,
  read: (input, { reader }) => input.map((each) => readDescription(reader, each)),
  check: checkDescriptions,
});

export const values = defineComponent({
  key: "values",
  on: ["room", "thing", "door"],
  schema: ({ z, text }) =>
    z
      .record(z.string(), z.union([z.number(), text]))
      .describe("What rules read for a flag of this name, until they set it."),
  read: (input) =>
    Object.fromEntries(
      Object.entries(input).map(([name, value]) => [fold(name), readFlagValue(String(value))]),
    ),
});

declare module "../../../sdk.js" {
  interface Blueprint {
    readonly rules?: readonly Rule[];
  }
}
