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
  savedField,
} from "../../../sdk.js";
import { refuse, says } from "./messages.js";

const LONGEST_PROMPT = 120;
const PATTERN = savedField<string>("prompt");
const CODE = /%(.)/g;

/** What `%` and one letter stand for in a prompt. It only reads. */
export interface PromptCode {
  readonly letter: string;
  /** Such as "your level". */
  readonly means: string | (() => string);
  /** How `prompt all` writes it, if it does. */
  readonly inAll?: string;
  /** Nothing, where it does not apply. */
  value(who: Entity): string | number | undefined;
}

export const PROMPT_CODES = extensionPoint<PromptCode>("prompt-codes", ({ letter }) => letter);

export const PLAIN_CODES: readonly PromptCode[] = [
  { letter: "c", means: says.context, value: contextOf },
  { letter: "r", means: says.room, value: (who) => (isBlind(who) ? "?" : who.outermost.name) },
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
      const meanings = listed(
        codes.map(({ letter, means }) =>
          says.meaning({ letter, means: typeof means === "string" ? means : means() }),
        ),
      );
      return turn.tell(says.current({ prompt: (actor.get(PATTERN) ?? "%c>").trim(), meanings }));
    }
    if (pattern.length > LONGEST_PROMPT) return refuse.promptLength({ limit: LONGEST_PROMPT });
    world.set(actor, PATTERN, patternFor(pattern, codes));
    return turn.tell(says.set());
  },
});
