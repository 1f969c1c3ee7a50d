import { authored, defineCommand, refusal } from "../../../sdk.js";
import { gameHour, hasClock, isNight, skyIn, spellHour } from "./clock.js";
import { exposureOf } from "./sky.js";

export const time = defineCommand({
  verb: "time",
  summary: "Learn the hour of the world's own day.",
  group: "Looking",
  local: true,
  isOffered: hasClock,
  perform: (turn) =>
    turn.tell(`It is ${spellHour(gameHour(turn.world))}, and ${isNight(turn.world) ? "night" : "day"}.`),
});

export const weather = defineCommand({
  verb: "weather",
  summary: "Look at the sky.",
  group: "Looking",
  local: true,
  isOffered: hasClock,
  perform: (turn) =>
    exposureOf(turn.actor.outermost)
      ? turn.tell(authored(skyIn(turn.world).text))
      : refusal("indoors", "You cannot tell the weather from here."),
});
