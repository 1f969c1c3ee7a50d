import { defineLimit } from "../../../sdk.js";

/** How many commands one typed line may run. */
export const STEP_LIMIT = defineLimit(
  "scriptSteps",
  1000,
  "Steps that one typed line may run. The script then stops.",
);

/** How many aliases and scripts a player may keep. */
export const ALIAS_LIMIT = defineLimit("aliases", 200, "A player's aliases and scripts. More are refused.");
