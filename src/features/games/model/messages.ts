import { defineMessages } from "../../../sdk.js";

export const says = defineMessages("games", {
  noMoveLeft: "as no move is left",
  offer: "{kind: draw=the draw|the undo}",
  byAgreement: "by agreement",
  byDeclining: "as {name} declined",
  byResigning: "as {name} resigned",
  onTime: "on time",
  computer: "the computer",
  numberedComputer: "Computer {number}",
  card: "{rank: 2=two|3=three|4=four|5=five|6=six|7=seven|8=eight|9=nine|10=ten|j=jack|q=queen|k=king|ace} of {suit}",
  suit: "{suit: clubs=clubs|diamonds=diamonds|spades=spades|hearts}",
  theCard: "the {card}",
});
