// The names that the package promises, by topic. To add one, put it in its topic's file and run `npm run api`.

export * from "./actions.js";
export * from "./adventure.js";
export * from "./checks.js";
export * from "./display.js";
export * from "./events.js";
export * from "./games.js";
export * from "./modules.js";
export * from "./ospec.js";
export * from "./roles.js";
export * from "./rules.js";
export * from "./state.js";
export * from "./text.js";
export * from "./verbs.js";
