import { controlVerb } from "../control.js";

export const draw = controlVerb("draw", {
  summary: "Offer your opponent a draw.",
  help: "The offer stands until they answer it, or until the next move.",
  natural: ["offer draw", "offer a draw"],
});
