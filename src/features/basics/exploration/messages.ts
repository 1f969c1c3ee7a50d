import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("exploration", {
  engine: "This world runs on ospec-mud.",
  searched: "{actor} {search|searches} {part? the {part}|{what? {what}|about}}.",
  nothingFound: "You find nothing new.",
  shouted: '{actor} {shout|shouts}, "{words}"',
  shoutedNearby: '{isPlayer? {actor}|Someone} shouts from nearby, "{words}"',
  nothingHappens: "Nothing happens.",
  detail: "the {detail}",
  exit: "{exit}: {room? {room}|somewhere you have not been}{door?  ({the door} is closed)}",
  nothingSmelt: "You smell nothing out of the ordinary.",
  nothingHeard: "You hear nothing out of the ordinary.",
});

export const refuse = defineRefusals("exploration", {
  noCommand: "There is no command to repeat yet.",
  noSlip: 'When a word is not understood, "oops" and the right word mends it. There is none to mend now.',
  noWayIn: 'You can\'t go into {name}. Try "exits".',
  notInside: 'You are in no "{name}". Try "go out".',
});
