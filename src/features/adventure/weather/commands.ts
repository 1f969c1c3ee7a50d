import { authored, defineCommand } from "../../../sdk.js";
import { gameHour, hasClock, isNight, skyIn, spellHour } from "./clock.js";
import { refuse, says } from "./messages.js";
import { exposureOf } from "./sky.js";

export const time = defineCommand({
  verb: "time",
  summary: "Learn the hour of the world's own day.",
  group: "Looking",
  local: true,
  isOffered: hasClock,
  perform: (turn) =>
    turn.tell(says.time({ hour: spellHour(gameHour(turn.world)), isNight: isNight(turn.world) })),
});

export const weather = defineCommand({
  verb: "weather",
  summary: "Look at the sky.",
  group: "Looking",
  local: true,
  isOffered: hasClock,
  perform: (turn) =>
    exposureOf(turn.actor.outermost) ? turn.tell(authored(skyIn(turn.world).text)) : refuse.indoors(),
});
