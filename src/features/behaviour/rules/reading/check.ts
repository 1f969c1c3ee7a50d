import {
  advice,
  areaOf,
  type Blueprint,
  type CheckContext,
  COMPONENTS,
  cachedBy,
  excerpt,
  KEYWORDS,
  keyOf,
  type Linked,
  type LinkedArea,
  listed,
  mapSliced,
  type Problem,
  parseOspec,
  type Sliced,
} from "../../../../sdk.js";
import { RULE_VALUES } from "../extending.js";
import { spellFlag } from "../flags.js";
import type { Rule } from "../model.js";
import { namedSteps, namedStepsIn } from "../model.js";
import { checkSelectors, isDescribed, isWholeName } from "./check-selectors.js";
import { NOTES, type Note, rulesHeldBy } from "./notes.js";
import { termsIn } from "./rule-reader.js";
import { detailsById, flagKey, mayBePlayers, namesIn, surveyAhead, surveyOf } from "./survey.js";

type NoteOf<K extends Note["kind"]> = Note & { kind: K };

type Context = CheckContext<unknown>;

const CLOSURE_USES = ["open", "close", "lock", "unlock", "closed", "locked"];

function keyFault(named: Blueprint, use: string): string | undefined {
  if (CLOSURE_USES.includes(use) && !named.container && !named.door) return "has no lid and is not a door";
  if ((use === "move" || use === "destroy") && named.kind !== "thing")
    return `is a ${named.kind}, which stays where it is`;
  const holds = named.kind === "room" || named.container || named.surface || named.living;
  return use === "to" && !holds ? "cannot hold things" : undefined;
}

function checkTarget({ target, use, location }: NoteOf<"target">, world: Linked): Problem | undefined {
  const named = world.blueprints.get(target.path);
  const fault = named && keyFault(named, use);
  if (fault) return location.error(`"${excerpt(target.ospec)}" ${fault}.`);
  if (named || use === "send") return undefined;
  const names = namesIn(world);
  const area = areaOf(target.path);
  const isKnown = (term: string): boolean =>
    term.startsWith("/")
      ? world.blueprints.has(term)
      : KEYWORDS.has(term) || names.some((each) => each.has(term));
  // Wildcards, players and a module's terms with an argument cannot be known from the files.
  const ospec = parseOspec(target.ospec);
  if (isWholeName(ospec, world)) return undefined;
  const term = termsIn(ospec).find(
    (each) => !/^[$~]|^\/players\/|^exits$|[*#:]/.test(each) && !isKnown(each),
  );
  // What `count` counts may be details that are worked out in play, such as the cells of a board.
  if (
    term === undefined ||
    (use === "count" && target.ospec.includes(":")) ||
    /\busers\b/i.test(target.ospec)
  )
    return undefined;
  const ids = world.blueprints.get(`${area}/${term}`)?.ids;
  const keys = [...world.blueprints.keys()].map((path) =>
    areaOf(path) === area && term[0] !== "/" ? keyOf(path) : path,
  );
  const help = ids?.length
    ? ` Inside an ospec, use a name such as "${ids[0]}".`
    : advice(term, [...keys, ...new Set(names.flatMap((each) => [...each])), "$player", "$thing", "$other"]);
  return location.warning(`Nothing in the world answers to "${excerpt(term)}".${help}`);
}

/** The details or exits of some blueprints, each with whether it is hidden. */
const partsOf = (owners: readonly Blueprint[], kind: "detail" | "exit"): [string, { hidden?: boolean }][] =>
  owners.flatMap((owner): [string, { hidden?: boolean }][] =>
    kind === "exit" ? (owner.exits ?? []).map((exit) => [exit.name, exit]) : detailsById(owner.details),
  );

function missingPart(
  owners: readonly Blueprint[],
  kind: "detail" | "exit",
  name: string,
  { registered }: Context,
): string | undefined {
  const names = partsOf(owners, kind).map(([id]) => id);
  // A board works its details out, and a thing can be in a room with any exits.
  const isOpenEnded = owners.some((owner) =>
    kind === "exit"
      ? owner.kind !== "room"
      : registered(COMPONENTS).some((each) => each.addsDetails && each.of(owner)),
  );
  if (name === "*" || !owners.length || isOpenEnded || names.includes(name)) return undefined;
  const nested = names.find((id) => id.endsWith(`.${name}`));
  const help = nested ? ` Did you mean "${nested}"?` : advice(name, names);
  return `There is no ${kind} "${excerpt(name)}" in ${listed(
    owners.map(({ path }) => `"${keyOf(path)}"`),
    "or",
  )}.${help}`;
}

function checkSecret(
  { step, location }: NoteOf<"secret">,
  own: Blueprint | undefined,
  context: Context,
): Problem | undefined {
  const { world } = context;
  const owner = step.of ? world.blueprints.get(step.of) : own;
  if (!owner) return undefined;
  const [kind, name] = step.exit ? (["exit", step.exit] as const) : (["detail", step.detail] as const);
  const missing = name && missingPart([owner], kind, name, context);
  if (missing) return location.error(missing);
  const secret = name ? partsOf([owner], kind).find(([id]) => id === name)?.[1] : owner;
  if (!secret || secret.hidden) return undefined;
  return location.warning(`"${name ?? keyOf(owner.path)}" is not hidden, so "${step.do}" does nothing.`);
}

function checkCall({ step: { area, name }, location }: NoteOf<"call">, world: Linked): Problem | undefined {
  if (namedSteps(world, area, name) || world.files.some((file) => !file.readable)) return undefined;
  const names = namedStepsIn(world.areas.get(area)).map((steps) => steps.name ?? "");
  return location.error(`There are no steps "${excerpt(name)}" in ${area}.${advice(name, names)}`);
}

const blueprintsOf = (paths: readonly string[] | undefined, world: Linked): Blueprint[] | undefined =>
  paths?.flatMap((path) => world.blueprints.get(path) ?? []);

function checkNote(
  note: Note,
  rule: Rule,
  own: Blueprint | undefined,
  context: Context,
): Problem | undefined {
  const { world } = context;
  const owned = own ? [own] : [];
  const { location } = note;
  const subjects = blueprintsOf(rule.things, world) ?? owned;
  switch (note.kind) {
    case "target":
      return checkSelectors(note.target, location, context) ?? checkTarget(note, world);
    case "secret":
      return checkSecret(note, own, context);
    case "tests": {
      const { flagsSet } = surveyOf(world);
      if (flagsSet.has(flagKey(note.flag)) || world.files.some((file) => !file.readable)) return undefined;
      const { name } = note.flag;
      const isSupplied =
        (note.flag.of !== "world" && isDescribed(name, note.flag.of !== "player", context)) ||
        context.registered(RULE_VALUES).some((value) => value.name === name);
      if (isSupplied || (mayBePlayers(note.flag) && flagsSet.has(name))) return undefined;
      const elsewhere = [name, `world.${name}`, `me.${name}`].find((key) => flagsSet.has(key));
      const help = elsewhere ? ` Did you mean "${elsewhere}"?` : advice(flagKey(note.flag), flagsSet);
      // A module may set any flag, so only what looks like a slip is doubted.
      if (context.hasModules && !help) return undefined;
      return location.warning(`The flag "${spellFlag(note.flag)}" is tested, but no rule sets it.${help}`);
    }
    case "detail":
    case "exit": {
      // What is put in a detail is the rule's `thing`, and the detail is its other end's.
      const isInto = rule.things && rule.on.some((event) => event === "put" || event === "receive");
      const owners = isInto ? (blueprintsOf(rule.others, world) ?? owned) : subjects;
      const missing = rule.on.includes("enter")
        ? undefined
        : missingPart(owners, note.kind, note.name, context);
      return missing ? location.error(missing) : undefined;
    }
    case "call":
      return checkCall(note, world);
    case "added": {
      const fault = world.files.every((file) => file.readable) && note.faultIn(world, own);
      return fault ? location.error(fault) : undefined;
    }
    case "acts":
      return own?.kind === "room"
        ? location.error(
            `A room cannot "${note.name}". Use "tell" or "tell-room", or put the rule on a thing.`,
          )
        : undefined;
    default:
      return undefined;
  }
}

function* checkAll(rules: readonly Rule[], own: Blueprint | undefined, context: Context): Sliced {
  for (const rule of rules) {
    for (const note of NOTES.get(rule) ?? []) {
      const problem = checkNote(note, rule, own, context);
      if (!problem) continue;
      context.problems.push(problem);
      // Finding a suggestion takes far longer than finding no fault.
      yield;
    }
  }
}

/** Checks the rules that each room or thing has of its own against the whole world. A `check` calls it with `yield*`. */
export function* checkRules(context: CheckContext<readonly Rule[]>): Sliced {
  if (context.uses.length) yield* surveyAhead(context.world);
  for (const { value, blueprint, isInherited } of context.uses) {
    if (!isInherited) yield* checkAll(value, blueprint, context);
    yield;
  }
}

/** Checks rules that belong to an area, and to no one room or thing. */
export function* checkAreaRules(rules: readonly Rule[], context: Context): Sliced {
  if (rules.length) yield* surveyAhead(context.world);
  yield* checkAll(rules, undefined, context);
}

const rulesInDetails = cachedBy(({ drafts }: LinkedArea) =>
  drafts.flatMap(({ path, written }) => {
    const rules = written.details?.flatMap(rulesHeldBy);
    return rules?.length ? [{ path, rules }] : [];
  }),
);

export function* checkDescriptions(context: CheckContext<readonly Rule[]>): Sliced {
  yield* checkRules(context);
  const { byArea, blueprints } = context.world;
  for (const { path, rules } of (yield* mapSliced(byArea.values(), rulesInDetails)).flat())
    yield* checkAll(rules, blueprints.get(path), context);
}

/** Whether these steps come round to themselves with no condition or wait on the way. */
function callsItself(first: Rule, world: Linked): boolean {
  const reached = new Set([first]);
  for (const { actions } of reached) {
    for (const step of actions) {
      if (step.do === "wait") break;
      const called = step.do === "call" ? namedSteps(world, step.area, step.name) : undefined;
      if (called === first) return true;
      if (called) reached.add(called);
    }
  }
  return false;
}

export function* checkNamedSteps(context: CheckContext<readonly Rule[]>): Sliced {
  const all = [...context.world.areas.values()].flatMap(namedStepsIn);
  if (all.length) yield* surveyAhead(context.world);
  for (const steps of all) {
    yield;
    yield* checkAll([steps], undefined, context);
    const call = NOTES.get(steps)?.find(({ kind }) => kind === "call");
    if (call && callsItself(steps, context.world))
      context.problems.push(call.location.error(`The steps "${steps.name}" call themselves without end.`));
  }
}
