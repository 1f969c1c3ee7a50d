import { defineMessages } from "../../../sdk.js";

export const says = defineMessages("circle", {
  ranOut: "You are {condition: hunger=hungry|thirst=thirsty|sober again}.",
});
