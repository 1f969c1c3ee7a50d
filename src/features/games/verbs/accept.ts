import { controlVerb } from "../control.js";

export const accept = controlVerb("accept", {
  summary: "Agree to an invitation, a draw or an undo.",
  natural: ["accept draw|undo|invitation"],
});
