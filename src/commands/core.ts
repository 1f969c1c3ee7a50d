import { ROOM_SECTIONS } from "./describe/rooms.js";
import { SECTIONS } from "./describe/sections.js";
import { THING_SECTIONS } from "./describe/things.js";
import { TOPICS } from "./help/pages.js";
import { defineModule } from "./module.js";
import { close } from "./verbs/close.js";
import { context } from "./verbs/context.js";
import { drop } from "./verbs/drop.js";
import { expand } from "./verbs/expand.js";
import { get } from "./verbs/get.js";
import { give } from "./verbs/give.js";
import { goto } from "./verbs/goto.js";
import { help } from "./verbs/help.js";
import { inventory } from "./verbs/inventory.js";
import { lock } from "./verbs/lock.js";
import { look } from "./verbs/look.js";
import { open } from "./verbs/open.js";
import { put } from "./verbs/put.js";
import { quit } from "./verbs/quit.js";
import { say } from "./verbs/say.js";
import { settings } from "./verbs/settings.js";
import { unlock } from "./verbs/unlock.js";
import { back, walk } from "./verbs/walk.js";

const OSPEC_HELP = `An ospec names things. A plain name is one: "look apple".
A dot goes inside, or into a detail: "look bag.apple.sticker".
Start from "here" for the room, or "me" for what you carry: "drop me.bag.apple".
Commas and brackets name several: "get bag.(apple,pear)".
Pick one of many with "second plum", "plum 2" or "2.plum", and all of them with "all plum".
Your prompt shows your context, which is where names are looked for first. Looking at something moves the context there, and a name that is not found there is looked for further back. "look" alone resets it.`;

const SAVING_HELP =
  "There is no need to save: whatever you have been told has happened is kept already. Only a guest, or a throw-away world, keeps nothing.";

export const coreModule = defineModule({
  name: "core",
  setup(api) {
    api.verb(
      look,
      inventory,
      context,
      walk,
      back,
      get,
      put,
      drop,
      give,
      open,
      close,
      lock,
      unlock,
      say,
      help,
      quit,
      settings,
      goto,
      expand,
    );
    // Below every module, so that any of them can replace one.
    for (const section of [...ROOM_SECTIONS, ...THING_SECTIONS]) api.add(SECTIONS, section, -Infinity);
    api.add(TOPICS, { name: "ospec", text: OSPEC_HELP });
    api.add(TOPICS, { name: "saving", aliases: ["save"], text: SAVING_HELP });
  },
});
