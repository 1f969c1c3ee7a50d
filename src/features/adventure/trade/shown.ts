// What each player has been shown of a trade, which is all that they can agree to.

import { type Entity, transientField } from "../../../sdk.js";
import { type Side, sideOf } from "./state.js";

/** A `trade accept` that comes sooner than this after an offer was cut may have been typed for the earlier offer. */
export const SECONDS_TO_READ = 5;

interface Shown {
  readonly own: Side;
  readonly theirs: Side;
  /** When they will have had time to read that the partner's offer was cut. */
  readonly readAt: number;
}

const NOTHING: Side = { coins: 0, things: [] };
/** By the partner's id, so that an offer from a third player does not replace what was seen. */
const SHOWN = transientField<Readonly<Record<number, Shown | undefined>>>("tradeShown");

const shownTo = (who: Entity, partner: Entity): Shown =>
  who.get(SHOWN)?.[partner.id] ?? { own: NOTHING, theirs: NOTHING, readAt: 0 };

export const noteShown = (who: Entity, partner: Entity, change: Partial<Shown>): void =>
  who.world.set(who, SHOWN, { ...who.get(SHOWN), [partner.id]: { ...shownTo(who, partner), ...change } });

export function forgetShown(who: Entity, partner: Entity): void {
  const { [partner.id]: _, ...others } = who.get(SHOWN) ?? {};
  who.world.set(who, SHOWN, others);
}

/** Starts the time to read, if the partner no longer offers all that `who` was last shown. */
export function noteAnyCut(who: Entity, partner: Entity, now: number): void {
  const { theirs: before } = shownTo(who, partner);
  const { coins, things } = sideOf(partner, who);
  const offered = new Set(things);
  if (coins < before.coins || before.things.some((thing) => !offered.has(thing)))
    noteShown(who, partner, { readAt: now + SECONDS_TO_READ * 1000 });
}

export function hasBeenShown(who: Entity, partner: Entity): boolean {
  const { own, theirs } = shownTo(who, partner);
  return JSON.stringify([own, theirs]) === JSON.stringify([sideOf(who, partner), sideOf(partner, who)]);
}

export const hasHadTime = (who: Entity, partner: Entity, now: number): boolean =>
  now >= shownTo(who, partner).readAt;
