import {
  type AreaReader,
  advice,
  compact,
  excerpt,
  exitName,
  fold,
  listed,
  readPeriod,
  referAll,
} from "../../../../sdk.js";
import type { RuleEvent } from "../extending.js";
import type { Condition, Rule, Step } from "../model.js";
import { ruleEventsIn } from "../rule-events.js";
import { NOTES } from "./notes.js";
import { allOf, readConditions } from "./read-conditions.js";
import { readSteps } from "./read-steps.js";
import { RuleReader } from "./rule-reader.js";
import type { BranchInput, DescriptionInput, RuleInput, StepInput, TopicInput } from "./schema.js";

const SYNONYMS = new Map([
  ["get", "take"],
  ["examine", "look"],
  ["exit", "leave"],
  ["tick", "timer"],
  ...["push", "pull", "touch", "ring"].map((verb) => [verb, "use"] as const),
]);

/** The events that each key goes with. */
const goesWith = (events: readonly RuleEvent[]): Record<string, string[]> => ({
  detail: events.filter(({ onDetails }) => onDetails).map(({ name }) => name),
  exit: ["enter", "leave", "look"],
  words: events.filter(({ has }) => has?.includes("words")).map(({ name }) => name),
  verb: ["command", "use"],
  result: events.filter(({ results }) => results).map(({ name }) => name),
  every: ["timer"],
});

function readEvents(area: AreaReader, input: RuleInput): string[] {
  const events = ruleEventsIn(area);
  const names = events.map(({ name }) => name);
  return input.on.map(fold).filter((event, index) => {
    const location = area.valueAt(input.on, index);
    const known = events.find(({ name }) => name === event);
    if (!known && area.format.isLenient) {
      area.warn(location, `No loaded module declares the event "${excerpt(event)}".${advice(event, names)}`);
      return true;
    }
    if (!known) {
      const meant = SYNONYMS.get(event);
      const help = meant ? ` Did you mean "${meant}"?` : advice(event, names);
      area.error(
        location,
        `There is no event "${excerpt(event)}".${help || ` The events are ${listed(names)}.`}`,
      );
      return false;
    }
    if (input.refuse !== undefined && !known.refusable) area.error(location, `"${event}" cannot be refused.`);
    if (input.do && known.reactInstead)
      area.error(location, `"${event}" can only be refused. To react, use "${known.reactInstead}".`);
    if (event === "timer" && !area.has(input, "every"))
      area.error(location, 'A timer needs "every", such as 30s.');
    return true;
  });
}

function checkKeys(rule: RuleReader, input: RuleInput): void {
  const { area, on } = rule;
  for (const [key, events] of Object.entries(goesWith(ruleEventsIn(area)))) {
    const misfit = on.find((event) => !events.includes(event));
    if (key in input && misfit)
      area.error(area.keyAt(input, key), `"${key}" goes with ${listed(events, "or")}, not with ${misfit}.`);
  }
  for (const key of ["thing", "other"] as const) if (input[key]) rule.needs(key, area.keyAt(input, key));
  if (input.refuse === undefined) {
    if (!area.has(input, "do") && !area.has(input, "refuse"))
      area.error(area.keyAt(input, "on"), 'A rule needs "do" or "refuse".');
    return;
  }
  for (const key of ["do", "once", "continue"]) {
    if (key in input)
      area.error(area.keyAt(input, key), `A refusal changes nothing, so it cannot have "${key}".`);
  }
}

function readNames(
  rule: RuleReader,
  input: RuleInput,
  kind: "detail" | "exit" | "verb",
): string[] | undefined {
  return (
    input[kind] &&
    rule.each(input, kind).map(([text, location]) => {
      const name = kind === "exit" ? exitName(text) : fold(text);
      const isTaught = kind === "verb" && rule.on.includes("use");
      if (isTaught && !/^\p{L}[\p{L}\p{M}-]*$/u.test(name))
        rule.area.error(location, 'A verb is one word, such as "sign".');
      else rule.notes.push({ kind: isTaught ? "taught" : kind, name, location });
      return name;
    })
  );
}

function noted(reader: RuleReader, rule: Rule): Rule {
  const result = compact(rule);
  NOTES.set(result, reader.notes);
  return result;
}

function addOnce(rule: RuleReader, input: { once?: string }, conditions: Condition[], actions: Step[]): void {
  if (!input.once) return;
  const location = rule.area.valueAt(input, "once");
  if (/^(?:true|false|yes|no)$/i.test(input.once))
    rule.area.error(location, '"once" names the flag that remembers it, such as "once: greeted".');
  const flag = rule.flag(input.once, location, "sets");
  conditions.unshift({ is: "not", of: { is: "set", flag } });
  actions.unshift({ do: "set", flag, value: true });
}

export function readRule(area: AreaReader, input: RuleInput): Rule {
  const on = readEvents(area, input);
  const hasPlayer = input.by !== undefined || on.some((event) => event !== "timer");
  const rule = new RuleReader(area, on, { hasPlayer, refuses: input.refuse !== undefined });
  checkKeys(rule, input);
  const conditions = readConditions(rule, input);
  const actions = readSteps(rule, input.do);
  addOnce(rule, input, conditions, actions);
  return noted(rule, {
    on,
    things: input.thing && referAll(area, ["thing", "door", "room"], input.thing),
    others: input.other && referAll(area, ["thing", "room"], input.other),
    details: readNames(rule, input, "detail"),
    exits: readNames(rule, input, "exit"),
    verbs: readNames(rule, input, "verb"),
    words: input.words?.map(fold),
    results: input.result && [...input.result],
    every: input.every ? readPeriod(area, input, "every") : undefined,
    by: input.by,
    if: conditions.length ? allOf(conditions) : undefined,
    actions,
    refuse: input.refuse === undefined ? undefined : rule.text(input.refuse, area.valueAt(input, "refuse")),
    continue: input.continue || undefined,
  });
}

export function readTopics(area: AreaReader, topics: Record<string, string | TopicInput>): Rule[] {
  const rules = area.entries(topics).map(([key, value]) => {
    const input: TopicInput = typeof value === "string" ? { reply: value } : value;
    const location = typeof value === "string" ? area.valueAt(topics, key) : area.valueAt(value, "reply");
    const rule = new RuleReader(area, ["ask"], { hasPlayer: true, refuses: false });
    if (!input.reply && !input.do) area.error(area.keyAt(topics, key), 'A topic needs "reply" or "do".');
    const conditions = readConditions(rule, input);
    const reply: Step[] = input.reply ? [{ do: "reply", text: rule.text(input.reply, location) }] : [];
    return noted(rule, {
      on: ["ask"],
      words: fold(key) === "default" ? undefined : [key, ...(input.ids ?? [])].map(fold),
      if: conditions.length ? allOf(conditions) : undefined,
      actions: [...reply, ...readSteps(rule, input.do)],
      hidden: input.hidden || undefined,
    });
  });
  return rules.sort((a, b) => Number(!a.words) - Number(!b.words));
}

/**
 * Reads a branch as a rule that also has the properties of `more`. If it `isSteady`, its conditions are tested again
 * and again and must give the same answer, so they cannot turn on chance.
 */
export function readBranch<More extends object>(
  area: AreaReader,
  input: BranchInput,
  isSteady: boolean,
  more: More,
): Rule & More {
  const tests = new RuleReader(area, [], { hasPlayer: true, refuses: isSteady });
  const rule = new RuleReader(area, [], { hasPlayer: true, refuses: false });
  const conditions = readConditions(tests, input);
  const actions = readSteps(rule, input.do);
  if (input.reply) {
    const location = area.valueAt(input, "reply");
    rule.notes.push({ kind: "acts", name: "reply", location });
    const keys = area.entries(input as Record<string, unknown>).map(([key]) => key);
    const place = keys.indexOf("reply") < keys.indexOf("do") ? 0 : actions.length;
    actions.splice(place, 0, { do: "reply", text: rule.text(input.reply, location) });
  }
  addOnce(rule, input, conditions, actions);
  const text = input.text && rule.text(input.text, area.valueAt(input, "text"));
  rule.notes.push(...tests.notes);
  const test = conditions.length ? allOf(conditions) : undefined;
  return noted(rule, { on: [], if: test, actions, text, ...more }) as Rule & More;
}

/** They may be called for any event, so nothing that they refer to is known to be missing. */
export const readNamedSteps = (area: AreaReader, named: Record<string, StepInput[]>): Rule[] =>
  area.entries(named).map(([name, steps]) => {
    const rule = new RuleReader(area, [], { hasPlayer: true, refuses: false });
    if (name.includes("/")) area.error(area.keyAt(named, name), 'The name of steps cannot hold "/".');
    return noted(rule, { on: [], name: fold(name), actions: readSteps(rule, steps) });
  });

export function readDescription(area: AreaReader, input: DescriptionInput): Rule {
  const rule = new RuleReader(area, ["look"], { hasPlayer: true, refuses: true });
  const conditions = readConditions(rule, input);
  const text = rule.text(input.text, area.valueAt(input, "text"));
  return noted(rule, { on: [], if: conditions.length ? allOf(conditions) : undefined, actions: [], text });
}
