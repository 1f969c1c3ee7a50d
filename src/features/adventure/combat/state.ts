// Who is fighting whom. None of it is saved: a restart ends every fight, and leaves the wounds.

import { defineService, type Entity, type Field, type TurnContext, transientField } from "../../../sdk.js";
import { leaderOf } from "../../social/following/index.js";
import { hasTrait } from "../effects/index.js";
import { isHelpless } from "../vitals/index.js";
import { roundLength, temperKey } from "./components.js";

const FOE = transientField<Entity>("foe", { safe: "visitors" });
/** Until when they can use no skill, and until when they strike no blow. */
export const BUSY_UNTIL = transientField<number>("busyUntil", { safe: true });
export const STUNNED_UNTIL = transientField<number>("stunnedUntil", { safe: "visitors" });
/** The players whom this one has agreed to fight, or this character has a grudge against. */
export const RIVALS = transientField<readonly Entity[]>("rivals", { safe: true });

const MAX_RIVALS = 50;

/** Sets a room's rounds going. Call it from `afterCommit`. */
export const ROUNDS = defineService<(room: Entity) => void>("rounds");

export function wakeRoom(ctx: TurnContext, room: Entity): void {
  const wake = ctx.use(ROUNDS);
  ctx.afterCommit(() => wake(room));
}

/** Someone who is helpless fights no one, though others may go on attacking them. */
export function foeOf(who: Entity): Entity | undefined {
  const foe = who.get(FOE);
  return foe && !foe.destroyed && who.env && foe.outermost === who.outermost && !isHelpless(who)
    ? foe
    : undefined;
}

export const setFoe = (who: Entity, foe: Entity | undefined): void => who.world.set(who, FOE, foe);

export function attackersOf(who: Entity): Entity[] {
  const occupants = [...who.outermost.occupants];
  who.world.work.spend(occupants.length);
  return occupants.filter((other) => other.get(FOE) === who);
}

/** Takes someone out of their fight. Those who faced them turn on another who is attacking them, or stop. */
export function disengage(who: Entity, room = who.outermost): void {
  who.world.asUpkeep(() => {
    setFoe(who, undefined);
    for (const other of room.occupants)
      if (other.get(FOE) === who)
        setFoe(
          other,
          attackersOf(other).find((each) => each !== who),
        );
  });
}

/** Whom a pet or a charmed character serves. */
export const masterOf = (who: Entity): Entity | undefined =>
  hasTrait(who, "charmed") ? leaderOf(who) : undefined;

/** The player themselves, or the one whom a pet or a charmed character serves. */
export const playerBehind = (who: Entity): Entity | undefined =>
  who.isPlayer ? who : masterOf(who)?.isPlayer ? masterOf(who) : undefined;

/** When they last died, by the clock and by the number of the turn. */
export const DIED = transientField<{ readonly at: number; readonly turn: number }>("died", {
  safe: "visitors",
});

export const hasJustDied = (who: Entity): boolean => who.get(DIED)?.turn === who.world.journal.current.serial;

const RESPITE = 5 * 60_000;

/** A script may go on after it has killed, with or without a wait. It must not reach its victim where they wake. */
export const hasDiedAwayFrom = (ctx: TurnContext, who: Entity, source: Entity): boolean =>
  hasJustDied(who) ||
  (source.outermost !== who.outermost && ctx.now < (who.get(DIED)?.at ?? -Infinity) + RESPITE);

export const isRivalOf = (who: Entity, other: Entity): boolean => who.get(RIVALS)?.includes(other) ?? false;

export function setRival(who: Entity, other: Entity, isRival: boolean): void {
  if (isRivalOf(who, other) === isRival) return;
  const rest = (who.get(RIVALS) ?? []).filter((each) => each !== other && !each.destroyed).slice(-MAX_RIVALS);
  who.world.set(who, RIVALS, isRival ? [...rest, other] : rest);
}

export const holdUp = (ctx: TurnContext, who: Entity, field: Field<number>, rounds: number): void =>
  ctx.world.set(who, field, Math.max(who.get(field) ?? 0, ctx.now + rounds * roundLength(ctx.world)));

export const hasTemper = (
  who: Entity,
  temper: NonNullable<ReturnType<typeof temperKey.of>>[number],
): boolean => temperKey.of(who)?.includes(temper) ?? false;
