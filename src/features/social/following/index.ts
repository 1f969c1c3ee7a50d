import { defineModule } from "../../../sdk.js";
import { addDeed } from "../../behaviour/rules/index.js";
import { addFollowing } from "./commands.js";

/** Walking wherever someone else does. */
export const followingFeature = defineModule({
  name: "following",
  requires: ["rules"],
  setup(api) {
    addFollowing(api);
    addDeed(api, "follow");
  },
});
export { followersOf, leaderOf, ledFrom, markLed, retinueOf, setLeader } from "./state.js";
