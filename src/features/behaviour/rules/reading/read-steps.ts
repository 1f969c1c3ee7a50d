import {
  areaOf,
  compact,
  exitName,
  fold,
  keyOf,
  maskBrackets,
  readFlagValue,
  type SourceLocation,
  seconds,
} from "../../../../sdk.js";
import { addedStep, RULE_ACTIONS, readExtension } from "../extending.js";
import { type Step, TARGET_STEPS, TEXT_STEPS } from "../model.js";
import { isWorkedOut } from "../read-sums.js";
import { allOf, readConditions } from "./read-conditions.js";
import type { RuleReader } from "./rule-reader.js";
import type { StepInput } from "./schema.js";

const isOneOf = <T extends string>(options: readonly T[], key: string): key is T =>
  options.includes(key as T);

function readText(
  rule: RuleReader,
  key: (typeof TEXT_STEPS)[number],
  text: string,
  location: SourceLocation,
): Step {
  if (key === "tell" || key === "reply") rule.needs("player", location);
  if (!key.startsWith("tell")) rule.notes.push({ kind: "acts", name: key, location });
  return { do: key, text: key === "run" ? rule.command(text, location) : rule.text(text, location) };
}

function readSet(rule: RuleReader, text: string, location: SourceLocation): Step {
  const name = text.slice(0, maskBrackets(text).split("=")[0]?.length);
  const value = text.slice(name.length).split("=").slice(1);
  if (isWorkedOut(value.join("=")))
    return {
      do: "compute",
      flag: rule.flag(name, location, "sets"),
      value: rule.expression(value.join("="), location),
    };
  return {
    do: "set",
    flag: rule.flag(name, location, "sets"),
    value: value.length ? readFlagValue(value.join("=")) : true,
  };
}

function readCount(rule: RuleReader, text: string, location: SourceLocation): Step {
  const [, counter = "", sign, sum] = /^(.+?)(\+| - )(?! ?\d{1,9}$)(.+)$/.exec(text) ?? [];
  if (sum) {
    const flag = rule.flag(counter, location, "sets");
    // The sign goes with what follows it alone, so that `gold - a + b` adds b.
    return {
      do: "compute",
      flag,
      value: { op: "+", of: [{ flag }, rule.expression(`${sign}${sum}`, location)] },
    };
  }
  const [, name = text, amount = "1"] = /^(.+?)((?:\+| -) ?\d{1,9})$/.exec(text) ?? [];
  return { do: "count", flag: rule.flag(name, location, "sets"), by: Number(amount.replaceAll(" ", "")) };
}

function readSecrets(rule: RuleReader, key: "reveal" | "conceal", list: StepInput["reveal"] = []): Step[] {
  const { area } = rule;
  return list.map((item, index) => {
    const location = area.valueAt(list, index);
    rule.needs("player", location);
    if (typeof item !== "string" && !item.exit === !item.detail)
      area.error(location, `"${key}" needs a thing's key, or one of "exit" and "detail".`);
    const saved =
      typeof item === "string"
        ? { do: key, of: area.refer("thing", list, index) }
        : compact({
            do: key,
            of: item.of && area.refer(item.exit ? "room" : ["room", "thing", "door"], item, "of"),
            exit: item.exit && exitName(item.exit),
            detail: item.detail && fold(item.detail),
          });
    rule.notes.push({ kind: "secret", step: saved, location });
    return saved;
  });
}

const readClones = (rule: RuleReader, list: StepInput["clone"] = []): Step[] =>
  list.map((item, index) => {
    const { area } = rule;
    const isKey = typeof item === "string";
    const [to, location] =
      !isKey && item.to ? [item.to, area.valueAt(item, "to")] : ["$player", area.valueAt(list, index)];
    return compact({
      do: "clone",
      thing: isKey ? area.refer("thing", list, index, true) : area.refer("thing", item, "thing", true),
      to: rule.target(to, location, "to"),
      limit: isKey ? undefined : item.limit,
    });
  });

function readMove(rule: RuleReader, input: NonNullable<StepInput["move"]>, location: SourceLocation): Step {
  const { area } = rule;
  const { what = "$player", to } = typeof input === "string" ? { to: input } : input;
  const at = (key: string): SourceLocation =>
    typeof input !== "string" && key in input ? area.valueAt(input, key) : location;
  const target = rule.target(what, at("what"), "move");
  const sendsPlayer = fold(what) === "$player";
  // A room that a player can be sent to is not unreachable. Whatever else is moved may be a player or carry one.
  if (!/[$.,(]|^(?:me|here|e)$/i.test(to)) {
    const path = area.pathOf(to);
    if (sendsPlayer) area.references.push({ path, kinds: ["room"], location: at("to"), supplies: true });
    else area.destinations.push(path);
  }
  return { do: "move", target, to: rule.target(to, at("to"), sendsPlayer ? "send" : "to") };
}

function readCall(rule: RuleReader, written: string, location: SourceLocation): Step {
  const path = rule.area.pathOf(written);
  const saved = { do: "call", area: areaOf(path), name: keyOf(path) } as const;
  rule.notes.push({ kind: "call", step: saved, location });
  return saved;
}

function readKey(rule: RuleReader, step: StepInput, key: string): Step | Step[] {
  const location = rule.area.valueAt(step, key);
  if (isOneOf(TEXT_STEPS, key)) return readText(rule, key, step[key] ?? "", location);
  if (isOneOf(TARGET_STEPS, key))
    return rule.each(step, key).map(([ospec, at]) => ({ do: key, target: rule.target(ospec, at, key) }));
  switch (key) {
    case "set":
      return rule.each(step, key).map(([text, at]) => readSet(rule, text, at));
    case "clear":
      return rule.each(step, key).map(([text, at]) => ({ do: "set", flag: rule.flag(text, at) }));
    case "count":
      return rule.each(step, key).map(([text, at]) => readCount(rule, text, at));
    case "reveal":
    case "conceal":
      return readSecrets(rule, key, step[key]);
    case "clone":
      return readClones(rule, step.clone);
    case "move":
      return step.move ? readMove(rule, step.move, location) : [];
    case "wait":
      return { do: "wait", seconds: seconds(step.wait ?? "") };
    case "one-of":
      return { do: "one-of", choices: (step[key] ?? []).map((choice) => readStep(rule, choice)) };
    case "call":
      return rule.each(step, key).map(([name, at]) => readCall(rule, name, at));
    case "for-each": {
      const target = rule.target(step[key] ?? "", location, key);
      rule.loops++;
      const actions = readSteps(rule, step.do);
      rule.loops--;
      return { do: key, target, actions };
    }
    default: {
      const added = rule.area.registered(RULE_ACTIONS).find((each) => each.key === key);
      return added ? readExtension(added, rule, step).map((data) => addedStep(key, data)) : [];
    }
  }
}

function readStep(rule: RuleReader, step: StepInput): Step[] {
  const { area } = rule;
  const conditions = readConditions(rule, step);
  const yes = area.entries(step as Record<string, unknown>).flatMap(([key]) => readKey(rule, step, key));
  if (area.has(step, "for-each") !== area.has(step, "do"))
    area.error(
      area.keyAt(step, area.has(step, "do") ? "do" : "for-each"),
      '"for-each" and "do" go together in a step.',
    );
  if (step.else && !area.has(step, "if") && !area.has(step, "unless"))
    area.error(area.keyAt(step, "else"), '"else" needs an "if" or an "unless" in the same step.');
  return conditions.length ? [{ do: "if", if: allOf(conditions), yes, no: readSteps(rule, step.else) }] : yes;
}

export const readSteps = (rule: RuleReader, steps: readonly StepInput[] = []): Step[] =>
  steps.flatMap((step) => readStep(rule, step));
