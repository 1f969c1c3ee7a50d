import { defineModule, PLAYER_DATA } from "../../../sdk.js";
import { emote } from "./emote.js";
import { ignore, ignoredNames, ignoring, unignore } from "./ignore.js";
import { keepMissedTells } from "./missed.js";
import { reply, tell } from "./tell.js";
import { whisper } from "./whisper.js";
import { who } from "./who.js";

/** Speaking to one player, and choosing not to listen. */
export const talkFeature = defineModule({
  name: "talk",
  setup(api) {
    api.verb(tell, reply, whisper, emote, who, ignore, unignore);
    keepMissedTells(api);
    api.guard(ignoring);
    api.add(PLAYER_DATA, ignoredNames);
  },
});

export { emoted } from "./emote.js";
export { told } from "./tell.js";
export { whispered } from "./whisper.js";
export { WHO_PARTS } from "./who.js";
