import { authored, defineCommand, defineModule, type FlagValue, refusal, type World } from "../../sdk.js";
import { DARKNESS } from "../light/index.js";
import { RULE_VALUES } from "../rules/index.js";
import { clockSettings, gameDay, gameHour, hasClock, isNight, skyIn } from "./clock.js";
import { announceSky, exposureOf } from "./news.js";

export const spellHour = (hour: number): string =>
  hour % 12 ? `${hour % 12} ${hour < 12 ? "am" : "pm"}` : hour === 12 ? "noon" : "midnight";

const time = defineCommand({
  verb: "time",
  summary: "Learn the hour of the world's own day.",
  group: "Looking",
  local: true,
  isOffered: hasClock,
  perform: (turn) =>
    turn.tell(`It is ${spellHour(gameHour(turn.world))}, and ${isNight(turn.world) ? "night" : "day"}.`),
});

const weather = defineCommand({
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

/** The game clock, night and the weather. */
export const weatherFeature = defineModule({
  name: "weather",
  requires: ["light", "rules", "ruleset"],
  setup(api) {
    api.component(clockSettings.component);
    api.verb(time, weather);
    api.add(DARKNESS, {
      name: "night",
      isNeeded: hasClock,
      isDark: (room) => exposureOf(room) === "outdoors" && isNight(room.world),
    });
    const values: Record<string, (world: World) => FlagValue> = {
      hour: gameHour,
      day: gameDay,
      night: (world) => isNight(world) || 0,
      weather: (world) => skyIn(world).name,
    };
    for (const [name, read] of Object.entries(values))
      api.add(RULE_VALUES, {
        name,
        get: (holder) => (holder === api.world && hasClock(api.world) ? read(api.world) : undefined),
      });
    announceSky(api);
  },
});

export { gameDay, gameHour, hasClock, hourLength, isNight, skyIn } from "./clock.js";
export { EXPOSURES, exposureOf, hourStruck } from "./news.js";
