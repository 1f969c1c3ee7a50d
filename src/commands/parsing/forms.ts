import type { Arg } from "../args.js";
import type { Command } from "../command.js";

export type Element = { readonly words: readonly string[] } | { readonly slot: string; readonly arg: Arg };

/** One way to type a command. */
export interface Form {
  readonly command: Command;
  readonly leads: readonly string[];
  /** What follows the first word. */
  readonly elements: readonly Element[];
  readonly literals: number;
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

function compile(command: Command, pattern: string): Form {
  const [lead = "", ...rest] = pattern.trim().split(/\s+/);
  const elements = rest.map((piece): Element => {
    const slot = /^\{(.+)\}$/.exec(piece)?.[1];
    if (slot === undefined) return { words: piece.toLowerCase().split("|") };
    const arg = command.args?.[slot];
    if (!arg)
      throw new Error(`The form "${pattern}" names an argument that ${command.verb} does not declare.`);
    return { slot, arg };
  });
  const leads = lead === command.verb ? [lead, ...(command.aliases ?? [])] : lead.split("|");
  const literals = elements.filter((element) => "words" in element).length;
  return { command, leads: leads.map((word) => word.toLowerCase()), elements, literals };
}

/** Throws if the declaration contradicts itself. */
export const formsOf = (command: Command): Form[] =>
  [...(command.natural ?? []), ...unixPatterns(command)].map((pattern) => compile(command, pattern));

/** Forms by their first word. Those with more fixed words come first, so `take off` beats `take`. */
export function indexForms(commands: readonly Command[]): Map<string, Form[]> {
  const index = new Map<string, Form[]>();
  for (const form of commands.flatMap(formsOf)) {
    for (const lead of form.leads) index.set(lead, [...(index.get(lead) ?? []), form]);
  }
  // A verb's own name comes before the same word as another's alias.
  const owns = (form: Form, lead: string): number => Number(form.command.verb === lead);
  const yields = ({ command }: Form): number => Number(command.yields === true);
  for (const [lead, forms] of index)
    forms.sort((a, b) => yields(a) - yields(b) || b.literals - a.literals || owns(b, lead) - owns(a, lead));
  return index;
}
