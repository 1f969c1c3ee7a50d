import { type Placement, savedField } from "../../../sdk.js";

export type Use = "worn" | "wielded";

export const useIn = ({ worn, wielded }: Placement): Use | undefined =>
  worn ? "worn" : wielded ? "wielded" : undefined;

export const IN_USE = savedField<Use>("inUse", {
  clearedOnMove: true,
  placed: useIn,
  suits: ({ blueprint }, use) => Boolean(use === "worn" ? blueprint.wearable : blueprint.wieldable),
  safe: true,
});
