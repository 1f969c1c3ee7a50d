import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("effects", {
  effect: "You are {effect}{time? , for {time} more}.",
  blind: "You are blind.",
  drained: "You are {effect}, and it hurts.",
});

export const refuse = defineRefusals("effects", {
  enchantedSleep: "That sleep is too deep to break.",
});
