// A script may hand out the same thing whenever it is asked. It still does, but selling the thing pays only once.

import type { Entity } from "../../../sdk.js";
import { hasJustDied, playerBehind } from "../../adventure/combat/index.js";
import { claimGrant, hasMoney, isPlentiful, makeWorthless, pileValue } from "../../adventure/money/index.js";
import { byUid } from "./finding.js";
import type { Run } from "./run.js";

/** Several of one thing that are loaded together, such as a pair of rings, are one grant. */
function isFirstFor(player: Entity | undefined, run: Run, { blueprint: { path } }: Entity): boolean {
  if (player && claimGrant(player, `${run.frame.trigger.key} ${path}`)) run.granted.add(path);
  return run.granted.has(path);
}

function isAtWill(run: Run, thing: Entity): boolean {
  const { owner } = run;
  const uid = run.locals.get("actor")?.[1];
  // With no actor, it was time or the making of its owner that set the script off. A death comes once to each owner.
  if (uid === undefined || hasJustDied(owner)) return isPlentiful(owner);
  const actor = byUid(run, uid);
  return !isFirstFor(actor && playerBehind(actor), run, thing);
}

/**
 * Call it for what a script has just loaded. A script that loads coins means to pay, a character takes time to kill,
 * and nothing is paid for a confined area's things in any case.
 */
export function limitHandout(run: Run, thing: Entity): void {
  if (!hasMoney(run.world) || run.confinement || thing.isLiving || pileValue(thing) !== undefined) return;
  if (isAtWill(run, thing)) makeWorthless(thing);
}
