// A command with something left out. A mark is put in each place where words could go, and the line is parsed again.

import { mayUse } from "../../validation/roles.js";
import type { Entity } from "../../world/entity.js";
import { grammarOf, type Parsed, type Reading } from "../parsing/parse.js";
import { isPreposition } from "./extra-words.js";
import { understand } from "./understand.js";

export const GAP = "\ufffc";

/** A reading of a line that has `GAP` for one argument or two. */
export interface Gapped {
  readonly template: string;
  /** Without the arguments that are missing. */
  readonly reading: Reading;
  /** In the order in which they are typed. */
  readonly missing: readonly string[];
}

/** The line with marks after it, or after its verb: `give apple to _`, `give _ to bob`, `give _ to _`. */
export function templatesFor(actor: Entity, { lead, rest, adverbs }: Parsed): string[] {
  const forms = grammarOf(actor.world)
    .formsFor(lead)
    .filter(({ command }) => mayUse(actor, command));
  const joining = forms.flatMap(({ elements: [first, second, third, more] }) =>
    first && "slot" in first && second && "words" in second && third && "slot" in third && !more
      ? second.words.slice(0, 1)
      : [],
  );
  const words = rest.slice(lead.length).trim();
  const links = [...new Set(joining)].slice(0, 3);
  const tails = words
    ? [
        ...links.map((link) => `${words} ${link} ${GAP}`),
        `${words} ${GAP}`,
        ...(isPreposition(words.split(" ")[0] ?? "") ? [`${GAP} ${words}`] : []),
      ]
    : [GAP, ...links.map((link) => `${GAP} ${link} ${GAP}`), `${GAP} ${GAP}`];
  return tails.map((tail) => [...adverbs, lead, tail].join(" "));
}

export function gapsIn(actor: Entity, parsed: Parsed): Gapped[] {
  return templatesFor(actor, parsed).flatMap((template) =>
    understand(actor, template).readings.flatMap(({ command, options, args }) => {
      const entries = Object.entries(args).reverse();
      const missing = entries.flatMap(([name, text]) => (text === GAP ? name : []));
      const given = entries.filter(([, text]) => text !== GAP);
      const isAskable = !command.secret && !command.irreversible && (command.role ?? "player") === "player";
      if (!isAskable || !missing.length || given.some(([, text]) => text.includes(GAP))) return [];
      return { template, missing, reading: { command, options, args: Object.fromEntries(given) } };
    }),
  );
}

/** The first gap filled. A second is cut off, to be asked about in its turn. */
export function filled({ template, missing }: Gapped, words: string): string {
  const [before = "", after = ""] = template.split(GAP);
  return before + words + (missing.length > 1 ? "" : after);
}
