import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("rules", {
  replied: '{actor} says to {target}, "{speech}"',
  world: "the world",
  flags: "Flags of {whose}{area?  in {area}}:",
  noFlags: "No flag is set for {whose}{area?  in {area}}.",
  revealed: "Revealed:",
  value: '"{name}" of {whose} is {value}.',
  couldNot: '{path} could not "{command}": {reason}',
});

export const refuse = defineRefusals("rules", {
  badFlag: '"{text}" is not the name of a flag, which is one word such as met-keeper.',
  noFlag: 'The flag "{name}" is not set for {whose}.',
  noSubject: 'There is no player or thing "{text}". The world\'s own flags are under "world".',
  notANumber: '"{name}" of {whose} is a number.',
  notSet: '"{name}" of {whose} cannot be set to {value}, and stays {before}.',
});
