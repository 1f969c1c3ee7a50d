import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("money", {
  amount: "{count} {name}",
  pile: "{count: a single {name}|a pile of {sum}}",
  pileWords: "pile, gold, money",
  pocketed: "You now have {sum}.",
  name: "{count: coin|coins}",
  deposited: "You deposit {sum}. Your balance is {balance}.",
  withdrew: "You withdraw {sum}. Your balance is {balance}.",
  balance: "The bank holds {sum} for you.",
  paid: "{actor} {give|gives} {sum} to {target}.",
  paidToTarget: "{actor} gives you {sum}.",
  droppedCoins: "{actor} {drop|drops} {sum}.",
  stowedCoins: "{actor} {put|puts} {sum} {where: on=on|in} {container}.",
  sharedCoins: "{actor} {split|splits} {sum} with the group.",
  share: "Your share is {sum}.",
  purse: "You have {sum}.",
  shortStart: "You start {sum} short, which an earlier guest from your address has spent.",
});

export const refuse = defineRefusals("money", {
  badAmount: "An amount of {money} is a whole number, from 1 to 999999999.",
  tooPoor:
    "{isYou? That takes {sum}, and you have {held? {held}|none}.|{The thing} does not have that many {money}.}",
  purseFull: "{isYou? You|{The thing}} cannot carry that many {money}.",
  noBank: "There is no bank here.",
  bankFull: "The bank can hold no more for you.",
  overdrawn: "You can withdraw at most {sum}.",
  noOneToShare: "No one else of your group is here.",
  unwanted: "{The thing} does not want your money.",
});
