import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("vehicles", {
  goesAlong: "goes along in {vehicle}",
  steered: "{actor} {take|takes} {the vehicle} {way}.",
  byExit: "by the {exit}",
  aboardNow: "You are {isOn? on|in} {isNamed? {the thing}|it}{names? , with {names}}.",
  riders: "{Names} {count: is|are} {isOn? on|in} {isNamed? {the thing}|it}.",
  load: "{isOn? On|In} it you see {things}.{thing:}",
  shutIn: "You are shut inside {the vehicle}, and cannot see out.",
  boarded: "{actor} {get|gets} {how: onto=onto|into} {the thing}.",
  disembarked: "{actor} {get|gets} {how: off=off|out of} {the thing}.",
});

export const refuse = defineRefusals("vehicles", {
  notAboard: "You are not {thing? {isOn? on|in} {the thing}|in or on anything}.",
  aboard: "You would have to get {isOn? off|out of} {the thing} first.",
  noSeat: "There is no room for you {isOn? on|in} {the thing}.",
  notEnterable: "{The thing} {thing: is|are} not something to get into.",
  alreadyAboard: "You are already {isOn? on|in} {the thing}.",
  notOnTheFloor: "{The thing} would have to be put down first.",
  occupied: "{The thing} {thing: is|are} too heavy, with someone {isOn? on|in} it.",
  noWayForVehicle: "You can't go that way {isOn? on|in} {the vehicle}.",
  passengerBarred: "You can't go that way with {the barred} aboard.",
});
