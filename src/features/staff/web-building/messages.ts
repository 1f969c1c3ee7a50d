import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("web-building", {
  saved: "You change {what}.",
  asText: "{file}, as text",
  neededElsewhere: "This would leave an error in another area. Ask a builder to look at it.",
});

export const refuse = defineRefusals("web-building", {
  notWritten: "{path} is not written in an area file.",
  overtaken: "Someone else has changed {what} meanwhile, so nothing was saved.",
});
