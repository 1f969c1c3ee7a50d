import type { Blueprint, Placement } from "../../world/blueprint.js";
import { DEFAULT_LIMITS } from "../../world/limits.js";
import type { Sliced } from "../../world/slices.js";
import { type Draft, keyOf, locationOf } from "../draft.js";
import type { Linked, LinkedArea } from "../link.js";
import type { Problem } from "../problems.js";
import { MAX_CLONES } from "../read-parts.js";

/** What a list of placements comes to, at every depth. */
interface Load {
  weight: number;
  clones: number;
  depth: number;
}

/** How many things the rooms of each area start with. */
export type CloneCounts = ReadonlyMap<LinkedArea, number>;

const EMPTY: Readonly<Load> = { weight: 0, clones: 0, depth: 0 };
const MAX_DEPTH = DEFAULT_LIMITS.containerDepth;

const COUNTS = new WeakMap<readonly Placement[], Map<Placement, number>>();

/** `count` repeats one object and `extends` shares one list, so each need be gone through only once. */
function countsIn(placements: readonly Placement[]): Iterable<[Placement, number]> {
  if (placements.length < 20) return placements.map((placement) => [placement, 1]);
  let counts = COUNTS.get(placements);
  if (!counts) {
    counts = new Map();
    for (const placement of placements) counts.set(placement, (counts.get(placement) ?? 0) + 1);
    COUNTS.set(placements, counts);
  }
  return counts;
}

/** Finds things that hold themselves, more than fits, or anything at all when they are no container. */
class ContentsCheck {
  readonly #loads = new Map<string, Readonly<Load>>();
  readonly #open: string[] = [];
  readonly #said = new Set<string>();

  constructor(
    private readonly world: Linked,
    private readonly problems: Problem[],
  ) {}

  /** Goes through the areas whose counts are not `known`, and stops at the limit. */
  *run(known: CloneCounts): Sliced<CloneCounts> {
    const counts = new Map<LinkedArea, number>();
    let clones = 0;
    for (const area of this.world.byArea.values()) {
      const before = clones;
      clones += known.get(area) ?? 0;
      for (const blueprint of known.has(area) ? [] : area.blueprints) {
        const load = this.#loadOf(blueprint);
        if (blueprint.kind === "room") clones += load.clones;
        if (Math.max(clones, load.clones) <= MAX_CLONES) continue;
        this.#report(blueprint, `This makes more than ${MAX_CLONES} things, which is the limit.`);
        return counts;
      }
      counts.set(area, clones - before);
      yield;
    }
    return counts;
  }

  #loadOf(blueprint: Blueprint): Readonly<Load> {
    if (!blueprint.contents) return EMPTY;
    const known = this.#loads.get(blueprint.path);
    if (known) return known;
    const start = this.#open.indexOf(blueprint.path);
    if (start >= 0) {
      const loop = [...this.#open.slice(start), blueprint.path].map(keyOf).join(" holds ");
      this.#report(blueprint, `"${keyOf(blueprint.path)}" contains itself: ${loop}.`);
      return EMPTY;
    }
    if (this.#open.length > MAX_DEPTH) return { ...EMPTY, depth: 1 };
    this.#open.push(blueprint.path);
    const load = this.#sum(blueprint.contents, blueprint);
    this.#open.pop();
    this.#loads.set(blueprint.path, load);
    this.#checkHolder(blueprint, load.weight, blueprint);
    if (load.depth > MAX_DEPTH && !this.#open.length)
      this.#report(blueprint, `Things are nested more than ${MAX_DEPTH} deep here, which is the limit.`);
    return load;
  }

  /** `owner` is the blueprint in whose text the placements are written. */
  #sum(placements: readonly Placement[], owner: Blueprint): Load {
    const total = { ...EMPTY };
    for (const [placement, count] of countsIn(placements)) {
      const each = this.#weigh(placement, owner);
      total.weight += each.weight * count;
      total.clones += each.clones * count;
      total.depth = Math.max(total.depth, each.depth);
    }
    return total;
  }

  #weigh(placement: Placement, owner: Blueprint): Readonly<Load> {
    const thing = this.world.blueprints.get(placement.thing);
    if (thing?.kind !== "thing") return EMPTY;
    const own = this.#loadOf(thing);
    const added = placement.contents ? this.#sum(placement.contents, owner) : EMPTY;
    if (placement.contents) this.#checkHolder(thing, own.weight + added.weight, owner);
    return {
      weight: (thing.weight ?? 1) + own.weight + added.weight,
      clones: 1 + own.clones + added.clones,
      depth: 1 + Math.max(own.depth, added.depth),
    };
  }

  #checkHolder(holder: Blueprint, load: number, owner: Blueprint): void {
    const key = keyOf(holder.path);
    const space = holder.container ?? holder.surface;
    const weight = Math.round(load * 1e6) / 1e6;
    if (!space && holder.kind === "thing" && !holder.living)
      this.#report(owner, `"${key}" has contents but is not a container. Give it "container: true".`);
    else if (space?.capacity !== undefined && weight > space.capacity)
      this.#report(
        owner,
        `"${key}" is overfull: it holds a weight of ${weight}, but its capacity is ${space.capacity}.`,
      );
  }

  #report(owner: Blueprint, message: string): void {
    if (this.#said.has(owner.path + message)) return;
    this.#said.add(owner.path + message);
    this.problems.push(locationOf(this.world.drafts.get(owner.path) as Draft, "contents").error(message));
  }
}

/** `known` has the areas that were without fault, and hold nothing that has changed since. */
export function* checkContents(world: Linked, known: CloneCounts, problems: Problem[]): Sliced<CloneCounts> {
  if (known.size) {
    const faults: Problem[] = [];
    const counts = yield* new ContentsCheck(world, faults).run(known);
    const total = [...counts.values()].reduce((sum, count) => sum + count, 0);
    if (!faults.length && total <= MAX_CLONES) return counts;
  }
  // Where a loop or an excess is reported depends on where the walk began, so a fault is looked for from the top.
  return yield* new ContentsCheck(world, problems).run(new Map());
}
