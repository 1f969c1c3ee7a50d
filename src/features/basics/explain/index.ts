import { defineModule } from "../../../sdk.js";
import { explain } from "./explain.js";
import { where } from "./where.js";
import { why } from "./why.js";

/** Verbs that teach ospec and say why a command was refused. */
export const explainFeature = defineModule({
  name: "explain",
  verbs: [where, explain, why],
});
export { findAll } from "./find-all.js";
