import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("specials", {
  devoured: "{actor} {devour|devours} {the thing}.",
  fumbledPurse: "{actor} {fumble|fumbles} at the purse of {target}.",
  fumbledPurseToTarget: "You catch {actor} fumbling at your purse.",
  tended: "{actor} {murmur|murmurs} a few words over {target}.",
  petBought: "{The pet} will follow you, and take your orders.",
  corpseMoved: "Your corpse lies just short of where you died, in {room}.",
  dumped: "The heap swallows {the things}.",
  rewarded: "You are given {sum} for keeping the streets clean.",
});

export const refuse = defineRefusals("specials", {
  guarded: "{isUnseen? Someone|{The thing}} bars your way.{classes?  Only the {or classes} class may pass.}",
  daunted: "{The thing} is too strong to pick a fight with.",
  staffOnly: "Only immortals may go there.",
  onFootOnly: "That place is private, and can be reached only on foot.",
  beginnersOnly: "That place is only for those of level {level} and under.",
  needsEffect: "You would have to be {effect} to go there.",
  roomFull: "There is no room for you there just now.",
  hasPet: "You have {pet} already, and one pet is enough.",
});
