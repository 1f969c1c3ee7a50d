import { AREA_KEYS } from "../areas/key-values.js";
import { KERNEL_PROPERTIES } from "../ospec/kernel-properties.js";
import { NAME_SOURCES, PROPERTIES } from "../ospec/properties.js";
import { close, open } from "./closures.js";
import { ROOM_SECTIONS } from "./describe/rooms.js";
import { SECTIONS } from "./describe/sections.js";
import { THING_SECTIONS } from "./describe/things.js";
import { ospecTopics } from "./help/ospec.js";
import { TOPICS } from "./help/pages.js";
import { defineModule } from "./module.js";
import { JOURNEY_ACTIONS, walk } from "./travel.js";
import { closeVerb } from "./verbs/close.js";
import { context } from "./verbs/context.js";
import { drop, dropVerb } from "./verbs/drop.js";
import { expand } from "./verbs/expand.js";
import { getVerb, take } from "./verbs/get.js";
import { give, giveVerb } from "./verbs/give.js";
import { goto } from "./verbs/goto.js";
import { help } from "./verbs/help.js";
import { inventory } from "./verbs/inventory.js";
import { lockVerb, unlockVerb } from "./verbs/lock.js";
import { look, lookVerb } from "./verbs/look.js";
import { openVerb } from "./verbs/open.js";
import { put, putVerb } from "./verbs/put.js";
import { quit } from "./verbs/quit.js";
import { say, sayVerb } from "./verbs/say.js";
import { settings } from "./verbs/settings.js";
import { back, walkVerb } from "./verbs/walk.js";

const SAVING_HELP =
  "There is no need to save: whatever you have been told has happened is kept already. Only a guest, or a throw-away world, keeps nothing.";

export const coreModule = defineModule({
  name: "core",
  setup(api) {
    api.action(...JOURNEY_ACTIONS, look, take, drop, open, close, put, give, say, walk);
    api.verb(
      lookVerb,
      inventory,
      context,
      walkVerb,
      back,
      getVerb,
      putVerb,
      dropVerb,
      giveVerb,
      openVerb,
      closeVerb,
      lockVerb,
      unlockVerb,
      sayVerb,
      help,
      quit,
      settings,
      goto,
      expand,
    );
    // Below every module, so that any of them can replace one.
    for (const section of [...ROOM_SECTIONS, ...THING_SECTIONS]) api.add(SECTIONS, section, -Infinity);
    for (const property of KERNEL_PROPERTIES) api.add(PROPERTIES, property, -Infinity);
    api.add(NAME_SOURCES, AREA_KEYS);
    for (const topic of ospecTopics(api.world)) api.add(TOPICS, topic);
    api.add(TOPICS, { name: "saving", aliases: ["save"], text: SAVING_HELP });
  },
});
