import { areaOf, type Blueprint, type Definitions, type Placement } from "./blueprint.js";
import { type Budget, budgetSays, isUntrusted, OverBudget, requireBudget } from "./budgets.js";
import { startingContents } from "./stock.js";
import type { World } from "./world.js";

/** Making things is counted as work, so that a command that makes thousands waits in the slow lane. */
const WORK_PER_THING = 150;

/** The rooms, doors and clones that were made from an area's blueprints, wherever they now are. */
export const THINGS: Budget = {
  name: "things",
  unit: budgetSays.things,
  limit: ({ limits }) => limits.areaThings,
  used: (world, area) => world.census.of(area),
};

/** Whether an area's budget of things has room for one more of each of these, with all that they start with. */
export function hasRoomForThings(world: World, area: string, blueprints: readonly Blueprint[]): boolean {
  if (!isUntrusted(world, area)) return true;
  let count = 0;
  const add = (blueprint: Blueprint | undefined, placement?: Placement): void => {
    if (!blueprint || ++count > THINGS.limit(world)) return;
    for (const inner of startingContents(blueprint, placement)) add(world.blueprint(inner.thing), inner);
  };
  for (const blueprint of blueprints) add(blueprint);
  try {
    requireBudget(world, THINGS, area, count);
    return true;
  } catch (error) {
    if (error instanceof OverBudget) return false;
    throw error;
  }
}

/** Counts each area's entities, and stops an untrusted area at its budget before the next one is made. */
export class Census {
  readonly #counts = new Map<string, number>();
  /** The areas of which nothing is dormant any more, and whose counts are therefore whole. */
  readonly #loaded = new Set<string>();
  /** The definitions with which the running turn began. There are none while the world is being started. */
  turnBeganWith: Definitions | undefined;

  constructor(private readonly world: World) {}

  of(area: string): number {
    if (!this.#loaded.has(area)) this.world.index.loadMadeFrom(area);
    this.#loaded.add(area);
    return this.#counts.get(area) ?? 0;
  }

  count({ path }: Blueprint, change: 1 | -1): void {
    const area = areaOf(path);
    this.#counts.set(area, (this.#counts.get(area) ?? 0) + change);
  }

  /** A start, a reload and a builder's command are never refused, so that one full area cannot block them for all. */
  requireRoomFor({ path }: Blueprint): void {
    const { world, turnBeganWith } = this;
    const { cause } = world;
    const area = areaOf(path);
    if (!turnBeganWith || !isUntrusted(world, area)) return;
    if (cause.by === "staff" && cause.who.isBuilder) return;
    if (cause.by === "engine" && world.definitions !== turnBeganWith) return;
    requireBudget(world, THINGS, area, 1);
    world.work.spend(WORK_PER_THING);
  }
}
