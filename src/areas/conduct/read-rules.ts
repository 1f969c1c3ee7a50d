import { seconds } from "../../text/durations.js";
import { excerpt, fold, listed } from "../../text/grammar.js";
import { type Action, DEEDS, DETAIL_DEEDS, type Rule, TRIGGERS } from "../../world/conduct.js";
import type { Kind } from "../draft.js";
import type { AreaReader } from "../reader.js";
import { compact } from "../values.js";
import { advice, NOTES } from "./notes.js";
import { exitName, readSteps } from "./read-actions.js";
import { allOf, readConditions } from "./read-conditions.js";
import { RuleReader } from "./rule-reader.js";
import type { ConductInput, RuleInput, TopicInput } from "./schema.js";

const REFUSABLE: readonly string[] = [...DEEDS, "receive", "play"];
const SYNONYMS = new Map([
  ["get", "take"],
  ["examine", "look"],
  ["exit", "leave"],
  ["tick", "timer"],
  ...["push", "pull", "touch", "ring"].map((verb) => [verb, "use"] as const),
]);

/** The events that each key goes with. */
const GOES_WITH = {
  detail: ["look", "read", "search", "use", "receive", ...DETAIL_DEEDS],
  exit: ["enter", "leave", "look"],
  words: ["say", "ask", "command"],
  verb: ["command", "use"],
  result: ["game-end"],
  every: ["timer"],
};

export function referAll(area: AreaReader, kinds: Kind | Kind[], keys: readonly string[]): string[] {
  return keys.map((_, index) => area.refer(kinds, keys, index));
}

/** Reads how often something repeats. */
export function readPeriod(area: AreaReader, holder: object, key: string): number {
  const period = seconds((holder as Record<string, string>)[key] ?? "");
  if (period < 1) area.error(area.valueAt(holder, key), `"${key}" must be 1s or more.`);
  return period;
}

function readEvents(area: AreaReader, input: RuleInput): string[] {
  return input.on.map(fold).filter((event, index) => {
    const spot = area.valueAt(input.on, index);
    if (!TRIGGERS.some((known) => known === event)) {
      const meant = SYNONYMS.get(event);
      const help = meant ? ` Did you mean "${meant}"?` : advice(event, TRIGGERS);
      area.error(
        spot,
        `There is no event "${excerpt(event)}".${help || ` The events are ${listed(TRIGGERS)}.`}`,
      );
      return false;
    }
    if (input.refuse !== undefined && !REFUSABLE.includes(event))
      area.error(spot, `"${event}" cannot be refused.`);
    if (input.do && event === "play")
      area.error(spot, '"play" can only be refused. To react, use "game-start".');
    if (event === "timer" && !area.has(input, "every"))
      area.error(spot, 'A timer needs "every", such as 30s.');
    return true;
  });
}

function checkKeys(rule: RuleReader, input: RuleInput): void {
  const { area, on } = rule;
  for (const [key, events] of Object.entries(GOES_WITH)) {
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
    rule.each(input, kind).map(([text, spot]) => {
      const name = kind === "exit" ? exitName(text) : fold(text);
      const isTaught = kind === "verb" && rule.on.includes("use");
      if (isTaught && !/^\p{L}[\p{L}\p{M}-]*$/u.test(name))
        rule.area.error(spot, 'A verb is one word, such as "sign".');
      else rule.notes.push({ kind: isTaught ? "taught" : kind, name, spot });
      return name;
    })
  );
}

function noted(reader: RuleReader, rule: Rule): Rule {
  const result = compact(rule);
  NOTES.set(result, reader.notes);
  return result;
}

export function readRule(area: AreaReader, input: RuleInput): Rule {
  const on = readEvents(area, input);
  const hasPlayer = input.by !== undefined || on.some((event) => event !== "timer");
  const rule = new RuleReader(area, on, { hasPlayer, refuses: input.refuse !== undefined });
  checkKeys(rule, input);
  const conditions = readConditions(rule, input);
  const actions = readSteps(rule, input.do);
  if (input.once) {
    const spot = area.valueAt(input, "once");
    if (/^(?:true|false|yes|no)$/i.test(input.once))
      area.error(spot, '"once" names the flag that remembers it, such as "once: greeted".');
    const flag = rule.flag(input.once, spot, "sets");
    conditions.unshift({ is: "not", of: { is: "set", flag } });
    actions.unshift({ do: "set", flag, value: true });
  }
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

export function readTopics(area: AreaReader, topics: NonNullable<ConductInput["topics"]>): Rule[] {
  const rules = area.entries(topics).map(([key, value]) => {
    const input: TopicInput = typeof value === "string" ? { reply: value } : value;
    const spot = typeof value === "string" ? area.valueAt(topics, key) : area.valueAt(value, "reply");
    const rule = new RuleReader(area, ["ask"], { hasPlayer: true, refuses: false });
    if (!input.reply && !input.do) area.error(area.keyAt(topics, key), 'A topic needs "reply" or "do".');
    const conditions = readConditions(rule, input);
    const reply: Action[] = input.reply ? [{ do: "reply", text: rule.text(input.reply, spot) }] : [];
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
