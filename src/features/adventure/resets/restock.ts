import {
  applyPlacement,
  COPY,
  carrierOf,
  clonesOf,
  doorsOf,
  type Entity,
  fillSlot,
  HOME,
  homeOf,
  LOCKED,
  mayCreate,
  OPEN,
  type Placement,
  type World,
} from "../../../sdk.js";
import { zoneOf } from "../../behaviour/active-areas/index.js";
import { limitWorth, makeWorthless } from "../money/index.js";
import { CLAIMED_BY, RATIONED, TAKEN_BY, wasTakenBy } from "./personal.js";
import { areCopies, discard, placementOf, slotsIn, tipOut } from "./slots.js";

/** Whether a clone's home, or that of what it was placed in, has been destroyed or forgotten. */
function isOrphan(clone: Entity): boolean {
  const home = homeOf(clone);
  return !home || (home.isClone && isOrphan(home));
}

/** Each copy of an area is stocked, and held to its limits, by itself. */
const clonesFor = (holder: Entity, path: string): ReadonlySet<Entity> =>
  clonesOf(holder.world, path, holder.get(COPY));

/**
 * One reset, of any number of rooms and things. A `polite` one shuts nothing in a player's face. One that comes
 * `again`, sooner than the clock would have brought it, makes only what is worthless.
 */
export class Restocking {
  /** For each blueprint, its clones by their holder's id (0 if that is gone) and slot. */
  readonly #clones = new Map<string, Map<string, Entity[]>>();
  readonly #users: readonly Entity[];
  /** The rooms that have players in them, and their doors. */
  readonly #watched: ReadonlySet<Entity>;

  constructor(
    private readonly world: World,
    private readonly manner: "polite" | "now" | "again",
  ) {
    this.#users = world.users();
    const rooms = new Set(this.#users.map((user) => user.outermost));
    this.#watched = new Set([...rooms].flatMap((room) => [room, ...doorsOf(undefined, room)]));
  }

  restock(holder: Entity): void {
    if (holder.isPlayer || carrierOf(holder)) return;
    for (const [slot, placement] of slotsIn(holder))
      if (mayCreate(this.world, placement.thing)) this.#fill(holder, slot, placement);
    if (this.manner !== "polite" || !this.#watched.has(holder.outermost)) this.#shut(holder);
  }

  #shut(holder: Entity): void {
    const { closure, env } = holder;
    if (!closure || (holder.isClosed === !closure.open && holder.isLocked === (closure.locked ?? false)))
      return;
    if (closure.locked && env) tipOut(holder, env);
    this.world.set(holder, OPEN, undefined);
    this.world.set(holder, LOCKED, undefined);
  }

  /** A slot also takes on the copies whose own holder is gone, or they would lie about for ever. */
  #copiesOf(holder: Entity, slot: string, { thing }: Placement): Entity[] {
    const kind = `${holder.get(COPY) ?? ""}${thing}`;
    let slots = this.#clones.get(kind);
    if (!slots) {
      slots = new Map();
      this.#clones.set(kind, slots);
      for (const clone of clonesFor(holder, thing)) {
        const key = `${homeOf(clone)?.id ?? 0} ${clone.get(HOME)?.[1]}`;
        slots.get(key)?.push(clone) ?? slots.set(key, [clone]);
      }
    }
    const orphans = holder.isRoom ? [] : (slots.get(`0 ${slot}`)?.splice(0) ?? []);
    for (const orphan of orphans)
      if (!orphan.destroyed) this.world.asUpkeep(() => this.world.set(orphan, HOME, [holder.id, slot]));
    return [...(slots.get(`${holder.id} ${slot}`) ?? []), ...orphans].filter((clone) => !clone.destroyed);
  }

  #fill(holder: Entity, slot: string, placement: Placement): void {
    const copies = this.#copiesOf(holder, slot, placement);
    const free = copies.filter((copy) => !carrierOf(copy));
    const strays = free.filter((copy) => !this.#watched.has(copy.outermost) && !holder.isWithin(copy));
    // What no one carries is fetched back or cleared away wherever it lies, even if that is in another area.
    const standing = free.find((copy) => copy.isLiving || (copy.env === holder && !copy.get(CLAIMED_BY)));
    const kept = standing ?? strays.find((copy) => !copy.get(CLAIMED_BY));
    for (const spare of strays)
      if (spare !== kept && !spare.destroyed) this.world.asUpkeep(() => discard(spare));
    if (kept && !kept.destroyed) {
      if (!standing) this.world.asUpkeep(() => this.#bringBack(kept, holder, placement));
      if (this.manner !== "again") limitWorth(kept, undefined);
      this.restock(kept);
      return;
    }
    const left = copies.filter((copy) => !copy.destroyed);
    const supply = this.#supply(holder, slot, placement, left);
    const fresh = supply && fillSlot(holder, slot, placement);
    if (fresh && supply === "rationed") this.world.set(fresh, RATIONED, true);
    if (fresh && this.manner === "again") makeWorthless(fresh);
    this.#trim(fresh);
  }

  /** A new container comes with its contents, of which some may be past their limit, be the only one or be piling up. */
  #trim(fresh: Entity | undefined): void {
    for (const inner of fresh?.descendants().reverse() ?? []) {
      const { path, goesHome } = inner.blueprint;
      const most = goesHome ? 1 : this.manner === "again" ? this.#users.length + 1 : Infinity;
      const isSpare =
        most < Infinity && this.#madeFor(inner.env as Entity, inner.get(HOME)?.[1], path) > most;
      if (isSpare || clonesFor(inner, path).size > (placementOf(inner)?.limit ?? Infinity))
        this.world.destroy(inner);
    }
  }

  /** How many of a thing exist for this slot of the holder, of its copies and of those that are gone. */
  #madeFor(holder: Entity, slot: string | undefined, path: string): number {
    const clones = [...clonesFor(holder, path)];
    return clones.filter(
      (clone) => clone.get(HOME)?.[1] === slot && (areCopies(homeOf(clone), holder) || isOrphan(clone)),
    ).length;
  }

  #bringBack(thing: Entity, holder: Entity, placement: Placement): void {
    tipOut(thing, thing.env as Entity);
    this.world.move(thing, holder);
    this.world.set(thing, TAKEN_BY, undefined);
    applyPlacement(thing, placement);
  }

  /** Whether an empty slot gets another. One past the usual number is only for those who have none. */
  #supply(
    holder: Entity,
    slot: string,
    { thing, limit = Infinity }: Placement,
    copies: readonly Entity[],
  ): "free" | "rationed" | undefined {
    const blueprint = this.world.blueprint(thing);
    if (clonesFor(holder, thing).size >= limit) return undefined;
    if (blueprint?.goesHome && this.#madeFor(holder, slot, thing)) return undefined;
    if (!copies.length || blueprint?.personal) return "free";
    if (this.manner === "again" && copies.length > this.#users.length) return undefined;
    // No player can have taken it, so it is where a rule has put it, and there is no second one.
    if (blueprint?.fixed) return undefined;
    const zone = zoneOf(holder);
    const visitors = this.#users.filter((user) => zoneOf(user) === zone);
    const carriers = new Set(copies.map(carrierOf));
    // These lie where a player can see them, and will come back once that player has gone.
    const lying = copies.filter((copy) => !carrierOf(copy)).map(({ outermost }) => outermost);
    if (!lying.length && copies.length <= new Set([...carriers, ...visitors]).size) return "free";
    const isWanted = visitors.some(
      (user) =>
        !carriers.has(user) &&
        !lying.includes(user.outermost) &&
        !copies.some((copy) => wasTakenBy(user, copy)),
    );
    return isWanted && lying.length <= visitors.length ? "rationed" : undefined;
  }
}
