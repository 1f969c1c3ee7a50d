export * from "./host/unstable-api.js";
