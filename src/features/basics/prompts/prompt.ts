import {
  contextOf,
  defineCommand,
  type Entity,
  extensionPoint,
  isBlind,
  listed,
  nameText,
  optional,
  type PromptSource,
  refusal,
  savedField,
} from "../../../sdk.js";

const LONGEST_PROMPT = 120;
const PATTERN = savedField<string>("prompt");
const CODE = /%(.)/g;

/** What `%` and one letter stand for in a prompt. It only reads. */
export interface PromptCode {
  readonly letter: string;
  /** Such as "your level". */
  readonly means: string;
  /** How `prompt all` writes it, if it does. */
  readonly inAll?: string;
  /** Nothing, where it does not apply. */
  value(who: Entity): string | number | undefined;
}

export const PROMPT_CODES = extensionPoint<PromptCode>("prompt-codes", ({ letter }) => letter);

export const PLAIN_CODES: readonly PromptCode[] = [
  { letter: "c", means: "your context", value: contextOf },
  { letter: "r", means: "the room", value: (who) => (isBlind(who) ? "?" : who.outermost.name) },
];

export const promptShows = (who: Entity, letter: string): boolean =>
  who.get(PATTERN)?.includes(`%${letter}`) ?? false;

export const ownPrompt: PromptSource = {
  name: "own-prompt",
  prompt: (who) =>
    who
      .get(PATTERN)
      ?.replace(CODE, (written, letter: string) =>
        letter === "%" ? "%" : String(who.world.registry(PROMPT_CODES).get(letter)?.value(who) ?? written),
      ),
};

function patternFor(typed: string, codes: readonly PromptCode[]): string | undefined {
  if (/^(?:default|reset)$/i.test(typed)) return undefined;
  if (/^(?:all|on)$/i.test(typed))
    return `${[...codes.flatMap(({ inAll }) => inAll ?? []), "%c"].join(" ")}> `;
  // Clients and transcripts know a prompt by its ending.
  return `${typed
    .replace(/^"(.*)"$/, "$1")
    .trimEnd()
    .replace(/^(?:off|none)$|>$/i, "")}> `;
}

export const prompt = defineCommand({
  verb: "prompt",
  summary: "Show or change your prompt.",
  help: 'In "prompt %r %c", %r is the room and %c your context. Alone, it lists every code. "prompt all" is a ready-made one, "prompt off" leaves a bare >, and "prompt default" goes back.',
  group: "You",
  local: true,
  yields: true,
  args: { pattern: optional(nameText()) },
  perform(turn, { pattern }) {
    const { actor, world } = turn;
    const codes = world
      .registry(PROMPT_CODES)
      .all()
      .filter((code) => code.value(actor) !== undefined);
    if (pattern === undefined) {
      const meanings = listed(codes.map(({ letter, means }) => `%${letter} is ${means}`));
      return turn.tell(
        `Your prompt is "${(actor.get(PATTERN) ?? "%c>").trim()}". In a new one, ${meanings}.`,
      );
    }
    if (pattern.length > LONGEST_PROMPT)
      return refusal("prompt-length", `A prompt can have at most ${LONGEST_PROMPT} characters.`);
    world.set(actor, PATTERN, patternFor(pattern, codes));
    return turn.tell("Your prompt is set.");
  },
});
