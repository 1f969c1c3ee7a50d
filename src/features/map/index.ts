import { defineModule } from "../../sdk.js";
import { map } from "./commands.js";

/** A drawing of the rooms nearby. */
export const mapFeature = defineModule({
  name: "map",
  setup(api) {
    api.verb(map);
  },
});
