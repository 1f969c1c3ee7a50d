import {
  addressOf,
  canSee,
  type Entity,
  eyesOf,
  gone,
  grammarOf,
  lineTooLong,
  type Match,
  type Refusal,
  tokenise,
} from "../../../sdk.js";

export interface Variables {
  /** What was typed after an alias. */
  readonly words?: string;
  /** The things that the loops round a command have come to. */
  readonly things?: ReadonlyMap<string, Match>;
}

export interface Needs {
  /** The fewest words that will do. */
  readonly count: number;
  readonly usesWords: boolean;
  /** Any number more will do too. */
  readonly isOpenEnded: boolean;
}

/** `$$`, `$*`, `$2`, `$2*` and `$name`. */
const VARIABLE = /\$(?:\$|\*|([1-9])(\*?)|(\p{L}[\p{L}\d_]*))/gu;

export function needsOf(lines: readonly string[]): Needs {
  let count = 0;
  let usesWords = false;
  let takesRest = false;
  for (const [whole, number, star] of lines.join("\n").matchAll(VARIABLE)) {
    count = Math.max(count, Number(number ?? 0));
    usesWords ||= whole === "$*" || number !== undefined;
    takesRest ||= whole === "$*" || star === "*";
  }
  return { count, usesWords, isOpenEnded: takesRest || !usesWords };
}

/** Whether this place in a command lies in its free text. */
function isSaid(actor: Entity, command: string, at: number): boolean {
  const [reading] = grammarOf(actor.world).parse(command).readings;
  const [name = ""] =
    Object.entries(reading?.command.args ?? {}).find(([, { kind }]) => kind === "text") ?? [];
  const said = reading?.args[name];
  return said !== undefined && at >= command.trimEnd().length - said.length;
}

/** A thing is its name where it is said. Elsewhere it is an ospec, worked out now as it may have moved. */
function spelling(actor: Entity, command: string, at: number, { target, details }: Match): string {
  if (isSaid(actor, command, at)) return details.at(-1) ?? target.name;
  const args = Object.entries(grammarOf(actor.world).parse(command).readings[0]?.command.args ?? {});
  const wantsName =
    args.some(([, { kind }]) => kind === "word") && !args.some(([, { kind }]) => kind === "ospec");
  if (target.isPlayer && wantsName) return target.name;
  const address = addressOf(actor, target, details);
  const isQuoted = command.slice(0, at).split(/(?<!\\)"/).length % 2 === 0;
  return isQuoted || !/[\s;]/.test(address) ? address : `"${address}"`;
}

/** One command with its variables filled in. Outside an alias or a loop, `$` is an ordinary character. */
export function fill(actor: Entity, command: string, { words, things }: Variables): string | Refusal {
  if (words === undefined && !things) return command;
  const { lineLength } = actor.world.limits;
  const tokens = tokenise(words ?? "");
  let fault: Refusal | undefined;
  let length = command.length;
  const meaningOf = (whole: string, at: number, number?: string, star?: string, name?: string): string => {
    if (whole === "$$") return "$";
    if (name === undefined) {
      if (words === undefined) return whole;
      const token = tokens[Number(number ?? 1) - 1];
      if (!token || star !== "") return words.slice(token?.start ?? words.length);
      // The quotes that grouped a word are not said with it.
      return token.bare === undefined && isSaid(actor, command, at)
        ? token.text
        : words.slice(token.start, token.end);
    }
    const match = things?.get(name.toLowerCase());
    if (!match) return whole;
    if (match.target.destroyed || !canSee(eyesOf(actor), match.target)) fault = gone();
    return fault ? "" : spelling(actor, command, at, match);
  };
  const filled = command.replace(VARIABLE, (whole, number, star, name, at) => {
    const value = fault ? "" : meaningOf(whole, at, number, star, name);
    length += value.length - whole.length;
    if (length > lineLength) fault ??= lineTooLong(lineLength);
    return value;
  });
  return fault ?? filled;
}
