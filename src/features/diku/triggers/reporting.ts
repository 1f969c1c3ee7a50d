// Faults go to the log, and every step to the builders who are tracing.

import {
  clean,
  type Entity,
  LOG,
  mayBuild,
  shown,
  styled,
  transientField,
  type World,
} from "../../../sdk.js";
import { unseal } from "./language/words.js";
import type { Run } from "./run.js";
import { titleOf } from "./types.js";

/** The key of the trigger that a builder is tracing, or the entity whose triggers they all are. */
export const TRACED = transientField<string | Entity>("triggers.traced");
/** Those who have ever traced, so that a script need not look at every player. */
const TRACERS = new WeakMap<World, Set<Entity>>();

export function startTracing(who: Entity, subject: string | Entity | undefined): void {
  who.world.set(who, TRACED, subject);
  TRACERS.set(who.world, (TRACERS.get(who.world) ?? new Set()).add(who));
}

const traced = shown<{ actor: Entity; text: string }>("trace", ({ text }) => styled("hint", text));

export function trace({ world, ctx, owner, frame, line }: Run, text: string): void {
  for (const actor of TRACERS.get(world) ?? []) {
    const subject = actor.get(TRACED);
    if ((subject === owner || subject === frame.trigger.key) && mayBuild(actor, owner))
      ctx.emit(traced, { actor, text: `[${frame.trigger.key}:${line}] ${clean(unseal(text))}` });
  }
}

/** A line that fails each time it runs is logged once in this long. */
const QUIET_FOR = 600_000;
const LAST_LOGGED = new WeakMap<World, Map<string, number>>();

export const placeOf = ({ frame, line, owner }: Run): string =>
  `${titleOf(frame.trigger)}, line ${line}, on ${owner.path}`;

export function report(run: Run, message: string, isFatal = false): void {
  const { world, ctx } = run;
  trace(run, isFatal ? `Stopped. ${message}` : message);
  const logged = LAST_LOGGED.get(world) ?? new Map<string, number>();
  LAST_LOGGED.set(world, logged);
  const key = `${run.area} ${run.frame.trigger.key} ${run.line} ${isFatal}`;
  if (ctx.now - (logged.get(key) ?? -Infinity) < QUIET_FOR) return;
  logged.set(key, ctx.now);
  ctx
    .use(LOG)
    .warn("triggers", clean(unseal(`${placeOf(run)}${isFatal ? ", was stopped" : ""}: ${message}`)));
}
