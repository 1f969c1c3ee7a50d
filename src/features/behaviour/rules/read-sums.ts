// Turns a sum, as ospec's grammar reads it, into the form in which rules are saved. docs/build/rules.md describes sums.

import { capitalise, fold, OspecError, parseSum, type Sum } from "../../../sdk.js";
import { readFlag, readNamedFlag } from "./flags.js";
import type { Expression, Flag, Target } from "./model.js";

const MAX_LENGTH = 1000;

/** The message can follow the quoted expression. */
export class ExpressionError extends Error {}

/** Reads the parts of an expression that depend on where it is written. */
export interface Names {
  flag(text: string): Flag;
  target(ospec: string): Target;
  dice?(): void;
}

function savedForm(sum: Sum, names: Names): Expression {
  if (typeof sum !== "object") return sum;
  switch (sum.kind) {
    case "operation":
      return { op: sum.op, of: sum.of.map((each) => savedForm(each, names)) };
    case "dice":
      names.dice?.();
      return { dice: sum.dice, sides: sum.sides };
    case "count":
      return { count: names.target(sum.text) };
    case "sum":
      return { sum: names.flag(sum.text) };
    default:
      return { flag: names.flag(sum.text) };
  }
}

/** Throws an `ExpressionError`. */
export function parseExpression(source: string, names: Names): Expression {
  if (source.length > MAX_LENGTH) throw new ExpressionError(`The limit is ${MAX_LENGTH} characters.`);
  try {
    return savedForm(parseSum(fold(source)), names);
  } catch (error) {
    throw error instanceof OspecError ? new ExpressionError(capitalise(error.reason)) : error;
  }
}

/** Names as they are read with nothing to check them against: `area` is where a key is looked for. */
export const namesIn = (area: string): Names => {
  const target = (ospec: string): Target => ({
    path: ospec.startsWith("/") ? ospec : `${area}/${ospec}`,
    ospec,
  });
  return {
    target,
    flag: (text) => readFlag(text) ?? readNamedFlag(text, target) ?? { of: "player", name: "" },
  };
};

/**
 * Whether what follows `=` is to be worked out, and is not simply words. `fish and chips` and `north/south` are
 * words; `gold - 5`, `me.price`, `2d6` and `count(here.egg)` are not.
 */
export function isWorkedOut(text: string): boolean {
  const isTelling =
    /\s[-+*/%]\s|[<>=(]|[\d\p{L}][+*%]\d|\d[+*%]\p{L}|\b\d+d\d+\b|(?:^|\s)(?:\$\w+|player|me|thing|other|each|here|world)\.|^"[^"]*"$/u;
  if (!isTelling.test(fold(text))) return false;
  try {
    parseExpression(text, namesIn(""));
    return true;
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    // A sum with a slip in it must be reported, and not be taken for words.
    return /\b(?:count|sum|flag|min|max|abs)\(|\s[+*](?:\s|$)|\b\d+d\d+\b/.test(text);
  }
}
