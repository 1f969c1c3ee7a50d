import { addLabels, defineModule, PLAYER_DATA } from "../../../sdk.js";
import { emoteVerb } from "./emote.js";
import { ignore, ignoredNames, ignoring, unignore } from "./ignore.js";
import { LABELS } from "./labels.js";
import { keepMissedTells } from "./missed.js";
import { reply, tell, tellVerb } from "./tell.js";
import { whisper, whisperVerb } from "./whisper.js";
import { who } from "./who.js";

/** Speaking to one player, and choosing not to listen. */
export const talkFeature = defineModule({
  name: "talk",
  actions: [tell, whisper],
  verbs: [tellVerb, reply, whisperVerb, emoteVerb, who, ignore, unignore],
  setup(api) {
    addLabels(api, LABELS);
    keepMissedTells(api);
    api.guard(ignoring);
    api.add(PLAYER_DATA, ignoredNames);
  },
});

export { emote, emoted } from "./emote.js";
export { tell, told } from "./tell.js";
export { whisper, whispered } from "./whisper.js";
export { WHO_PARTS } from "./who.js";
