// Where one command of a line ends. Splitting comes before any $ is filled in, so no argument can add a command.

import {
  type Command,
  type Entity,
  findExit,
  fold,
  fullDirection,
  grammarOf,
  isLiteralText,
  mayUse,
  type Refusal,
} from "../../../sdk.js";
import { afterBrace, unclosedBrace } from "./checks.js";
import { type Macro, macroNamed } from "./macros.js";
import { needsOf } from "./variables.js";

export interface Cut {
  readonly first: string;
  readonly rest: string;
}

/** Verbs whose text is itself commands. */
const SCRIPTING = new Set(["alias", "script", "repeat", "for", "if"]);

export const firstWord = (text: string): string => fold(/^\s*([^\s;]*)/.exec(text)?.[1] ?? "");

export const commandsOf = (actor: Entity, text: string): readonly Command[] =>
  grammarOf(actor.world).parse(text).commands;

/** Whether a word does something without any alias: it starts a command, or names a way out. */
export const hasMeaning = (actor: Entity, word: string): boolean =>
  commandsOf(actor, word).length > 0 || (fullDirection(word) ?? findExit(actor, word)) !== undefined;

/**
 * The commands that may read what follows this text as words of their own. There are none where its likeliest reading
 * is complete without any, as `mail delete 2` is. A reading that names things may yet give way to another.
 */
function readersOf(actor: Entity, text: string): readonly Command[] {
  const { readings, commands } = grammarOf(actor.world).parse(text);
  const [first] = readings;
  const isOpen = (name: string): boolean => /^(?:text|ospec)$/.test(first?.command.args?.[name]?.kind ?? "");
  // A space before the `;` makes it the start of the words, as in `mail bob ;)`.
  const isComplete = first && !/\s$/.test(text) && !Object.keys(first.args).some(isOpen);
  return isComplete ? commands.filter(({ secret }) => secret) : commands;
}

const takesText = (actor: Entity, command: Command): boolean =>
  mayUse(actor, command) && Object.values(command.args ?? {}).some(isLiteralText);

/** Whether a line may hold a password: some word of it is a secret verb, and it is not merely being said. */
export function holdsSecret(actor: Entity, line: string): boolean {
  const leads = [...grammarOf(actor.world).leads()].filter(([, all]) => all.some(({ secret }) => secret));
  const words = new Set(line.toLowerCase().split(/[\s;{}"=]+/));
  if (!leads.some(([lead]) => words.has(lead))) return false;
  const commands = macroNamed(actor, firstWord(line)) ? [] : commandsOf(actor, line);
  const isSpeech = (command: Command): boolean =>
    !command.secret && takesText(actor, command) && !SCRIPTING.has(command.verb);
  return !commands.length || !commands.every(isSpeech);
}

/** The first line of a script, and the others with the line break before them. */
export function cutLine(text: string): Cut {
  const at = text.indexOf("\n");
  return at < 0 ? { first: text, rest: "" } : { first: text.slice(0, at), rest: text.slice(at) };
}

/** Escapes and quoted text are matched only to be passed over. */
const DIVIDERS = /\\.|"(?:[^"\\]|\\.)*"?|(?<semicolon>;)|(?<then>(?:, ?| )(?:and )?then )/gi;

/** Reads one player's lines, remembering which of their aliases pass words on to be said. */
export class Splitter {
  readonly #speaking = new Map<Macro, boolean>();

  constructor(private readonly actor: Entity) {}

  /** The first command, and what follows its `;` or `then`. What is said, and a password, run to the end of the line. */
  cut(text: string): Cut {
    const line = cutLine(text);
    const at = this.#dividerIn(line.first);
    if (!at) return line;
    const first = text.slice(0, at.index);
    // `mail; look` has said nothing yet, but `say ;)` has.
    const isBareVerb = at[0] === ";" && /^[\p{L}\d_-]+$/u.test(first);
    return !isBareVerb && this.#isLiteral(first, readersOf)
      ? line
      : { first: first.trimEnd(), rest: text.slice(at.index + at[0].length) };
  }

  /** Only the first `then` is weighed, since each costs a parse of the line. */
  #dividerIn(line: string): RegExpExecArray | undefined {
    let mayBeThen = true;
    for (const found of line.matchAll(DIVIDERS)) {
      if (found.groups?.semicolon) return found;
      if (!found.groups?.then || !mayBeThen) continue;
      if (this.#dividesAt(found)) return found;
      mayBeThen = false;
    }
    return undefined;
  }

  /** A `then` divides only where a command follows it, and never within a name or a title. */
  #dividesAt({ 0: then, index, input }: RegExpExecArray): boolean {
    const { actor } = this;
    const rest = input.slice(index + then.length);
    const word = firstWord(rest);
    const takesWords = ({ args = {} }: Command): boolean =>
      Object.values(args).some(({ kind }) => kind === "text");
    const { readings, commands } = grammarOf(actor.world).parse(input.slice(0, index));
    if ((readings[0] ? [readings[0].command] : commands).some(takesWords)) return false;
    return (
      macroNamed(actor, word) !== undefined || hasMeaning(actor, word) || commandsOf(actor, rest).length > 0
    );
  }

  #isLiteral(command: string, candidates = commandsOf): boolean {
    const macro = macroNamed(this.actor, firstWord(command));
    if (macro && this.#speaks(macro)) return true;
    const commands = candidates(this.actor, command);
    return commands.some((each) => each.secret || takesText(this.actor, each));
  }

  #speaks(macro: Macro): boolean {
    const known = this.#speaking.get(macro);
    if (known !== undefined) return known;
    this.#speaking.set(macro, false);
    const { isOpenEnded } = needsOf(macro.lines);
    // Roughly where commands may start, which is enough to find a verb that speaks.
    const pieces = macro.lines.flatMap((line) =>
      line.split(/[;{]|: |\bdo |\bthen |^repeat \S+ (?:times )?/i),
    );
    const speaks = isOpenEnded && pieces.some((piece) => this.#says(piece));
    this.#speaking.set(macro, speaks);
    return speaks;
  }

  #says(piece: string): boolean {
    return !SCRIPTING.has(firstWord(piece)) && this.#isLiteral(piece.trim());
  }
}

/** For text that starts with a brace: what the braces hold, and what follows them, which is another command or else `sequel`. */
export function cutBlock(text: string, sequel?: RegExp): Cut | Refusal {
  let depth = 0;
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "\\") at++;
    else if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) {
      const rest = text.slice(at + 1);
      return /^[^\S\n]*[^\s;#]/.test(rest) && !sequel?.test(rest)
        ? afterBrace()
        : { first: text.slice(1, at).trim(), rest };
    }
  }
  return unclosedBrace();
}
