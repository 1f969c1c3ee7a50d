import { defineGameMessages } from "../game-messages.js";

export const says = defineGameMessages("liars-dice", {
  face: "{count: {face: 1=one|2=two|3=three|4=four|5=five|six}|{face: 1=ones|2=twos|3=threes|4=fours|5=fives|sixes}}",
  bid: "{count} {face}",
  won: "with {count} {count: die|dice} left",
  status: "{bid? {player} {have|has} bid {bid}|No one has bid}, with {count} dice on the table.",
  call: "liar",
  cup: "{player} had {dice}",
  lifted: "The cups are lifted: {cups}.",
  counted:
    "That makes {found}, against a bid of {count}. {player} {lose|loses} a die, and {left? {have|has} {left} left|{are|is} out}.",
  rolled: "You roll {dice}.",
  title: "Liar's Dice",
  howToDoubt: "To doubt the bid, type `liar`.",
  noBid: "There is no bid to doubt yet.",
  howToBid: "A bid is a number of dice and a face: `bid 3 fours`.",
  wild: "Ones are wild, and cannot be bid.",
  badFace: "Bid on a face from two to six.",
  tooFew: "Bid at least one die.",
  tooMany: "There are only {count} dice on the table.",
  tooLow: "The bid is {bid}. Bid more dice, or as many of a higher face.",
});
