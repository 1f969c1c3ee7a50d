import { defineModule } from "../module.js";
import { explain } from "./explain.js";
import { where } from "./where.js";
import { why } from "./why.js";

export const explainingModule = defineModule({
  name: "explaining",
  setup: (api) => api.verb(where, explain, why),
});
