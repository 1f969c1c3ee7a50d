import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("effects", {
  effect: "You are {effect}{time? , for {time} more}.",
  invisibleNote: "invisible{thing:}",
  blind: "You are blind.",
  drained: "You are {effect}, and it hurts.",
});

export const refuse = defineRefusals("effects", {
  clings: "{The thing} {thing: is|are} cursed, and will not leave you.",
  enchantedSleep: "That sleep is too deep to break.",
});
