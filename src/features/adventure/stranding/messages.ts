import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("stranding", {
  broughtBack: "With nothing left to carry you, you make your own slow way back to {room}.",
  stranded: 'You are stranded. Type "home" to get back to {room}.',
});

export const refuse = defineRefusals("stranding", {
  notStranded: "You are not stranded.",
  wouldTrap: "That would lock someone in.",
});
