// The features of this group, a line each.

export * from "./abilities/index.js";
export * from "./circle/index.js";
export * from "./houses/index.js";
export * from "./immortals/index.js";
export * from "./mortals/index.js";
export * from "./specials/index.js";
export * from "./triggers/index.js";
