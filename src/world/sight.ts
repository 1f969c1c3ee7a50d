import { IS_AUTHOR } from "./accounts.js";
import { mayBuild } from "./authority.js";
import type { Exit } from "./blueprint.js";
import type { Entity } from "./entity.js";
import { REVEALED, savedField } from "./fields.js";
import { placeFrom } from "./places.js";
import { extensionPoint, type OptionalHook, type Registry } from "./registry.js";

/** Who is looking. `undefined` sees everything, as builders and the engine itself do. */
export type Eyes = Entity | undefined;

/**
 * Returns the point of view to pass to `canSee` and `contentsSeen` for someone. A builder's is `undefined`, which
 * sees everything.
 */
export const eyesOf = (who: Entity): Eyes => (who.isBuilder ? undefined : who);

/** Names a hidden thing, or a hidden detail or exit of one, in a player's `REVEALED`. */
export const secretKey = (owner: Entity, part?: string): string =>
  part === undefined ? owner.blueprint.path : `${owner.blueprint.path} ${part}`;

/** In their own area, nothing is hidden or too dark for an author. */
export const isAtWork = (eyes: Entity): boolean =>
  eyes.get(IS_AUTHOR) === true && mayBuild(eyes, eyes.outermost);

export const knowsOf = (eyes: Eyes, owner: Entity, part?: string): boolean =>
  !eyes ||
  (eyes.get(REVEALED)?.includes(secretKey(owner, part)) ?? false) ||
  (isAtWork(eyes) && mayBuild(eyes, owner));

export const INVISIBLE = savedField<boolean>("invisible");

/** Of staff who have hidden from players. It lapses with the role. */
export const isInvisible = (entity: Entity): boolean => entity.get(INVISIBLE) === true && entity.isBuilder;

export const isInvisibleTo = (who: Entity, other: Entity): boolean => isInvisible(other) && !who.isBuilder;

/** Whether `who` would list them. */
export const appearsOnline = (who: Entity, other: Entity): boolean =>
  other.world.isOnline(other) && !isInvisibleTo(who, other);

export const usersSeenBy = (who: Entity): Entity[] =>
  who.world.users().filter((user) => !isInvisibleTo(who, user));

export const isOpaque = (holder: Entity): boolean =>
  holder.isClosed && !holder.blueprint.container?.transparent;

/** Changes what can be seen, by every route. Its methods only read, are asked very often, and never about a builder's eyes. */
export interface SightRule extends OptionalHook {
  readonly name: string;
  /** Why `eyes` can make out nothing of the room that they are in, if they cannot. They still feel what they carry. */
  blinds?(eyes: Entity): string | undefined;
  /** Whether this one thing or person is kept from them. */
  hides?(eyes: Entity, entity: Entity): boolean;
  /** Whether an exit is left out of what they are shown. They can still name it, and its door. */
  unlists?(eyes: Entity, room: Entity, exit: Exit): boolean;
  /** Whether something that the living carry is on show to others, as what is worn is. */
  exposes?(thing: Entity): boolean;
}
/**
 * Add a rule here to blind a player, or to hide or expose things. Ospecs, verbs, events and feeds all follow it. It
 * must not change the world.
 */
export const SIGHT_RULES = extensionPoint<SightRule>("sight", ({ name }) => name);

interface SortedRules {
  readonly blinds: readonly NonNullable<SightRule["blinds"]>[];
  readonly hides: readonly NonNullable<SightRule["hides"]>[];
  /** One command asks about its actor's eyes dozens of times, so the last answer is kept until anything changes. */
  readonly last: { eyes: Eyes; version: number; blindness: string | undefined };
}

/** Each method apart, so that a look at a crowd asks only the rules that have it. */
const byMethod = (rules: Registry<SightRule>): SortedRules => ({
  blinds: rules.all().flatMap((rule) => rule.blinds?.bind(rule) ?? []),
  hides: rules.all().flatMap((rule) => rule.hides?.bind(rule) ?? []),
  last: { eyes: undefined, version: 0, blindness: undefined },
});

type Hiders = SortedRules["hides"];

const hidersOf = ({ world }: Entity): Hiders => world.registry(SIGHT_RULES).derived(byMethod).hides;

/** Why they cannot see their room, such as "It is too dark to see.", or nothing if they can. */
export function blindnessOf(eyes: Eyes): string | undefined {
  if (!eyes) return undefined;
  const { blinds, last } = eyes.world.registry(SIGHT_RULES).derived(byMethod);
  const { version } = eyes.world.journal;
  if (last.eyes === eyes && last.version === version) return last.blindness;
  let reason: string | undefined;
  for (const rule of blinds) reason ||= rule(eyes);
  last.blindness = reason && !isAtWork(eyes) ? reason : undefined;
  last.eyes = eyes;
  last.version = version;
  return last.blindness;
}

export const isBlind = (who: Entity): boolean => blindnessOf(eyesOf(who)) !== undefined;

function isHiddenByRule(eyes: Entity, entity: Entity, hiders = hidersOf(eyes)): boolean {
  if (entity.isPlayer && isInvisibleTo(eyes, entity)) return true;
  for (const hides of hiders) if (hides(eyes, entity)) return true;
  return false;
}

/** Whether someone is there but cannot be made out by `who`, and so reads as "someone". */
export function isObscured(who: Entity, other: Entity): boolean {
  if (other === who || who.isBuilder) return false;
  if (other.isLiving && (who.enclosure || other.enclosure))
    return other.outermost === who.outermost && !isInView(who, other);
  return (
    other.env === who.env &&
    (isHiddenByRule(who, other) || (!who.enclosure && blindnessOf(who) !== undefined))
  );
}

const isHidden = (eyes: Entity, entity: Entity, hiders: Hiders): boolean =>
  (entity.blueprint.hidden && !knowsOf(eyes, entity)) || isHiddenByRule(eyes, entity, hiders);

/** `showsTo`, leaving aside whether the room can be seen. */
function showsInLight(eyes: Entity, entity: Entity, hiders = hidersOf(eyes)): boolean {
  if (isHidden(eyes, entity, hiders)) return false;
  const holder = entity.env;
  if (!holder || holder === eyes || holder.isRoom || holder === eyes.env) return true;
  if (!holder.isLiving) return !isOpaque(holder);
  return eyes.world
    .registry(SIGHT_RULES)
    .all()
    .some((rule) => rule.exposes?.(entity));
}

/** Whether `entity` shows to someone who can see what holds it. */
export function showsTo(eyes: Eyes, entity: Entity): boolean {
  if (!eyes || entity === eyes || entity === eyes.enclosure) return true;
  return showsInLight(eyes, entity) && !(entity.env?.isRoom && blindnessOf(eyes));
}

/** Whether it is before their eyes, in their own room. */
export function isInView(eyes: Eyes, entity: Entity): boolean {
  if (!eyes || entity === eyes) return true;
  const room = eyes.outermost;
  if (entity.kind === "door") return doorsOf(eyes, room).includes(entity);
  let inner = entity;
  for (; inner.env; inner = inner.env) {
    eyes.world.work.spend(1);
    if (!showsTo(eyes, inner)) return false;
  }
  return inner === room;
}

/**
 * Tells whether someone may be shown an entity. They may if it is in view, or if it is a player whom the `who`
 * command would list for them.
 */
export const canSee = (eyes: Eyes, entity: Entity): boolean =>
  (entity.isPlayer && appearsOnline(eyes ?? entity, entity)) || isInView(eyes, entity);

/** Lists what someone can see directly inside a holder. It assumes that they can see the holder itself. */
export function contentsSeen(eyes: Eyes, holder: Entity): Entity[] {
  holder.world.work.spend(2 + 2 * holder.contents.size);
  if (!eyes) return [...holder.contents];
  const seen: Entity[] = [];
  if (holder.isPlayer && !isInView(eyes, holder)) return seen;
  if (holder.isRoom && blindnessOf(eyes)) return eyes.outermost === holder ? [eyes.enclosure ?? eyes] : seen;
  const hiders = hidersOf(eyes);
  const { isRoom } = holder;
  for (const entity of holder.contents)
    if (entity === eyes || (isRoom ? !isHidden(eyes, entity, hiders) : showsInLight(eyes, entity, hiders)))
      seen.push(entity);
  return seen;
}

/** All that can be seen inside, to any depth, nearest first. */
export function everythingSeen(eyes: Eyes, holder: Entity): Entity[] {
  const seen = contentsSeen(eyes, holder);
  for (const entity of seen)
    if (entity.held) for (const inner of contentsSeen(eyes, entity)) seen.push(inner);
  return seen;
}

const NO_EXITS: readonly Exit[] = [];

const isKnown = (eyes: Eyes, room: Entity, exit: Exit): boolean =>
  !exit.hidden || knowsOf(eyes, room, exit.name);

const isUnseen = (eyes: Eyes, room: Entity): boolean =>
  eyes?.outermost === room && blindnessOf(eyes) !== undefined;

/** The exits that they can be shown. */
export const exitsOf = (eyes: Eyes, room: Entity): Exit[] =>
  isUnseen(eyes, room)
    ? []
    : usableExits(eyes, room).filter((exit) => !eyes || !isUnlisted(eyes, room, exit));

const isUnlisted = (eyes: Entity, room: Entity, exit: Exit): boolean =>
  eyes.world
    .registry(SIGHT_RULES)
    .all()
    .some((rule) => rule.unlists?.(eyes, room, exit));

/** The exits that they can take, even by groping in the dark. */
export const usableExits = (eyes: Eyes, room: Entity): Exit[] =>
  (room.exits ?? NO_EXITS).filter((exit) => isKnown(eyes, room, exit));

export const doorOf = (room: Entity, exit: Exit): Entity | undefined =>
  exit.door === undefined ? undefined : placeFrom(room, exit.door);

export function doorsOf(eyes: Eyes, room: Entity): Entity[] {
  const doors: Entity[] = [];
  if (isUnseen(eyes, room)) return doors;
  room.world.work.spend(room.exits?.length ?? 0);
  for (const exit of room.exits ?? NO_EXITS) {
    const door = doorOf(room, exit);
    if (door && isKnown(eyes, room, exit) && !doors.includes(door)) doors.push(door);
  }
  return doors;
}
