import {
  type ActorEvent,
  CHOSEN_PRONOUNS,
  cleanLines,
  defineCommand,
  type Entity,
  exportPlayer,
  type Field,
  fold,
  type Interpreter,
  isInvisible,
  isRefusal,
  listed,
  narrated,
  notify,
  notOfHigherRole,
  type Outcome,
  optional,
  playerNamed,
  pronounsOf,
  type Refusal,
  speechRefusal,
  type Turn,
  type TurnContext,
  text,
  USUAL_PRONOUNS,
  verbatim,
  word,
} from "../../../sdk.js";
import { openEditor, type TextSaver } from "../../basics/editor/index.js";
import { refuse, says } from "./messages.js";
import {
  AWAY,
  DESCRIPTION,
  MAX_AWAY,
  MAX_DESCRIPTION,
  MAX_TITLE,
  shownTitle,
  TITLE,
  tooLong,
} from "./state.js";

function describeSelf(turn: Turn, words: string): Outcome {
  const { actor, world } = turn;
  const text = /^(?:clear|none)$/i.test(words) ? "" : words.replace(/\n{3,}/g, "\n\n");
  const refused = text
    ? (speechRefusal(actor) ?? tooLong("description", text, MAX_DESCRIPTION) ?? tooManyLines(text))
    : undefined;
  if (refused) return refused;
  world.set(actor, DESCRIPTION, text || undefined);
  return turn.tell(text ? says.descriptionSet() : says.descriptionCleared());
}

const MAX_LINES = 20;

const tooManyLines = (text: string): Refusal | undefined =>
  text.split("\n").length > MAX_LINES
    ? refuse.tooLong({ what: "description", limit: MAX_LINES, inLines: true })
    : undefined;

export const descriptionSaver: TextSaver = { name: "description", save: describeSelf };

export const describeMe = defineCommand({
  verb: "describe me",
  summary: "Write what others see when they look at you.",
  help: `With no text it opens the editor, and "describe me clear" takes it away. The limit is ${MAX_DESCRIPTION} characters in ${MAX_LINES} lines.`,
  group: "You",
  args: { words: optional(text()) },
  natural: [
    "describe me|myself|self as|= {words}",
    "describe me|myself|self",
    "describe me|myself|self {words}",
  ],
  unix: [],
  perform(turn, { words }) {
    if (words !== undefined) return describeSelf(turn, words);
    const { actor } = turn;
    const request = {
      subject: says.descriptionSubject(),
      text: actor.get(DESCRIPTION),
      limit: MAX_DESCRIPTION,
      saver: descriptionSaver,
      about: undefined,
    };
    return speechRefusal(actor) ?? openEditor(turn, request);
  },
});

export const title = defineCommand({
  verb: "title",
  summary: 'Choose the words that follow your name: "title the Wanderer".',
  help: `They show in "who", in "finger" and when someone looks at you. "title clear" takes them away. The limit is ${MAX_TITLE} characters, with no brackets.`,
  group: "You",
  yields: true,
  args: { words: optional(text()) },
  perform(turn, { words }) {
    const { actor, world } = turn;
    const isClearing = /^(?:clear|none)$/i.test(words ?? "");
    if (words !== undefined && !isClearing) {
      // `who` gives a role in brackets.
      const brackets = /[\p{Ps}\p{Pe}]/u.test(words) ? refuse.brackets() : undefined;
      const refused = speechRefusal(actor) ?? tooLong("title", words, MAX_TITLE) ?? brackets;
      if (refused) return refused;
    }
    if (words !== undefined) world.set(actor, TITLE, isClearing ? undefined : words);
    const shown = shownTitle(actor);
    return turn.tell(shown ? says.title({ player: actor, title: shown }) : says.noTitle());
  },
});

const wentAway = narrated<ActorEvent>("afk", says.wentAway);
const cameBack = narrated<ActorEvent>("back", says.cameBack);

export const afk = defineCommand({
  verb: "afk",
  summary: "Say that you are away from your keyboard, until your next command.",
  help: `Whoever tells you something reads your message, of up to ${MAX_AWAY} characters: "afk making tea".`,
  group: "You",
  yields: true,
  unrepeatable: true,
  args: { words: optional(text()) },
  perform(turn, { words = "" }) {
    const { actor, world } = turn;
    if (/^off$/i.test(words) || (!words && actor.get(AWAY) !== undefined))
      return actor.get(AWAY) === undefined ? refuse.notAway() : comeBack(turn, actor);
    const refused = words ? (speechRefusal(actor) ?? tooLong("afk", words, MAX_AWAY)) : undefined;
    if (refused) return refused;
    world.set(actor, AWAY, words);
    return turn.emit(wentAway, { actor, quietly: isInvisible(actor) || speechRefusal(actor) !== undefined });
  },
});

function comeBack(ctx: TurnContext, actor: Entity): void {
  ctx.world.set(actor, AWAY, undefined);
  ctx.emit(cameBack, { actor, quietly: isInvisible(actor) || speechRefusal(actor) !== undefined });
}

/** It sees only lines that are typed, so being led, or forced, brings no one back. */
export const returning: Interpreter = {
  name: "afk",
  seesControls: true,
  concerns: (actor, line) => actor.get(AWAY) !== undefined && !/^\s*afk\b/i.test(line),
  interpret(turn) {
    comeBack(turn, turn.actor);
    return "ignored";
  },
};

export function awayLine(player: Entity): string | undefined {
  const message = player.get(AWAY);
  if (message === undefined) return undefined;
  return says.away({ player, message });
}

const PARTS: Readonly<Record<string, Field<unknown>>> = {
  description: DESCRIPTION,
  title: TITLE,
  pronouns: CHOSEN_PRONOUNS,
  afk: AWAY,
};

export const wipe = defineCommand({
  verb: "wipe",
  summary: "Clear what a player has written about themselves, or one part of it.",
  help: `Try "wipe bob" or "wipe bob title". The parts are ${listed(Object.keys(PARTS))}.`,
  group: "Staff",
  role: "builder",
  yields: true,
  args: { name: word(), part: optional(word()) },
  perform(turn, { name, part }) {
    const player = playerNamed(turn.actor, name, notOfHigherRole);
    if (isRefusal(player)) return player;
    const named = Object.entries(PARTS).filter(([each]) => part === undefined || each === fold(part));
    if (!named.length) return refuse.noPart({ parts: Object.keys(PARTS) });
    // The usual pronouns can offend no one, and stay unless they are named.
    const isKept = (key: string): boolean =>
      !part &&
      key === "pronouns" &&
      USUAL_PRONOUNS.some((usual) => usual.join() === pronounsOf(player).join());
    const written = named.filter(([key, field]) => player.get(field) && !isKept(key));
    if (!written.length) return refuse.nothingWritten({ player });
    for (const [, field] of written) turn.world.set(player, field, undefined);
    const parts = written.map(([key]) => says.part({ part: key }));
    notify(turn, player, says.wiped({ parts }));
    return turn.tell(says.wipe({ player, parts }));
  },
});

export const exportVerb = defineCommand({
  verb: "export",
  summary: "Show all that this world keeps about you, as JSON that you can copy.",
  help: "It leaves out the hash of your password, and the flags and secrets that would spoil puzzles. The operator can give you those flags and secrets too.",
  group: "You",
  yields: true,
  natural: ["export me|myself", "export my data"],
  perform: (turn) => turn.tell(verbatim(cleanLines(exportPlayer(turn.world, turn.actor.name, false)))),
});
