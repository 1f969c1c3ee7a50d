import { controlVerb } from "../control.js";

export const resign = controlVerb("resign", {
  summary: "Give up your game, and free the board.",
  aliases: ["concede", "forfeit"],
  natural: ["give up"],
});
