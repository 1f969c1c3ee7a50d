import type { Blueprint, Placement } from "../blueprint.js";
import type { Entity } from "../entity.js";
import { HOME } from "../fields.js";
import { append } from "../lists.js";
import { slotsOf, startingContents } from "../stock.js";
import type { World } from "../world.js";
import { type Renames, translate } from "./renames.js";

/** A placement as it was before the merge. */
export interface OldSlot {
  readonly holder: Entity;
  readonly written: Placement;
  /** The same, with renamed things under their new paths. */
  readonly placement: Placement;
  /** What was made for it and still exists, wherever that is now. Resets can make several. */
  readonly clones: readonly Entity[];
  /** Whether a placement of the new files continues it. */
  taken: boolean;
}

/** Where everything was placed before the merge. It must be made before any `HOME` changes. */
export class OldSlots {
  readonly #clones = new Map<number, Entity[]>();
  readonly #homes = new Map<Entity, readonly [number, string]>();
  readonly #slots = new Map<Entity, Map<string, OldSlot>>();

  constructor(
    private readonly world: World,
    private readonly former: ReadonlyMap<Entity, Blueprint>,
    private readonly renames: Renames,
  ) {
    for (const entity of world.entities()) {
      const home = entity.get(HOME);
      if (!home) continue;
      this.#homes.set(entity, home);
      append(this.#clones, home[0], entity);
    }
  }

  of(holder: Entity): OldSlot[] {
    return [...this.#byName(holder).values()];
  }

  /** The slot that a clone was made for, unless its holder is gone. */
  slotOf(clone: Entity): OldSlot | undefined {
    const home = this.#homes.get(clone);
    const holder = home && this.world.entity(home[0]);
    return holder && this.#byName(holder).get(home[1]);
  }

  /** How many holders lie between it and the room that it was placed in. */
  depthOf(entity: Entity): number {
    const slot = this.slotOf(entity);
    return slot ? 1 + this.depthOf(slot.holder) : 0;
  }

  #byName(holder: Entity): Map<string, OldSlot> {
    let slots = this.#slots.get(holder);
    if (slots) return slots;
    slots = new Map();
    this.#slots.set(holder, slots);
    const contents = startingContents(
      this.former.get(holder) ?? holder.blueprint,
      this.slotOf(holder)?.written,
    );
    const bySlot = new Map<string | undefined, Entity[]>();
    for (const clone of this.#clones.get(holder.id) ?? []) append(bySlot, this.#homes.get(clone)?.[1], clone);
    for (const [name, written] of slotsOf(contents)) {
      const clones = bySlot.get(name) ?? [];
      slots.set(name, { holder, written, placement: translate(written, this.renames), clones, taken: false });
    }
    return slots;
  }
}

/** Pairs each new placement with an old one of the same thing: one written alike if there is one, or else the next. */
export function pairUp(old: readonly OldSlot[], placements: readonly Placement[]): (OldSlot | undefined)[] {
  const pairs = new Array<OldSlot | undefined>(placements.length).fill(undefined);
  // Of slots written alike, one whose clone is gone is the first to be dropped.
  const filledFirst = old.toSorted((a, b) => Number(!a.clones.length) - Number(!b.clones.length));
  const passes: [readonly OldSlot[], (placement: Placement) => string][] = [
    [filledFirst, JSON.stringify],
    [old, (placement) => placement.thing],
  ];
  for (const [slots, keyOf] of passes) {
    const waiting = new Map<string, OldSlot[]>();
    for (const slot of slots.toReversed()) if (!slot.taken) append(waiting, keyOf(slot.placement), slot);
    placements.forEach((placement, index) => {
      const slot = pairs[index] ?? waiting.get(keyOf(placement))?.pop();
      if (slot) slot.taken = true;
      pairs[index] = slot;
    });
  }
  return pairs;
}
