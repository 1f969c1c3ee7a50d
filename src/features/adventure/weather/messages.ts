import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("weather", {
  hour: "{hour: 0=midnight|12=noon|{twelve} {isMorning? am|pm}}",
  clearSky: "The sky is clear.",
  time: "It is {hour}, and {isNight? night|day}.",
  sunrise: "The sun comes up.",
  sunset: "The sun goes down.",
});

export const refuse = defineRefusals("weather", {
  indoors: "You cannot tell the weather from here.",
});
