import { reorder } from "./containment.js";
import type { Entity } from "./entity.js";

/** What a change obliges the store to write. */
export type Subject = Entity | { readonly table: string; readonly key: string } | "definitions";

export interface Step {
  /** Absent for a change that is never saved. */
  readonly subject?: Subject;
  /** The turn could do without this change. */
  readonly isOptional?: boolean;
  /** Takes the change back, and returns any holder whose contents are now out of order. */
  undo(): Entity | undefined;
}

/** The undo log of one turn. It is kept until the store confirms the turn. */
export class Transaction {
  readonly steps: Step[] = [];
  rollBacks = 0;

  constructor(readonly serial: number) {}

  get needsSaving(): boolean {
    return this.steps.some((step) => step.subject !== undefined);
  }

  /** Whether it must be refused if it cannot be saved. */
  get dependsOnSaving(): boolean {
    return this.steps.some((step) => step.subject !== undefined && !step.isOptional);
  }

  /** A point that `rollBack` can return to. */
  get mark(): number {
    return this.steps.length;
  }

  rollBack(mark = 0): void {
    if (mark >= this.steps.length) return;
    this.rollBacks++;
    const disturbed = new Set<Entity>();
    for (const step of this.steps.splice(mark).reverse()) {
      const holder = step.undo();
      if (holder) disturbed.add(holder);
    }
    for (const holder of disturbed) reorder(holder);
  }
}
