import { defineModule, looked, PLAYER_DATA, SECTIONS } from "../../../sdk.js";
import { TEXT_SAVERS } from "../../basics/editor/index.js";
import { post, unpost } from "./actions.js";
import { roleRefusal } from "./checks.js";
import {
  listing,
  noteNotices,
  noticeSaver,
  postVerb,
  readNotice,
  readNotices,
  unpostVerb,
} from "./commands.js";
import { notices } from "./components.js";
import { ownNotices } from "./state.js";

/** Notice boards. */
export const noticesFeature = defineModule({
  name: "notices",
  requires: ["editor"],
  components: [notices],
  actions: [post, unpost],
  verbs: [readNotices, readNotice, postVerb, unpostVerb],
  setup(api) {
    api.on(looked, (_, { actor, thing }) => notices.of(thing) && noteNotices(actor, thing));
    api.add(TEXT_SAVERS, noticeSaver);
    api.add(PLAYER_DATA, ownNotices);
    api.add(SECTIONS, {
      of: "thing",
      name: "notices",
      order: 42,
      render: ({ subject, viewer: { who } }) =>
        notices.of(subject) && (roleRefusal(who, subject, "read")?.message ?? listing(who, subject)),
    });
  },
});

export { post, unpost } from "./actions.js";
export { postVerb, unpostVerb } from "./commands.js";
export { notices } from "./components.js";
export { pin } from "./state.js";
