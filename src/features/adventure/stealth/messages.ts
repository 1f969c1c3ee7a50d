import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("stealth", {
  sneakFailed: "You shuffle, and anyone could hear it.",
  hideFailed: "You find nowhere good to hide.",
  stole: "You slip {loot} away from {the target}.",
  caught: "{actor} {are|is} caught with a hand in the pocket of {target}.",
  caughtToTarget: "You catch {actor} with a hand in your pocket.",
  nothingToSteal: "Your fingers find no such thing to take.",
  picked: "{actor} {pick|picks} the lock of {the thing}.",
  lockHolds: "The lock holds.",
});

export const refuse = defineRefusals("stealth", {
  pickproof: "The lock of {the thing} is beyond picking.",
});
