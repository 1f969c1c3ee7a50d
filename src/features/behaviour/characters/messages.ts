import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("characters", {
  topics: "You could ask {the character} about {or topics}.",
  nothingToSay: "{The target} has nothing to say{topic?  about that}.",
  noInterest: "{The target} takes no interest.",
  asked: "{actor} {ask|asks} {target} about {topic}.",
  askedSomething: "{actor} {have|has} a word with {target}.",
  showed: "{actor} {show|shows} {thing} to {target}.",
});

export const refuse = defineRefusals("characters", {
  player: '{thing} is a player. Try "say" or "tell {name} ...".',
  noCharacter: "There is no one here to ask.",
  whichCharacter: "Say whom to ask, such as {the subject}.",
  unwantedGift: "{The other} does not want {the thing}.",
  noWay: "{The actor} has nowhere to go.",
});
