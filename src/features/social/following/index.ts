import { defineModule } from "../../../sdk.js";
import { addFollowing } from "./commands.js";

/** Walking wherever someone else does. */
export const followingFeature = defineModule({
  name: "following",
  requires: ["exploration"],
  setup(api) {
    addFollowing(api);
  },
});
export { follow, unfollow } from "./commands.js";
export { followersOf, leaderOf, ledFrom, markLed, retinueOf, setLeader } from "./state.js";
