// What `import … from "ospec-mud/unstable"` gives: all that a built-in feature can use, with no promise that it stays.
// It includes the main entry, so that promising a name does not break the modules that already use it.
export * from "../features/index.js";
export * from "../sdk.js";
export * from "./public-api.js";
