export * from "./host/public-api.js";
