import { controlVerb } from "../control.js";

export const decline = controlVerb("decline", {
  summary: "Turn down an invitation, a draw or an undo.",
  natural: ["decline draw|undo|invitation"],
});
