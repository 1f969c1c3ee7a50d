export { checkConduct } from "./conduct/check.js";
export { readConduct } from "./conduct/read.js";
export { roomConduct, thingConduct } from "./conduct/schema.js";
