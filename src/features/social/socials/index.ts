import { existsSync } from "node:fs";
import { join } from "node:path";
import { IMPORT_MAPPINGS } from "../../../import-kit/index.js";
import { DIALECTS, defineModule, type ModuleApi, SERVER, VERBS } from "../../../sdk.js";
import { SHIPPED_SOCIALS, socialsIn } from "./commands.js";
import { socialTable } from "./components.js";
import { socialsMapping } from "./import.js";
import { gesture, listSocials, writtenSocials } from "./written.js";

/** Where a world keeps socials of its own. */
const OWN_FILE = "socials.json";

/** A social never displaces a real verb, and a world's own displace the shipped ones. */
function addSocials(api: ModuleApi, file: string | undefined): void {
  for (const social of SHIPPED_SOCIALS) api.add(VERBS, social, -2);
  try {
    if (file && existsSync(file)) for (const social of socialsIn(file)) api.add(VERBS, social, -1);
  } catch (error) {
    api.log.warn("areas", `${file} was left out: ${(error as Error).message}`);
  }
}

/** Ready-made gestures, such as `wave`. */
export const socialsFeature = defineModule({
  name: "socials",
  requires: ["ruleset"],
  worksWithout: ["ruleset"],
  files: [OWN_FILE],
  components: [socialTable.component],
  actions: [gesture],
  verbs: [listSocials],
  setup(api) {
    api.add(DIALECTS, writtenSocials, -1);
    api.add(IMPORT_MAPPINGS, socialsMapping);
    const areas = api.world.registry(SERVER).all()[0]?.areas;
    addSocials(api, areas && join(areas, OWN_FILE));
  },
});

export { gesture } from "./written.js";
