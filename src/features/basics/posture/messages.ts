import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("posture", {
  notSeat: "{The thing} is not something to sit on.",
  notOnTheFloor: "{The thing} would have to be put down first.",
  sat: "{actor} {sit|sits} down{where: on= on {the thing}|at= at {the thing}|}.",
  stood: "{actor} {stand|stands} up.",
  sitting: "{isSelf? You are|{The subject} is} sitting{where: on= on {the seat}|at= at {the seat}|}.",
});

export const refuse = defineRefusals("posture", {
  alreadySitting: "You are already sitting there.",
  standing: "You are already standing.",
  satOn: "Someone is sitting on {the thing}.",
});
