import {
  contextOf,
  defineCommand,
  grammarOf,
  isBlind,
  nameText,
  optional,
  type PromptSource,
  refusal,
  savedField,
} from "../../sdk.js";

const LONGEST_PROMPT = 40;
const PROMPT = savedField<string>("plainPrompt");

export const ownPrompt: PromptSource = {
  name: "own-prompt",
  prompt(who) {
    const pattern = who.get(PROMPT);
    // Once a richer verb has taken this one's place, the pattern could never be changed.
    if (!pattern || !grammarOf(who.world).commands.includes(prompt)) return undefined;
    return pattern.replace(/%[cr%]/g, (code) => {
      if (code === "%r") return isBlind(who) ? "?" : who.outermost.name;
      return code === "%c" ? contextOf(who) : "%";
    });
  },
};

export const prompt = defineCommand({
  verb: "prompt",
  summary: "Show or change your prompt.",
  help: 'In "prompt %r %c", %r is the room and %c your context. "prompt off" leaves a bare >, and "prompt default" puts it back.',
  group: "You",
  local: true,
  yields: true,
  args: { pattern: optional(nameText()) },
  perform(turn, { pattern }) {
    const { actor, world } = turn;
    if (pattern !== undefined && pattern.length > LONGEST_PROMPT)
      return refusal("prompt-length", `A prompt can be ${LONGEST_PROMPT} characters long at most.`);
    // Clients and transcripts know a prompt by its ending.
    const chosen = pattern && `${pattern.replace(/^(?:off|none)$|>$/i, "")}> `;
    if (chosen) world.set(actor, PROMPT, /^(?:default|reset|on|all)> $/i.test(chosen) ? undefined : chosen);
    const now = (actor.get(PROMPT) ?? "%c>").trim();
    return turn.tell(
      `Your prompt is "${now}", where %c is your context and %r the room. Change it as in "prompt %r", or "prompt default".`,
    );
  },
});
