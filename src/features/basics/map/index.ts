import { addLabels, defineModule, FEEDS, INTERPRETERS } from "../../../sdk.js";
import { map } from "./commands.js";
import { mapFeed } from "./feed.js";
import { LABELS } from "./labels.js";
import { journeys, knownJourneys, travelTo } from "./travel.js";

/** A drawing of the rooms nearby, and walking to those that are known. */
export const mapFeature = defineModule({
  name: "map",
  requires: ["exploration"],
  setup(api) {
    addLabels(api, LABELS);
    api.add(FEEDS, mapFeed);
    api.verb(map, travelTo);
    api.add(INTERPRETERS, knownJourneys, 1);
    api.add(INTERPRETERS, journeys, -2);
  },
});
