import type { Markup } from "../text/markup.js";
import type { Exit } from "../world/blueprint.js";
import type { DetailPath } from "../world/details.js";
import type { Entity } from "../world/entity.js";
import { extensionPoint, type OptionalHook, type Registry } from "../world/registry.js";

/** A refusal says why something was not done. Make one with `refusal`. */
export interface Refusal {
  /** One cause has one message, whatever the verb. */
  readonly cause: string;
  readonly message: Markup;
  /** For a screen reader, where the message draws something. */
  readonly spoken?: Markup;
  /** The object at fault. */
  readonly culprit?: Entity;
  /** The check that found it. */
  readonly check?: string;
  /** The thing is simply in the wrong place for the verb, so the player can hardly have meant it. */
  readonly misplaced?: boolean;
  /** The verb is not for this thing at all, so another verb that starts with the same word is tried. */
  readonly givesWay?: boolean;
  /** For `oops`: the words that were not understood, and what may have been meant by them. */
  slip?(): { readonly typed: string; readonly meant?: string; readonly line?: string };
  /** A player learns this only by trying, so a menu offers the act all the same. */
  readonly secret?: boolean;
  /** Not even a guess or a completion may act on it, as they may on a character's dislike of a gift. */
  readonly unseen?: boolean;
}

/** A refusal with more said about it. This is not a spread, since adding to the result of one is slow. */
export const amended = (refused: Refusal, more: Partial<Refusal>): Refusal =>
  Object.assign({}, refused, more);

export const isRefusal = (value: object): value is Refusal => "cause" in value;

/**
 * Makes a refusal, for a check, a guard or a verb to return. `cause` is a short name for programs, `message` is what
 * the player reads, and `culprit` is the entity at fault.
 */
export const refusal = (cause: string, message: Markup, culprit?: Entity): Refusal => ({
  cause,
  message,
  culprit,
});

/** What someone is trying to do to one thing. */
export interface Attempt {
  readonly actor: Entity;
  readonly thing: Entity;
  /** The other end: a container, a receiver, a key. */
  readonly other?: Entity;
  readonly details?: DetailPath;
  readonly exit?: Exit;
  /** For `use`: the particular word for it, such as "smell". */
  readonly verb?: string;
  /** What is said or asked, or the name of a spell. */
  readonly words?: string;
  /** It is being kept from bystanders. */
  readonly quietly?: boolean;
}

/** A named test that only reads. A module replaces one by adding another of the same name. */
export interface Check {
  readonly name: string;
  /** The action whose guards it asks. */
  readonly guardsOf?: string;
  test(attempt: Attempt): Refusal | undefined;
}

/** Checks in the order in which they are tried. They nest, so that lists can be built from lists. */
export type Requirement = Check | readonly Requirement[];

export const CHECKS = extensionPoint<Check>("checks", (check) => check.name);

/**
 * Declares a check, whose `test` returns a refusal or nothing, and must not change the world. A module can replace a
 * check by its name with `api.check`.
 */
export const defineCheck = (name: string, test: Check["test"]): Check => ({ name, test });

const isList = (requirement: Requirement): requirement is readonly Requirement[] =>
  Array.isArray(requirement);

const WORK_PER_CHECK = 3;
/** Wording a refusal is dearer than finding the fault. */
const WORK_PER_REFUSAL = 25;

/**
 * Runs a check, or a nested list of them in order, and returns the first refusal. It returns nothing if they all
 * pass.
 */
export function validate(requirement: Requirement, attempt: Attempt): Refusal | undefined {
  if (!isList(requirement)) {
    const { world } = attempt.actor;
    const check = world.registry(CHECKS).get(requirement.name) ?? requirement;
    const refused = check.test(attempt);
    world.work.spend(refused && !refused.check ? WORK_PER_REFUSAL : WORK_PER_CHECK);
    return refused && (refused.check ? refused : amended(refused, { check: check.name }));
  }
  for (const part of requirement) {
    const refused = validate(part, attempt);
    if (refused) return refused;
  }
  return undefined;
}

export const requires = (requirement: Requirement, check: Check): boolean =>
  isList(requirement) ? requirement.some((part) => requires(part, check)) : requirement === check;

/** Whether any of these checks asks the guards of an action. */
export const consults = (requirement: Requirement, act: string): boolean =>
  isList(requirement) ? requirement.some((part) => consults(part, act)) : requirement.guardsOf === act;

/** The one way to stop an action by reading: a further check on actions that already exist, such as `take`. */
export interface Guard extends OptionalHook {
  readonly name: string;
  /** The names of the actions. "*" stands for all, but not for "command", "bulk" and "hear", which are no actions. */
  readonly acts: readonly string[];
  test(attempt: Attempt, act: string): Refusal | undefined;
}

export const GUARDS = extensionPoint<Guard>("guards", (guard) => guard.name);

const PERMITS = new Map<string, Check>();

/** Makes the check that asks every guard of the named act, and so lets modules and rules refuse it. */
export function permitted(act: string): Check {
  const known = PERMITS.get(act);
  if (known) return known;
  const isAction = !["command", "bulk", "hear"].includes(act);
  const concerned = (guards: Registry<Guard>): Guard[] =>
    guards.all().filter(({ acts }) => acts.includes(act) || (isAction && acts.includes("*")));
  const test = (attempt: Attempt): Refusal | undefined => {
    for (const guard of attempt.actor.world.registry(GUARDS).derived(concerned)) {
      const refused = guard.test(attempt, act);
      if (refused) return { check: guard.name, ...refused };
    }
    return undefined;
  };
  const check = { name: `may-${act}`, guardsOf: act, test };
  PERMITS.set(act, check);
  return check;
}

/** A check that the thing is of some sort. Its cause is `not-NAME`. */
export const needs = (
  name: string,
  holds: (thing: Entity) => unknown,
  word: (thing: Entity) => string,
): Check =>
  defineCheck(name, ({ thing }) => (holds(thing) ? undefined : refusal(`not-${name}`, word(thing), thing)));
