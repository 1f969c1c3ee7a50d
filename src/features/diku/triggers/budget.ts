// What scripts may do in one turn. A script that a player or a timer sets off shares one budget with all that it sets off.

import type { Entity, World } from "../../../sdk.js";
import { ScriptError } from "./language/words.js";
import type { Run } from "./run.js";

const MAX_DEPTH = 10;
const MAX_WORK = 3_000_000;
const MAX_LOADS = 500;

interface Budget {
  readonly start: number;
  /** The scripts that are running, outermost first. */
  readonly stack: Run[];
  loads: number;
  /** Why all of them must stop. */
  spent?: string;
}

const BUDGETS = new WeakMap<World, Budget>();

export const isRunning = (owner: Entity, key: string): boolean =>
  BUDGETS.get(owner.world)?.stack.some((run) => run.owner === owner && run.frame.trigger.key === key) ??
  false;

/** The work is not charged to the player whose command set the script off. */
export function withBudget(run: Run, work: () => void): void {
  const { world } = run;
  const budget = BUDGETS.get(world) ?? { start: world.work.total, stack: [], loads: 0 };
  BUDGETS.set(world, budget);
  budget.stack.push(run);
  try {
    world.work.excusing(work);
  } finally {
    budget.stack.pop();
    if (!budget.stack.length) BUDGETS.delete(world);
  }
}

/** Throws once the budget is spent. */
export function charge({ world }: Run, work: number, loads = 0): void {
  const budget = BUDGETS.get(world) as Budget;
  world.work.spend(work);
  budget.loads += loads;
  if (budget.stack.length > MAX_DEPTH)
    budget.spent ??= `Triggers have set each other off more than ${MAX_DEPTH} deep.`;
  if (budget.loads > MAX_LOADS) budget.spent ??= `More than ${MAX_LOADS} things have been loaded at once.`;
  if (world.work.total - budget.start > MAX_WORK) budget.spent ??= "That is too much work for one turn.";
  if (budget.spent) throw new ScriptError(budget.spent);
}
