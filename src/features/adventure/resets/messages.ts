import { defineRefusals } from "../../../sdk.js";

export const refuse = defineRefusals("resets", {
  oneEach: "{isYou? You already have|{holder} already has} {thing}, and one is enough.",
  takeWhole: "Pick up {the outer} first.",
  hadOne: "You have had {thing} already, and this one is for someone else.",
  forPlayers: "Only a player can take {the thing}.",
});
