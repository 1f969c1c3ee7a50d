import { defineModule, PLAYER_DATA } from "../../../sdk.js";
import { addChannel, channelLines, channelVerbs, speakOnChannel } from "./commands.js";

/** Talk that reaches every player who listens. */
export const channelsFeature = defineModule({
  name: "channels",
  actions: [speakOnChannel],
  verbs: channelVerbs,
  setup(api) {
    api.add(PLAYER_DATA, channelLines);
    addChannel(api, { name: "chat", aliases: ["gossip", "ooc"], summary: "Talk to everyone." });
    addChannel(api, { name: "newbie", summary: "Ask for help, or give it." });
    addChannel(api, {
      name: "builders",
      summary: "Talk to the other builders.",
      role: "builder",
      forAuthors: true,
    });
  },
});

export { addChannel, type Channel, hasLeftChannel, setLeftChannel, speakOnChannel } from "./commands.js";
