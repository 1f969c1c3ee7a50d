import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("map", {
  unexploredKey: "?  Not yet explored",
  known: "You know the way to {places}.",
  noneKnown: "You know the way to nowhere else yet.",
  setOff: "You make for {place}, by way of {through}{more? , then {more} more}.",
  thereAlready: "You are there already.",
  key: "{mark}  {room}{exits?  (also {exits})}",
  steps: "{earlier}, then {step}",
  route:
    "{steps? {room}: go {steps}|You are in {room}}.{unexplored?  Not yet explored from there: {unexplored}.}",
});

export const refuse = defineRefusals("map", {
  noRoute: 'You know no way from here to "{place}". Type "travel" for the places that you do.',
  routeLength: "A walk can have from 1 to {limit} steps.",
});
