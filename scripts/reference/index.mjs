// Makes the pages of docs/reference from the declarations. `npm run docs` writes them, through test/reference.test.ts.
import { idleEngine } from "../../src/host/engine.js";
import { speaking } from "../../src/text/language.js";
import { readApi, readDocComments } from "../api-report.mjs";
import { actionsPage } from "./actions.mjs";
import { apiPage } from "./api.mjs";
import { areaKeysPage } from "./area-keys.mjs";
import { flagsPage } from "./flags.mjs";
import { Keys } from "./keys.mjs";
import { limitsPage } from "./limits.mjs";
import { propertiesPage } from "./properties.mjs";
import { rulesPage } from "./rules.mjs";
import { verbsPage } from "./verbs.mjs";

/** The text of each page, by its file's name. */
export function referencePages() {
  const { world } = idleEngine();
  const keys = new Keys(world);
  const docs = readDocComments("src/unstable.ts");
  return speaking(world, () => ({
    "verbs.md": verbsPage(world),
    "area-keys.md": areaKeysPage(world, keys),
    "rules.md": rulesPage(world, keys, docs),
    "actions.md": actionsPage(world, docs),
    "properties.md": propertiesPage(world),
    "limits.md": limitsPage(),
    "flags.md": flagsPage(),
    "api.md": apiPage(readApi({ forManual: true })),
  }));
}
