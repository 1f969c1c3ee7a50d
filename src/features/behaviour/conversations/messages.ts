import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("conversations", {
  choice: "  {number}. {choice}",
  chosen: "{@hint ({choice})}",
  howToAnswer: "{@hint Type a number, or the words.}",
});

export const refuse = defineRefusals("conversations", {
  noConversation: "No one is waiting for your answer.",
  choiceGone: "That choice is no longer on offer. Type `answer` for those that are.",
  noSuchChoice: "That is not one of the choices. Type `answer` to see them again.",
  whichChoice: "That could be {or numbers}. Type the number.",
});
