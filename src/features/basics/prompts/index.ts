import { defineModule, PROMPTS } from "../../../sdk.js";
import { ownPrompt, PLAIN_CODES, PROMPT_CODES, prompt } from "./prompt.js";

/** A prompt of the player's own making. */
export const promptsFeature = defineModule({
  name: "prompts",
  verbs: [prompt],
  setup(api) {
    api.add(PROMPTS, ownPrompt);
    for (const code of PLAIN_CODES) api.add(PROMPT_CODES, code);
  },
});

export { PROMPT_CODES, type PromptCode, promptShows } from "./prompt.js";
