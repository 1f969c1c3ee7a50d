import { defineRefusals } from "../../../sdk.js";

export const refuse = defineRefusals("terrain", {
  needsWings: "You would have to fly to go there.",
  needsBoat: "You need a boat to go there.",
  exhausted: "You are too exhausted. Rest a while.",
  noFooting: "There is nothing to stand on here.",
});
