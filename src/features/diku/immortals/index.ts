import { DIALECTS, defineModule, fold, INTERPRETERS, type Interpreter, LOGIN_CHECKS } from "../../../sdk.js";
import { NEW_KEYS } from "../../staff/building/index.js";
import { isDiku } from "../mortals/index.js";
import { doorVerbs, wizlockCheck } from "./door.js";
import { listVerbs } from "./lists.js";
import { refuse } from "./messages.js";
import { namingAPlayer, playerVerbs } from "./players.js";
import { banningASite, muteAgain } from "./sanctions.js";
import { toolVerbs } from "./tools.js";
import { freeVnum } from "./vnums.js";

/** Points an immortal's habit to what takes its place. */
const replacedTools: Interpreter = {
  name: "replaced-tools",
  stage: "unknown",
  isNeeded: isDiku,
  concerns: ({ isBuilder }) => isBuilder,
  interpret(_, line) {
    const [verb = ""] = fold(line).split(" ");
    if (/^(?:holylight|nohassle)$/.test(verb)) return refuse.alwaysSo();
    return /^(?:(?:[achmoqrstz]|trig|msg)edit|olc|saveall|buildwalk)$/.test(verb)
      ? refuse.noMenus()
      : "ignored";
  },
};

const USED =
  "admin building circle combat effects money mortals profiles resets ruleset shops triggers vitals".split(
    " ",
  );

/** The everyday tools of a Diku MUD's immortals, by vnum. */
export const immortalsFeature = defineModule({
  name: "immortals",
  requires: USED,
  worksWithout: USED,
  verbs: [...listVerbs, ...toolVerbs, ...playerVerbs, ...doorVerbs],
  setup(api) {
    api.add(INTERPRETERS, namingAPlayer);
    api.add(INTERPRETERS, banningASite);
    api.add(INTERPRETERS, muteAgain);
    api.add(INTERPRETERS, replacedTools, 1);
    api.add(LOGIN_CHECKS, wizlockCheck);
    api.add(DIALECTS, {
      name: "immortals",
      isNeeded: isDiku,
      synonyms: [
        { forms: ["teleport|trans ..."], means: "transfer ..." },
        { forms: ["mute ..."], means: "silence ..." },
        { forms: ["uptime"], means: "stats" },
      ],
    });
    api.add(NEW_KEYS, {
      name: "vnums",
      isNeeded: isDiku,
      keyFor(world, area, kind, words) {
        const vnum = freeVnum(world, area, kind);
        return vnum === undefined ? undefined : kind === "room" ? String(vnum) : `${words}-${vnum}`;
      },
    });
  },
});

export { rangeOfSite } from "./sanctions.js";
