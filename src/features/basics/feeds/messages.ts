import { defineMessages } from "../../../sdk.js";

export const says = defineMessages("feeds", {
  someone: "someone",
  unseenRoom: "Somewhere unseen",
  door: "{door} ({isClosed? closed|open})",
});
