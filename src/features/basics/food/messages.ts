import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("food", {
  notEdible: "{The thing} is not something to eat.",
  notDrinkable: "{The thing} is not something to drink.",
  ate: "{actor} {eat|eats} {thing}.",
  drank: "{actor} {drink|drinks} {thing}.",
  drankFrom: "{actor} {drink|drinks} from {the thing}.",
  filled: "{actor} {fill|fills} {the thing} with {liquid} from {the source}.",
  emptied: "{actor} {empty|empties} {the thing}.",
  endless: "It is full of {liquid}.",
  holds: "It holds {count} {count: drink|drinks} of {liquid}.",
  empty: "It is empty.",
  water: "water",
});

export const refuse = defineRefusals("food", {
  notVessel: "{The thing} cannot hold a drink.",
  dry: "{The thing} {thing: is|are} empty.",
  full: "{The thing} {thing: is|are} full.",
  sameVessel: "{The thing} cannot be filled from itself.",
  mixed: "{The thing} has {liquid} in it. Pour that out first.",
  noSource: "There is nothing here to fill {the subject} from.",
});
