// The features of this group, a line each.

export * from "./editor/index.js";
export * from "./equipment/index.js";
export * from "./explain/index.js";
export * from "./exploration/index.js";
export * from "./fallbacks/index.js";
export * from "./feeds/index.js";
export * from "./food/index.js";
export * from "./light/index.js";
export * from "./map/index.js";
export * from "./posture/index.js";
export * from "./prompts/index.js";
export * from "./ruleset/index.js";
export * from "./scripting/index.js";
export * from "./secrets/index.js";
