import { excerpt, fold } from "../../text/grammar.js";
import type { Comparison, Condition } from "../../world/conduct.js";
import { readFlagValue } from "../../world/flags.js";
import type { Spot } from "../yaml/source.js";
import type { RuleReader } from "./rule-reader.js";
import type { Conditional, ConditionInput, ConditionKeys } from "./schema.js";

export const allOf = (of: readonly Condition[]): Condition =>
  of.length === 1 && of[0] ? of[0] : { is: "all", of };

/** Reads `paid`, `not paid` or `bells >= 3`. */
function readTest(rule: RuleReader, text: string, spot: Spot): Condition {
  const [, not, name = text, sign, operand = ""] =
    /^(not )?([^=!<>]*?)(?: ?([!<>=]?=|<|>) ?(.+))?$/.exec(fold(text).slice(0, 400)) ?? [];
  const flag = rule.flag(name, spot, "tests");
  const value = readFlagValue(operand);
  if (sign && /[<>]/.test(sign) && typeof value !== "number")
    rule.area.error(spot, `"${sign}" needs a number, not "${excerpt(operand)}".`);
  const test: Condition = sign
    ? { is: (sign === "==" ? "=" : sign) as Comparison, flag, value }
    : { is: "set", flag };
  return not ? { is: "not", of: test } : test;
}

function readKeys(rule: RuleReader, input: ConditionKeys): Condition {
  const { area } = rule;
  const at = (key: string): Spot => area.valueAt(input, key);
  const all: Condition[] = [];
  if (input.flag !== undefined) all.push(readTest(rule, input.flag, at("flag")));
  for (const is of ["has", "wears", "context", "typed"] as const) if (input[is]) rule.needs("player", at(is));
  for (const is of ["has", "wears"] as const) {
    const things = input[is] ?? [];
    all.push(...things.map((_, index) => ({ is, thing: area.refer("thing", things, index) })));
  }
  for (const is of ["context", "typed"] as const)
    if (input[is]) all.push({ is, patterns: [input[is]].flat().map(fold) });
  for (const is of ["match", "open", "closed", "locked"] as const)
    for (const [ospec, spot] of rule.each(input, is)) all.push({ is, target: rule.target(ospec, spot, is) });
  if (input.not) all.push(noneOf(rule, input.not));
  if (input.any) all.push({ is: "any", of: readList(rule, input.any) });
  if (input.all) all.push(...readList(rule, input.all));
  if (input.chance) {
    if (rule.options.refuses)
      area.error(
        at("chance"),
        '"chance" cannot decide a refusal. Let a timer set a flag by chance, and test that.',
      );
    all.push({ is: "chance", odds: Number.parseFloat(input.chance) / 100 });
  }
  return allOf(all);
}

const readList = (rule: RuleReader, list: readonly ConditionInput[]): Condition[] =>
  list.map((item, index) =>
    typeof item === "string" ? readTest(rule, item, rule.area.valueAt(list, index)) : readKeys(rule, item),
  );

const noneOf = (rule: RuleReader, list: readonly ConditionInput[]): Condition => ({
  is: "not",
  of: { is: "any", of: readList(rule, list) },
});

/** What `if` and `unless` ask for. */
export const readConditions = (rule: RuleReader, input: Conditional): Condition[] => [
  ...readList(rule, input.if ?? []),
  ...(input.unless ? [noneOf(rule, input.unless)] : []),
];
