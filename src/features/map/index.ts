import { defineModule, FEEDS } from "../../sdk.js";
import { map } from "./commands.js";
import { mapFeed } from "./feed.js";

/** A drawing of the rooms nearby. */
export const mapFeature = defineModule({
  name: "map",
  setup(api) {
    api.add(FEEDS, mapFeed);
    api.verb(map);
  },
});
