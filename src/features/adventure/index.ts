// The features of this group, a line each.

export * from "./combat/index.js";
export * from "./effects/index.js";
export * from "./instances/index.js";
export * from "./magic/index.js";
export * from "./money/index.js";
export * from "./quests/index.js";
export * from "./resets/index.js";
export * from "./shops/index.js";
export * from "./stealth/index.js";
export * from "./stranding/index.js";
export * from "./terrain/index.js";
export * from "./trade/index.js";
export * from "./vehicles/index.js";
export * from "./vitals/index.js";
export * from "./weather/index.js";
