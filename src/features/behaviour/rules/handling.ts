// The steps that make, move, destroy and open things.

import {
  arrivalRoom,
  carrierOf,
  clearAway,
  clonesOf,
  convey,
  copyAround,
  type Entity,
  GUEST,
  LOCKED,
  OPEN,
  type Quota,
  quotaOf,
  savedField,
  spawn,
  type TurnContext,
  travel,
  type World,
} from "../../../sdk.js";
import { HANDLING_HOOKS, type HandlingHook } from "./extending.js";
import type { Step, TARGET_STEPS } from "./model.js";
import { findTargets, type Scene } from "./scene.js";

const MAX_CLONES = 1000;
// In multiples of one player's allowance.
const FOR_AN_ADDRESS = 2;
const FOR_ALL_GUESTS = 5;
const WORK_PER_CLONE = 150;
const MADE_FOR = savedField<number>("madeFor", { safe: true });
const GUEST_QUOTA = savedField<Quota>("madeForGuest", { safe: true });

const hooksIn = (world: World): readonly HandlingHook[] => world.registry(HANDLING_HOOKS).all();

function handled(thing: Entity): void {
  for (const hook of hooksIn(thing.world)) hook.handled?.(thing);
}

/** What cannot be carried lands at the carrier's feet. */
function landingFor(to: Entity): Entity | undefined {
  if (!to.isLiving || to.contents.size < to.world.limits.carriedThings)
    return to.blueprint.kind === "door" ? undefined : to;
  return to.env ?? to.parkedIn;
}

/** Each player has an allowance of their own, so that any number can be rewarded and none can fill the disk. */
function isExhausted(clones: ReadonlySet<Entity>, most: number, recipient: Entity | undefined): boolean {
  if (clones.size < most) return false;
  if (!recipient) return true;
  recipient.world.work.spend(clones.size);
  if ([...clones].filter((clone) => clone.get(MADE_FOR) === recipient.id).length >= most) return true;
  if (!recipient.get(GUEST)) return false;
  const isOver = (): boolean => {
    const quotas = [...clones].flatMap((clone) => clone.get(GUEST_QUOTA) ?? []);
    const own = quotas.filter((quota) => quota === quotaOf(recipient));
    return own.length >= most * FOR_AN_ADDRESS || quotas.length >= most * FOR_ALL_GUESTS;
  };
  if (!isOver()) return false;
  for (const clone of [...clones]) if (isLitter(clone)) clone.world.destroy(clone);
  return isOver();
}

/** What guests have left on a floor where no player is makes way for the next guest's, or the allowance would run out for good. */
function isLitter(clone: Entity): boolean {
  const { env, contents } = clone;
  if (!clone.get(GUEST_QUOTA) || !env?.isRoom || contents.size) return false;
  return ![...env.occupants].some((who) => who.isPlayer);
}

/** What is sent to a room of which each player has a copy goes to that of the rule's player, even if they have not been there yet. */
export const deliveryTo = (ctx: TurnContext, { player }: Scene, to: Entity): Entity | undefined =>
  player && to.isRoom ? arrivalRoom(ctx.as(player), to) : to;

export function cloneFor(ctx: TurnContext, { thing, to, limit }: Step & { do: "clone" }, scene: Scene): void {
  const { world } = ctx;
  const blueprint = world.blueprint(thing);
  for (const holder of findTargets(scene, to).flatMap((each) => deliveryTo(ctx, scene, each) ?? [])) {
    const place = landingFor(holder);
    const player = holder.isPlayer ? holder : carrierOf(holder);
    const recipient = limit === undefined && place === holder ? player : undefined;
    // What is made for a player counts against their allowance wherever it is made.
    const clones = recipient ? world.instances(thing) : clonesOf(world, thing, copyAround(holder));
    if (!blueprint || !place || isExhausted(clones, limit ?? MAX_CLONES, recipient)) continue;
    if (hooksIn(world).some((hook) => hook.mayClone?.(blueprint, player) === false)) continue;
    const made = spawn(world, blueprint, place);
    world.work.spend(WORK_PER_CLONE * (1 + made.descendants().length));
    world.set(made, MADE_FOR, recipient?.id);
    if (recipient?.get(GUEST)) world.set(made, GUEST_QUOTA, quotaOf(recipient));
    handled(made);
  }
}

/** What was made for a guest who now has an account counts against guests no longer, and is no litter. */
export function releaseGuestQuota(player: Entity): void {
  const { world } = player;
  for (const clone of world.loadedEntities())
    if (clone.get(MADE_FOR) === player.id) world.set(clone, GUEST_QUOTA, undefined);
}

export function moveThing(ctx: TurnContext, thing: Entity, to: Entity): void {
  if (thing.isLiving) {
    const room = to.outermost;
    if (!room.isRoom || room === thing.env) return;
    if (thing.env) travel(ctx.as(thing), room);
    else ctx.world.move(thing, room);
    return;
  }
  const place = landingFor(to);
  if (!place || !thing.isClone || place === thing || place.isWithin(thing) || place === thing.env) return;
  if (place.isRoom && thing.blueprint.enterable && thing.env?.isRoom) convey(ctx, thing, place);
  else ctx.world.move(thing, place);
  handled(thing);
}

export function handleThing({ world }: TurnContext, how: (typeof TARGET_STEPS)[number], thing: Entity): void {
  if (thing.destroyed) return;
  if (how === "destroy") {
    if (!thing.isClone) return;
    clearAway(thing);
    handled(thing);
  } else if (thing.closure && thing.blueprint.container?.closable !== false) {
    if (how !== "unlock") world.set(thing, OPEN, how === "open");
    if (how !== "close") world.set(thing, LOCKED, how === "lock");
  }
}
