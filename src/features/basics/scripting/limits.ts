import { defineLimit } from "../../../sdk.js";

/** How many commands one typed line may run. */
export const STEP_LIMIT = defineLimit("scriptSteps", 1000);

/** How many aliases and scripts a player may keep. */
export const ALIAS_LIMIT = defineLimit("aliases", 200);
