import { defineModule, type FlagValue, type World } from "../../../sdk.js";
import { DARKNESS } from "../../basics/light/index.js";
import { RULE_VALUES } from "../../behaviour/rules/index.js";
import { clockSettings, gameDay, gameHour, hasClock, isNight, skyIn } from "./clock.js";
import { time, weather } from "./commands.js";
import { announceSky, exposureOf } from "./sky.js";

/** The game clock, night and the weather. */
export const weatherFeature = defineModule({
  name: "weather",
  requires: ["light", "rules", "ruleset"],
  components: [clockSettings.component],
  verbs: [time, weather],
  setup(api) {
    api.add(DARKNESS, {
      name: "night",
      isNeeded: hasClock,
      isDark: (room) => exposureOf(room) === "outdoors" && isNight(room.world),
    });
    const values: Record<string, [summary: string, read: (world: World) => FlagValue]> = {
      hour: ["The hour of the game's day, as `world.hour`.", gameHour],
      day: ["The number of the game's day, as `world.day`.", gameDay],
      night: ["Whether it is night, as `world.night`.", (world) => isNight(world) || 0],
      weather: ["The name of the present weather, as `world.weather`.", (world) => skyIn(world).name],
    };
    for (const [name, [summary, read]] of Object.entries(values))
      api.add(RULE_VALUES, {
        name,
        summary,
        get: (holder) => (holder === api.world && hasClock(api.world) ? read(api.world) : undefined),
      });
    announceSky(api);
  },
});

export {
  clockSettings,
  gameDay,
  gameHour,
  hasClock,
  hourLength,
  isNight,
  shiftSky,
  skyIn,
  spellHour,
  untilHour,
} from "./clock.js";
export { EXPOSURES, exposureOf, hourStruck } from "./sky.js";
