import {
  distinct,
  type Entity,
  findFor,
  OspecError,
  type Pool,
  parts,
  type Refusal,
  refusalFor,
  whyNothing,
} from "../../../sdk.js";

export const ANYTHING = parts([], { all: "here", roots: ["(here,me)", ""], onShow: true });

/** All that the words could mean to a verb, without asking which. */
export function findAll(actor: Entity, words: string, arg = ANYTHING): Pool | Refusal {
  const text = words.replace(/^(?:the|an?|some)\s+(?=\S)/i, "");
  try {
    const found = findFor(actor, arg, text);
    const matches = distinct(found.flatMap((each) => each.matches.slice(0, each.count)));
    return matches.length ? matches : (found[0]?.fault?.() ?? whyNothing(actor, text));
  } catch (error) {
    if (error instanceof OspecError) return refusalFor(error);
    throw error;
  }
}
