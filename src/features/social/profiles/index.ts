import {
  defineModule,
  INTERPRETERS,
  ignores,
  loggedIn,
  loggedOut,
  PLAYER_DATA,
  SECTIONS,
  styled,
} from "../../../sdk.js";
import { TEXT_SAVERS } from "../../basics/editor/index.js";
import { told, WHO_PARTS } from "../talk/index.js";
import {
  afk,
  awayLine,
  describeMe,
  descriptionSaver,
  exportVerb,
  returning,
  title,
  wipe,
} from "./commands.js";
import { finger, noteLeaving } from "./finger.js";
import { friend, friendNames, tellFriends, unfriend } from "./friends.js";
import { says } from "./messages.js";
import { pronounsKey, pronounsVerb } from "./pronouns.js";
import { AWAY, shownDescription, shownTitle } from "./state.js";

/** Being someone: what players say of themselves, and how they keep up with each other. */
export const profilesFeature = defineModule({
  name: "profiles",
  requires: ["editor", "talk"],
  components: [pronounsKey],
  verbs: [describeMe, title, pronounsVerb, afk, finger, friend, unfriend, wipe, exportVerb],
  setup(api) {
    // Before aliases and scripts, which would take the line.
    api.add(INTERPRETERS, returning, 100);
    api.add(TEXT_SAVERS, descriptionSaver);
    api.add(PLAYER_DATA, friendNames);
    api.add(WHO_PARTS, {
      name: "profiles",
      title: shownTitle,
      note: (player) => (player.get(AWAY) === undefined ? undefined : says.awayNote()),
    });
    api.add(SECTIONS, {
      of: "thing",
      name: "title",
      render: ({ subject }, usual) => `${usual() ?? ""}${shownTitle(subject) ?? ""}`,
    });
    api.add(SECTIONS, {
      of: "thing",
      name: "description",
      render: ({ subject, viewer }, usual) =>
        (subject.isPlayer && !ignores(viewer.who, subject.name) ? shownDescription(subject) : undefined) ??
        usual(),
    });
    api.add(SECTIONS, { of: "thing", name: "afk", order: 52, render: ({ subject }) => awayLine(subject) });
    api.on(told, (ctx, { actor, target }) => {
      const line = target && awayLine(target);
      if (line) ctx.as(actor).tell(styled("hint", line));
    });
    api.on(loggedIn, (ctx, { actor }) => tellFriends(ctx, actor, actor.outermost, "connected"));
    api.on(loggedOut, (ctx, { actor, room }) => {
      noteLeaving(ctx, { actor });
      tellFriends(ctx, actor, room.outermost, "left");
    });
  },
});

export { DESCRIPTION, LAST_SEEN, TITLE } from "./state.js";
