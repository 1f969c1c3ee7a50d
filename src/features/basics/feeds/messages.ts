import { defineMessages } from "../../../sdk.js";

export const says = defineMessages("feeds", {
  someone: "someone",
  unseenRoom: "Somewhere unseen",
  door: "{door} ({direction}, {isClosed? closed|open})",
  onSurface: "{name} (on {surface})",
});
