import type { Entity } from "./entity.js";
import { savedField } from "./fields.js";

/** Names rather than characters, so that a guest who comes back is still ignored. */
export const IGNORED = savedField<readonly string[]>("ignored");

export const ignores = (listener: Entity, name: string): boolean =>
  listener.get(IGNORED)?.includes(name) ?? false;
