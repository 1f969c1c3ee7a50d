// The features of this group, a line each.

export * from "./admin/index.js";
export * from "./authors/index.js";
export * from "./building/index.js";
export * from "./history/index.js";
export * from "./reports/index.js";
export * from "./web-building/index.js";
