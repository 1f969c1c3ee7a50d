import { FEATURES } from "../../src/host/features.js";
import { NOTHING_LEFT_OUT } from "../../src/world/left-out.js";

/** The built-in feature that added each name to an extension point, found by doing without each feature in turn. */
export function featuresOf(world, point) {
  const registry = world.registry(point);
  const names = registry.names();
  const features = new Map();
  for (const feature of FEATURES) {
    registry.leaveOut({ ...NOTHING_LEFT_OUT, features: new Set([feature.name]) });
    for (const name of names) if (!registry.get(name)) features.set(name, feature.name);
  }
  registry.leaveOut(NOTHING_LEFT_OUT);
  return features;
}
