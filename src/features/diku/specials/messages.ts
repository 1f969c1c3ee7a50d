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
  hasPet: "You have {pet} already, and one pet is enough.",
});
