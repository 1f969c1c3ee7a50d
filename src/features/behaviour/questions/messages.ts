import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("questions", {
  title: "A New Character",
  introduction: "Before you begin, the world would like to know who you are.",
  choice: "  {number}. {text}",
  howToChoose: "{@hint Type a number, or the words. Enter alone means {usual}.}",
  howToWrite: "{@hint Type your answer. Enter alone means {usual}.}",
  toVisit: "to look around as a guest, after making your character",
});

export const refuse = defineRefusals("questions", {
  notAnAnswer: "That is not one of the answers.",
  answerTooLong: "An answer can have at most {limit} characters.",
  questionsFirst: "First answer the question, or type `quit`.",
  noGuestsToAsk: "This world takes no guests.",
});
