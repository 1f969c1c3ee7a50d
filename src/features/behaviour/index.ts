// The features of this group, a line each.

export * from "./active-areas/index.js";
export * from "./characters/index.js";
export * from "./conversations/index.js";
export * from "./gauges/index.js";
export * from "./questions/index.js";
export * from "./rules/index.js";
