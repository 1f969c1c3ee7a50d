import { defineModule, looked, PLAYER_DATA, SECTIONS } from "../../../sdk.js";
import { TEXT_SAVERS } from "../../basics/editor/index.js";
import { addDeed } from "../../behaviour/rules/index.js";
import { roleRefusal } from "./checks.js";
import { listing, noteNotices, noticeSaver, post, readNotice, readNotices, unpost } from "./commands.js";
import { notices } from "./components.js";
import { ownNotices } from "./state.js";

/** Notice boards. */
export const noticesFeature = defineModule({
  name: "notices",
  requires: ["editor", "rules"],
  setup(api) {
    api.component(notices);
    api.on(looked, (_, { actor, thing }) => notices.of(thing) && noteNotices(actor, thing));
    api.verb(readNotices, readNotice, post, unpost);
    api.add(TEXT_SAVERS, noticeSaver);
    api.add(PLAYER_DATA, ownNotices);
    api.add(SECTIONS, {
      of: "thing",
      name: "notices",
      order: 42,
      render: ({ subject, viewer: { who } }) =>
        notices.of(subject) && (roleRefusal(who, subject, "read")?.message ?? listing(who, subject)),
    });
    addDeed(api, "post");
  },
});
