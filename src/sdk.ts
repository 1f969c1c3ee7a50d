// All that a feature may import of the kernel. `ospec-mud/unstable` exports it, so a world's module can do the same.
// To share another name, add it to the file in `sdk/` for the layer that declares it.

export * from "./sdk/actions.js";
export * from "./sdk/areas.js";
export * from "./sdk/commands.js";
export * from "./sdk/engine.js";
export * from "./sdk/ospec.js";
export * from "./sdk/parser.js";
export * from "./sdk/queries.js";
export * from "./sdk/text.js";
export * from "./sdk/validation.js";
export * from "./sdk/world.js";
