import { type Comparison, fold, readFlagValue, referAll, type SourceLocation } from "../../../../sdk.js";
import { RULE_CONDITIONS, readExtension } from "../extending.js";
import { readFlag } from "../flags.js";
import type { Condition } from "../model.js";
import { isWorkedOut } from "../read-sums.js";
import type { RuleReader } from "./rule-reader.js";
import type { Conditional, ConditionInput, ConditionKeys } from "./schema.js";

export const allOf = (of: readonly Condition[]): Condition =>
  of.length === 1 && of[0] ? of[0] : { is: "all", of };

/** Reads `paid`, `not paid` or `bells >= 3`, each of which has a saved form of its own, or else an expression. */
function readTest(rule: RuleReader, text: string, location: SourceLocation): Condition {
  const [, not, name = text, sign, operand = ""] =
    /^(not )?([^=!<>]*?)(?: ?([!<>=]?=|<|>) ?(.+))?$/.exec(fold(text).slice(0, 400)) ?? [];
  const value = readFlagValue(operand);
  const isLiteral = typeof value !== "string" || (!/[<>]/.test(sign ?? "") && !isWorkedOut(operand));
  const isSimple = readFlag(name) && !/^\d+d\d+$/.test(name) && isLiteral;
  // Words with no sign among them are likelier a flag with a space in it than a sum.
  const isWords = !sign && !/[-+*/%().]|\b(?:and|or|\d+d\d+)\b/.test(name);
  if (!isSimple && !isWords) return { is: "expression", of: rule.expression(text, location) };
  const flag = rule.flag(name, location, "tests");
  const test: Condition = sign
    ? { is: (sign === "==" ? "=" : sign) as Comparison, flag, value }
    : { is: "set", flag };
  return not ? { is: "not", of: test } : test;
}

function readKeys(rule: RuleReader, input: ConditionKeys): Condition {
  const { area } = rule;
  const at = (key: string): SourceLocation => area.valueAt(input, key);
  const all: Condition[] = [];
  if (input.flag !== undefined) all.push(readTest(rule, input.flag, at("flag")));
  for (const is of ["has", "context", "typed"] as const) if (input[is]) rule.needs("player", at(is));
  all.push(...referAll(area, "thing", input.has ?? []).map((thing) => ({ is: "has" as const, thing })));
  for (const added of area.registered(RULE_CONDITIONS))
    if (added.key in input)
      all.push(...readExtension(added, rule, input).map((data) => ({ is: added.key, ...data }) as Condition));
  for (const is of ["context", "typed"] as const)
    if (input[is]) all.push({ is, patterns: [input[is]].flat().map(fold) });
  for (const is of ["match", "open", "closed", "locked"] as const)
    for (const [ospec, location] of rule.each(input, is))
      all.push({ is, target: rule.target(ospec, location, is) });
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
