import { DIALECTS, defineModule } from "../../../sdk.js";
import { compare } from "./compare.js";
import { count, HOW_MANY } from "./count.js";
import { explain } from "./explain.js";
import { where } from "./where.js";
import { why } from "./why.js";

/** Verbs that teach ospec, count and compare what it names, and say why a command was refused. */
export const explainFeature = defineModule({
  name: "explain",
  verbs: [where, explain, why, count, compare],
  setup: (api) => api.add(DIALECTS, { name: "how-many", synonyms: HOW_MANY }),
});
export { findAll } from "./find-all.js";
