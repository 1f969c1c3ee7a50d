import type { Action } from "./conduct.js";
import { savedTable } from "./fields.js";

/** Actions that a rule left for later. */
export interface Wait {
  readonly due: number;
  /** How many waits led to it. */
  readonly link: number;
  readonly actions: readonly Action[];
  readonly ids: { readonly [Role in "owner" | "room" | "player" | "thing" | "other"]?: number };
  readonly words?: string;
}

export const WAITS = savedTable<Wait>("waits");
