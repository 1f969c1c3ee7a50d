import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("prompts", {
  meaning: "%{letter} is {means}",
  current: 'Your prompt is "{prompt}". In a new one, {meanings}.',
  set: "Your prompt is set.",
  context: "your context",
  room: "the room",
});

export const refuse = defineRefusals("prompts", {
  promptLength: "A prompt can have at most {limit} characters.",
});
