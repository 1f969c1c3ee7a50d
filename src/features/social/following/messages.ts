import { defineMessages, defineRefusals } from "../../../sdk.js";

export const says = defineMessages("following", {
  followed: "{actor} {start|starts} following {target}.",
  unfollowed: "{actor} {stop|stops} following {target}.",
  trailed: "{actor} follow {leader}.",
  leftBehind: "{The actor} {actor: is|are} left behind.",
});

export const refuse = defineRefusals("following", {
  notFollowing: "You are not following anyone.",
});
