// The labels of this feature's panel. The page bundles this file, so it imports nothing.
export const LABELS = { group: "gauges-panel", texts: { title: "Gauges" } };
