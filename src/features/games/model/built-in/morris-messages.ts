import { defineGameMessages } from "../game-messages.js";

export const says = defineGameMessages("morris", {
  moving: "move a man",
  flying: "fly a man to any empty point",
  closing: "closing {mill}",
  nameBoth: "Name one of your men and where it goes: `play c:0:0 to c:3:0`.",
  noMan: "You have no man on {cell}.",
  noLine: "No line leads straight from {from} to {to}.",
  title: "Nine Men's Morris",
  placing: "place a man",
  capturing: "capture a man",
  safe: "The man on {cell} is safe in its mill while another is not in one.",
  captureFirst: "First name one {mark} man to capture.",
  twoMen: "as {mark} has only two men",
  stuck: "as {mark} cannot move",
  quiet: "after {count} moves without a capture",
  status: "Men to place: X has {x} and O has {o}.",
});
