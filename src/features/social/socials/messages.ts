import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("socials", {
  list: "Socials: {socials}.",
  summary: "{Verb}, by yourself or at someone here.",
});

export const refuse = defineRefusals("socials", {
  noOneNamed: "Say whom to {verb}.",
});
