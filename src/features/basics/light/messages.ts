import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("light", {
  kindled: "{actor} {light|lights} {the thing}.",
  extinguished: "{actor} {put|puts} out {the thing}.",
  wentOut: "{The thing} flickers and goes out.",
  fellDark: "It is now too dark to see.",
  tooDark: "It is too dark to see.",
  state: "It is {state: lit=lit|spent=burnt out|not lit}.{thing:}",
  note: "lit{thing:}",
});

export const refuse = defineRefusals("light", {
  notLamp: "{The thing} {thing: is|are} not something that gives light.",
  alreadyLit: "{The thing} {thing: is|are} already lit.",
  burntOut: "{The thing} {thing: is|are} burnt out.",
  alwaysLit: "{The thing} cannot be put out.",
  notLit: "{The thing} {thing: is|are} not lit.",
});
