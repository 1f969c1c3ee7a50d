import { perLanguage } from "../text/language.js";
import { ownWords } from "../text/vocabulary.js";
import { cachedBy } from "../world/groups.js";
import { append } from "../world/lists.js";
import type { Arg } from "./args.js";
import type { Command } from "./command.js";
import { ownPatterns } from "./own-words.js";

export type Element =
  | {
      readonly words: readonly string[];
      /** It joins the only two arguments, so it is left out with the second: `give apple`. */
      readonly isLink?: boolean;
      /** It is a synonym's word, which the verb's own form lacks. */
      readonly isExtra?: boolean;
    }
  | { readonly slot: string; readonly arg: Arg };

/** One way to type a command. */
export interface Form {
  readonly command: Command;
  readonly leads: readonly string[];
  /** What follows the first word. */
  readonly elements: readonly Element[];
  readonly literals: number;
  /** The fixed words of all the command's forms that start with the same word. */
  readonly fixedWords: ReadonlySet<string>;
  /** The arguments that a synonym supplies by itself, as `verbose` does for `settings`. */
  readonly preset: Readonly<Record<string, string>>;
}

/** The verb, then its arguments in order; and the same less each optional one from the end, shortest first. */
export function unixPatterns(command: Command): readonly string[] {
  if (command.unix) return command.unix;
  const args = Object.entries(command.args ?? {});
  const required = args.findLastIndex(([, arg]) => !arg.optional) + 1;
  return Array.from({ length: args.length - required + 1 }, (_, extra) =>
    [command.verb, ...args.slice(0, required + extra).map(([name]) => `{${name}}`)].join(" "),
  );
}

export const patternsOf = (command: Command): string[] => [
  ...(command.natural ?? []),
  ...unixPatterns(command),
];

const fixed = (piece: string): { words: string[] } => {
  const words = piece.toLowerCase().split("|");
  return { words: [...words, ...words.flatMap(ownWords)] };
};

function compile(command: Command, pattern: string): Form {
  const [lead = "", ...rest] = pattern.trim().split(/\s+/);
  const slots = rest.map((piece) => /^\{(.+)\}$/.exec(piece)?.[1]);
  const elements = rest.map((piece, at): Element => {
    const slot = slots[at];
    if (slot === undefined) return { ...fixed(piece), isLink: rest.length === 3 && !!slots[0] && !!slots[2] };
    const arg = command.args?.[slot];
    if (!arg)
      throw new Error(`The form "${pattern}" names an argument that ${command.verb} does not declare.`);
    return { slot, arg };
  });
  const leads = fixed(lead === command.verb ? [lead, ...(command.aliases ?? [])].join("|") : lead).words;
  const literals = slots.filter((slot) => slot === undefined).length;
  return { command, leads, elements, literals, fixedWords: new Set(), preset: {} };
}

/** Each edit of the area files makes a new grammar from the same commands. */
const compiled = perLanguage(() =>
  cachedBy((command: Command) =>
    [...ownPatterns(command, patternsOf(command)), ...patternsOf(command)].map((pattern) =>
      compile(command, pattern),
    ),
  ),
);

/** Throws if the declaration contradicts itself. */
export const formsOf = (command: Command): readonly Form[] => compiled()(command);

/** The forms of one first word, each knowing the fixed words of its fellows. */
export const withFixedWords = (forms: readonly Form[]): Form[] =>
  forms.map((form) => {
    const elements = forms.flatMap(({ command, elements }) => (command === form.command ? elements : []));
    return { ...form, fixedWords: new Set(elements.flatMap((each) => ("words" in each ? each.words : []))) };
  });

/**
 * A form of the verb that a synonym means, in the synonym's words. With `check out ...` for `look ...`, the form
 * `look in {holder}` gives `check out in {holder}`. There is none if the form cannot start as the synonym says.
 */
export function asSynonym(form: Form, pattern: string, means: string): Form[] {
  const [lead = "", ...pieces] = pattern.split(" ");
  const elements = [...form.elements];
  const given = means.split(" ").filter((word, at) => at > 0 && word !== "...");
  while (
    given.length &&
    elements[0] &&
    "words" in elements[0] &&
    elements[0].words.includes(given[0] as string)
  ) {
    elements.shift();
    given.shift();
  }
  const [first] = elements;
  if (given.length && !(first && "slot" in first && first.arg.kind !== "number")) return [];
  // The given words that are left fill the first slot, or else only begin it, as `brief` does in `brief on`.
  const preset = given.length && first && "slot" in first ? { [first.slot]: given.join(" ") } : {};
  return (given.length ? [elements.slice(1), elements] : [elements]).flatMap((rest) => {
    if (rest.length && !pieces.includes("...")) return [];
    const spliced = pieces.flatMap((piece) => (piece === "..." ? rest : { ...fixed(piece), isExtra: true }));
    return { ...form, leads: fixed(lead).words, elements: spliced, preset };
  });
}

/** Forms by their first word. Those with more fixed words come first, so `take off` beats `take`. */
export function indexForms(commands: readonly Command[]): Map<string, Form[]> {
  const index = new Map<string, Form[]>();
  for (const form of commands.flatMap(formsOf)) {
    for (const lead of form.leads) append(index, lead, form);
  }
  // A verb's own name comes before the same word as another's alias.
  const owns = (form: Form, lead: string): number =>
    ownWords(form.command.verb).includes(lead) ? 2 : Number(form.command.verb === lead);
  const yields = ({ command }: Form): number => Number(command.yields === true);
  for (const [lead, forms] of index)
    forms.sort((a, b) => yields(a) - yields(b) || b.literals - a.literals || owns(b, lead) - owns(a, lead));
  return index;
}
