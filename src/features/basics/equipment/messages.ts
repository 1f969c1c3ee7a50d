import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("equipment", {
  notWearable: "{The thing} is not something to wear.",
  notWieldable: "{The thing} is not something to wield.",
  wore: "{actor} {put|puts} on {thing}.",
  wielded: "{actor} {wield|wields} {thing}.",
  removed: "{actor} {stop|stops} using {thing}.",
  tookOff: "{actor} {take|takes} off {thing}.",
  held: "{actor} {hold|holds} {thing}.",
  using: "You are using:",
  usingNothing: "You are using nothing.",
  note: "{use: worn=worn|held=held|wielded}{thing:}",
  line: "{@thing {thing}}, {where}",
});

export const refuse = defineRefusals("equipment", {
  notInUse: "You are not wearing or wielding {the thing}.",
  alreadyInUse: "You are already {use: worn=wearing|wielding} {the thing}.",
  worn: "You are wearing {the thing}; remove it first.",
  slotFull: "You would have to remove {the rival} first.",
});
