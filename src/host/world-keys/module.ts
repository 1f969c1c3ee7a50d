import { defineModule } from "../../commands/module.js";
import { greeting } from "../../engine/login/greeting.js";
import { addLabels } from "../../engine/page.js";
import { PAGE_LABELS } from "../../engine/page-labels.js";
import { page } from "./page.js";
import { without } from "./without.js";

/** The keys by which a world chooses its features and its look. */
export const worldKeysModule = defineModule({
  name: "world-keys",
  components: [without, greeting, page],
  setup: (api) => addLabels(api, PAGE_LABELS),
});
