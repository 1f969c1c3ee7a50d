// Every group of built-in features. The engine sets up the modules among their exports.

export * from "./adventure/index.js";
export * from "./basics/index.js";
export * from "./behaviour/index.js";
export * from "./diku/index.js";
export * from "./games/index.js";
export * from "./social/index.js";
export * from "./staff/index.js";
