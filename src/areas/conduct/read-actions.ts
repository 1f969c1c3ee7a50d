import { seconds } from "../../text/durations.js";
import { fold } from "../../text/grammar.js";
import { type Action, TARGET_ACTIONS, TEXT_ACTIONS } from "../../world/conduct.js";
import { fullDirection } from "../../world/directions.js";
import { readFlagValue } from "../../world/flags.js";
import { compact } from "../values.js";
import type { Spot } from "../yaml/source.js";
import { allOf, readConditions } from "./read-conditions.js";
import type { RuleReader } from "./rule-reader.js";
import type { StepInput } from "./schema.js";

const isOneOf = <T extends string>(options: readonly T[], key: string): key is T =>
  options.includes(key as T);

export const exitName = (text: string): string => fullDirection(fold(text)) ?? fold(text);

function readText(rule: RuleReader, key: (typeof TEXT_ACTIONS)[number], text: string, spot: Spot): Action {
  if (key === "tell" || key === "reply") rule.needs("player", spot);
  if (!key.startsWith("tell")) rule.notes.push({ kind: "acts", name: key, spot });
  return { do: key, text: key === "run" ? rule.command(text, spot) : rule.text(text, spot) };
}

function readSet(rule: RuleReader, text: string, spot: Spot): Action {
  const [name = "", ...value] = text.split("=");
  return {
    do: "set",
    flag: rule.flag(name, spot, "sets"),
    value: value.length ? readFlagValue(value.join("=")) : true,
  };
}

function readCount(rule: RuleReader, text: string, spot: Spot): Action {
  const [, name = text, amount = "1"] = /^(.+?)((?:\+| -) ?\d{1,9})$/.exec(text) ?? [];
  return { do: "count", flag: rule.flag(name, spot, "sets"), by: Number(amount.replaceAll(" ", "")) };
}

function readSecrets(rule: RuleReader, key: "reveal" | "conceal", list: StepInput["reveal"] = []): Action[] {
  const { area } = rule;
  return list.map((item, index) => {
    const spot = area.valueAt(list, index);
    rule.needs("player", spot);
    if (typeof item !== "string" && !item.exit === !item.detail)
      area.error(spot, `"${key}" needs a thing's key, or one of "exit" and "detail".`);
    const action =
      typeof item === "string"
        ? { do: key, of: area.refer("thing", list, index) }
        : compact({
            do: key,
            of: item.of && area.refer(item.exit ? "room" : ["room", "thing", "door"], item, "of"),
            exit: item.exit && exitName(item.exit),
            detail: item.detail && fold(item.detail),
          });
    rule.notes.push({ kind: "secret", action, spot });
    return action;
  });
}

const readClones = (rule: RuleReader, list: StepInput["clone"] = []): Action[] =>
  list.map((item, index) => {
    const { area } = rule;
    const isKey = typeof item === "string";
    const [to, spot] =
      !isKey && item.to ? [item.to, area.valueAt(item, "to")] : ["$player", area.valueAt(list, index)];
    return compact({
      do: "clone",
      thing: isKey ? area.refer("thing", list, index, true) : area.refer("thing", item, "thing", true),
      to: rule.target(to, spot, "to"),
      limit: isKey ? undefined : item.limit,
    });
  });

function readMove(rule: RuleReader, input: NonNullable<StepInput["move"]>, spot: Spot): Action {
  const { area } = rule;
  const { what = "$player", to } = typeof input === "string" ? { to: input } : input;
  const at = (key: string): Spot =>
    typeof input !== "string" && key in input ? area.valueAt(input, key) : spot;
  const target = rule.target(what, at("what"), "move");
  const sendsPlayer = fold(what) === "$player";
  // A room that a player can be sent to is not unreachable.
  if (sendsPlayer && !/[$.,(]|^(?:me|here|e)$/i.test(to))
    area.references.push({ path: area.pathOf(to), kinds: ["room"], spot: at("to"), supplies: true });
  return { do: "move", target, to: rule.target(to, at("to"), sendsPlayer ? "send" : "to") };
}

function readKey(rule: RuleReader, step: StepInput, key: string): Action | Action[] {
  const spot = rule.area.valueAt(step, key);
  if (isOneOf(TEXT_ACTIONS, key)) return readText(rule, key, step[key] ?? "", spot);
  if (isOneOf(TARGET_ACTIONS, key))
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
      return step.move ? readMove(rule, step.move, spot) : [];
    case "wait":
      return { do: "wait", seconds: seconds(step.wait ?? "") };
    case "one-of":
      return { do: "one-of", choices: (step[key] ?? []).map((choice) => readStep(rule, choice)) };
    default:
      return [];
  }
}

function readStep(rule: RuleReader, step: StepInput): Action[] {
  const { area } = rule;
  const conditions = readConditions(rule, step);
  const yes = area.entries(step as Record<string, unknown>).flatMap(([key]) => readKey(rule, step, key));
  if (step.else && !area.has(step, "if") && !area.has(step, "unless"))
    area.error(area.keyAt(step, "else"), '"else" needs an "if" or an "unless" in the same step.');
  return conditions.length ? [{ do: "if", if: allOf(conditions), yes, no: readSteps(rule, step.else) }] : yes;
}

export const readSteps = (rule: RuleReader, steps: readonly StepInput[] = []): Action[] =>
  steps.flatMap((step) => readStep(rule, step));
