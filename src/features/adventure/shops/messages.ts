import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("shops", {
  bought: "{actor} {buy|buys} {things} from {target} for {sum}.",
  sold: "{actor} {sell|sells} {things} to {target} for {sum}.",
  ware: "#{number} {name}, {sum}{left?  ({left} left)}{description? . {description}}",
  noShopKept: "{The thing} keeps no shop.",
  display: "the wares",
  forSale: "It is for sale at {sum}.",
  sells: "{The keeper} sells:",
  soldOut: "{The keeper} has nothing for sale.",
  wareLabel: "{Name}, {sum}",
  valued: "{The keeper} would pay {sum} for {the thing}.",
  hours: "from {opens} to {closes}",
});

export const refuse = defineRefusals("shops", {
  notWanted: "{The keeper} will give you nothing for {the thing}.",
  shopTooPoor: "{The keeper} will not buy {the thing} just now. Try again later.",
  notEmpty: "Empty {the thing} first.",
  tooFewWares: "{The keeper} has only {count} of those.",
  noShop: "There is no shop here.",
  shopClosed: "{The keeper} trades only {times}, and it is {hour}.",
  keeper: "{The thing} has a shop to keep, and will have none of that.",
  otherPrice: "That costs {sum} here, so nothing was bought.",
  notStocked: 'There is no "{name}" for sale here. Try "list".',
  badCount: "You can buy from 1 to {most} of a thing at once.",
  whichWare: "That could be {or choices}. Buy it by its number.",
  onePet: "Pets are sold one at a time.",
});
