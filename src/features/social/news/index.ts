import { defineModule, loggedIn, PLAYER_DATA } from "../../../sdk.js";
import { TEXT_SAVERS } from "../../basics/editor/index.js";
import { bylines, greet, motd, news, newsSaver } from "./commands.js";
import { motdKey, newsKey } from "./components.js";

/** What admins have to tell everyone, including those who are away. */
export const newsFeature = defineModule({
  name: "news",
  requires: ["editor"],
  components: [motdKey, newsKey],
  verbs: [news, motd],
  setup(api) {
    api.add(TEXT_SAVERS, newsSaver);
    api.add(PLAYER_DATA, bylines);
    api.on(loggedIn, greet, 3);
  },
});
