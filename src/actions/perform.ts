// The phases of an action: check, intercept, perform, report. Listeners hear the report when the command is done.

import { permitted, type Refusal, type Requirement, validate } from "../validation/check.js";
import { outOfReach } from "../validation/roles.js";
import type { Entity } from "../world/entity.js";
import { type Act, type Action, type AnyAction, type AnyValues, actOf } from "./action.js";
import type { ActorEvent } from "./events.js";
import { proceeds } from "./interceptors.js";
import type { Outcome, Turn } from "./turn.js";

type Values = AnyValues & ActorEvent;

function check(action: AnyAction, act: Act, values: Values): Refusal | undefined {
  const roles = action.roles as Readonly<Record<string, Requirement>>;
  const { actor } = act;
  if (actor.world.bounds && !action.safe) return outOfReach(actor);
  for (const role in roles) {
    const thing = values[role] as Entity | undefined;
    if (!thing) continue;
    const attempt = role === action.thingRole ? act : { actor, thing, other: act.thing };
    const refused = validate(roles[role] as Requirement, attempt);
    if (refused) return refused;
  }
  const wereGuardsAsked = action.thingRole !== undefined && values[action.thingRole] !== undefined;
  return action.check?.(actor, values) ?? (wereGuardsAsked ? undefined : validate(permitted(act.act), act));
}

/**
 * Returns the refusal that the actor would get for doing this action now, or nothing if they may do it. It changes
 * nothing.
 */
export function refusalOf<V>(actor: Entity, action: Action<V>, given: V): Refusal | undefined {
  const values = { ...given, actor };
  return check(action, actOf(action, values), values);
}

/** The caller must undo the turn's changes if this refuses. `turn.perform` does. */
export function performAction(turn: Turn, action: AnyAction, given: AnyValues): Outcome {
  const { actor } = turn;
  const { thingRole = "" } = action;
  const first = given[thingRole];
  const place = actor.env;
  const done: Values[] = [];
  const refusals: Refusal[] = [];
  let wasStopped = false;
  for (const thing of (Array.isArray(first) ? first : [first]) as (Entity | undefined)[]) {
    // Not a spread, since adding to the result of one is slow.
    const values: Values = Object.assign({ actor }, given);
    if (thing) (values as Record<string, unknown>)[thingRole] = thing;
    const act = actOf(action, values);
    // An interceptor may have done away with it, or with the actor, for the sake of an earlier one.
    if (thing?.destroyed || act.other?.destroyed || actor.env !== place) continue;
    // Each is checked in its turn, since those before it have changed the world: they take up room, for example.
    const refused = check(action, act, values);
    if (refused) refusals.push(refused);
    else if (!proceeds(turn, act)) wasStopped = true;
    else {
      const outcome = action.perform?.(turn, values);
      if (outcome) return outcome;
      done.push(values);
      if (!action.together && !action.reportsItself) turn.emit(action.report, values);
    }
  }
  if (!done.length && !wasStopped) return refusals.length ? refusals : undefined;
  if (done[0] && action.together) {
    const [one] = done;
    const report: Record<string, unknown> = {};
    for (const key in one) if (key !== thingRole) report[key] = one[key];
    report.actor = actor;
    report.things = done.map((each) => each[thingRole]);
    turn.emit(action.report, report as Values);
  }
  return refusals.length ? turn.excuse(refusals) : undefined;
}
