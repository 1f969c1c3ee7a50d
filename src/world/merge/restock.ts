import { isDeepStrictEqual } from "node:util";
import type { Placement } from "../blueprint.js";
import type { Entity } from "../entity.js";
import { COPY, HOME } from "../fields.js";
import { carrierOf } from "../players.js";
import { isSettled } from "../settled.js";
import { applyPlacement, isAtHome, slotsOf, startingContents } from "../stock.js";
import type { World } from "../world.js";
import { clearAway, floorUnder } from "./settle.js";
import { type OldSlot, type OldSlots, pairUp } from "./slots.js";

interface NewSlot {
  readonly holder: Entity;
  readonly name: string;
  readonly placement: Placement;
  /** What is to be moved into it, once every slot has been settled. */
  arriving?: Entity;
}

/** Whether the files may still move or remove a clone. No player moves the living, so they count wherever they wander. */
const isUntouched = (clone: Entity): boolean =>
  (isAtHome(clone) || clone.isLiving) && !carrierOf(clone) && !(isSettled(clone) && !clone.env?.isRoom);

/** A placement can move within one copy of an area, but its clone never goes to another. */
const spareKey = (holder: Entity, thing: string): string => `${holder.get(COPY) ?? ""}${thing}`;

/**
 * Applies the difference between the old placements and the new, and nothing else, so what has been
 * eaten or carried off does not come back. A placement that leaves one holder as another gains the
 * same thing is a move: its clone is kept, wherever it is, and no second one is made.
 */
export class Restocking {
  /** Slots that the files no longer have. */
  readonly #dropped: OldSlot[] = [];
  /** Those, and the slots within what was made for them, by thing. */
  readonly #spare = new Map<string, { dropped: OldSlot[]; within: OldSlot[] }>();
  /** Clones whose slot, or whose holder's, is dropped. */
  readonly #adrift = new Set<Entity>();
  readonly #done = new Set<Entity>();
  readonly #added: NewSlot[] = [];

  constructor(
    private readonly world: World,
    private readonly old: OldSlots,
  ) {}

  run(rebased: Iterable<Entity>, made: Iterable<Entity>, doomed: Iterable<Entity>): void {
    const { old } = this;
    for (const room of doomed) for (const slot of old.of(room)) this.#drop(slot);
    for (const room of made) this.#reconcile(room, [], undefined);
    const outermostFirst = Array.from(rebased, (entity) => ({ entity, depth: old.depthOf(entity) }));
    for (const { entity } of outermostFirst.sort((a, b) => a.depth - b.depth)) {
      if (this.#done.has(entity) || this.#adrift.has(entity)) continue;
      this.#reconcile(entity, old.of(entity), old.slotOf(entity)?.placement);
    }
    // Holders go first, as one that has only been moved keeps what is in it from being claimed elsewhere.
    const leaves: NewSlot[] = [];
    for (const slot of this.#added) {
      if (slot.placement.contents || this.world.blueprint(slot.placement.thing)?.contents) this.#fill(slot);
      else leaves.push(slot);
    }
    for (const slot of leaves) this.#fill(slot);
    this.#deliver();
    for (const slot of this.#dropped) if (!slot.taken) this.#vacate(slot);
  }

  #reconcile(holder: Entity, before: readonly OldSlot[], placement: Placement | undefined): void {
    this.#done.add(holder);
    const contents = startingContents(holder.blueprint, placement);
    const pairs = pairUp(before, contents);
    for (const slot of before) if (!slot.taken) this.#drop(slot);
    [...slotsOf(contents)].forEach(([name, inner], index) => {
      const slot = { holder, name, placement: inner };
      const earlier = pairs[index];
      if (earlier) this.#continue(earlier, slot);
      else this.#added.push(slot);
    });
  }

  #continue(earlier: OldSlot, { holder, name, placement }: NewSlot): void {
    const { world } = this;
    const isChanged = !isDeepStrictEqual(earlier.written, placement);
    for (const clone of earlier.clones) {
      if (!isDeepStrictEqual(clone.get(HOME), [holder.id, name])) world.set(clone, HOME, [holder.id, name]);
      if (clone.env === holder) applyPlacement(clone, placement, earlier.placement);
      if ((this.#adrift.delete(clone) || isChanged) && !this.#done.has(clone) && !isSettled(clone))
        this.#reconcile(clone, this.old.of(clone), placement);
    }
  }

  #drop(slot: OldSlot, list: "dropped" | "within" = "dropped"): void {
    if (list === "dropped") this.#dropped.push(slot);
    if (!slot.clones.length) return;
    const key = spareKey(slot.holder, slot.placement.thing);
    const spare = this.#spare.get(key) ?? { dropped: [], within: [] };
    this.#spare.set(key, spare);
    spare[list].push(slot);
    for (const clone of slot.clones) {
      if (this.#adrift.has(clone)) continue;
      this.#adrift.add(clone);
      for (const inner of this.old.of(clone)) this.#drop(inner, "within");
    }
  }

  #claim(key: string): OldSlot | undefined {
    for (const slots of Object.values(this.#spare.get(key) ?? {})) {
      for (let slot = slots.pop(); slot; slot = slots.pop()) {
        if (slot.taken) continue;
        slot.taken = true;
        return slot;
      }
    }
    return undefined;
  }

  #fill(slot: NewSlot): void {
    const { world } = this;
    const blueprint = world.blueprint(slot.placement.thing);
    if (blueprint?.kind !== "thing") return;
    const earlier = this.#claim(spareKey(slot.holder, blueprint.path));
    if (earlier) {
      slot.arriving = earlier.clones.find(isUntouched);
      this.#continue(earlier, slot);
      return;
    }
    slot.arriving = world.create(blueprint, undefined, slot.holder.get(COPY));
    world.set(slot.arriving, HOME, [slot.holder.id, slot.name]);
    this.#reconcile(slot.arriving, [], slot.placement);
  }

  #deliver(): void {
    const { world } = this;
    // Everything is taken out first, so that a box and a bag can swap which holds the other.
    for (const { arriving } of this.#added) if (arriving?.env) world.move(arriving, floorUnder(arriving));
    for (const { arriving, holder, placement } of this.#added) {
      if (!arriving) continue;
      world.move(arriving, holder === arriving || holder.isWithin(arriving) ? floorUnder(holder) : holder);
      if (arriving.env === holder) applyPlacement(arriving, placement);
    }
  }

  #vacate(slot: OldSlot): void {
    for (const clone of slot.clones) {
      if (clone.destroyed) continue;
      if (isUntouched(clone)) clearAway(clone);
      else this.world.set(clone, HOME, undefined);
    }
  }
}
