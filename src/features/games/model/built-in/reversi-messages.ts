import { defineGameMessages } from "../game-messages.js";

export const says = defineGameMessages("reversi", {
  flipping: "flipping {count: one disc|{count} discs}",
  title: "Reversi",
  noMove: "having no move",
  trapsNothing: "A disc on {cell} would trap nothing.",
  tied: "at {count} discs each",
  won: "by {most} discs to {least}",
  status: "Discs: X has {x} and O has {o}.",
});
