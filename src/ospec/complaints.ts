// What is said of bad syntax. Each complaint can follow "Syntax error at column 3: ".

import { EOF, type IToken, type TokenType } from "chevrotain";
import { excerpt, fold } from "../text/grammar.js";
import * as T from "./tokens.js";

export const DEEPEST_NESTING = 32;
const MAX_DICE = 1000;

const OPENINGS = [T.Group, T.Select, T.Query, T.Call, T.Open];
const CLOSINGS = [T.Close, T.EndSelect];
const VALUE_ENDS = [T.Numeral, T.Quoted, T.Dice, T.Name, T.Close];
/** What other languages write, and what a sum has for it. */
const OUR_WORDS: Readonly<Record<string, string>> = { "&": "and", "|": "or", "!": "not", ",": "and" };

export interface Complaint {
  readonly at: IToken;
  readonly text: string;
}

const isOneOf = (token: IToken | undefined, types: readonly TokenType[]): boolean =>
  token !== undefined && types.includes(token.tokenType);

const shown = (token: IToken): string =>
  token.tokenType === EOF ? "the end" : `"${excerpt(token.image.trim())}"`;

/** Finds what is past a limit. It is asked before parsing, since deep nesting would overflow the parser's stack. */
export function pastLimit(tokens: readonly IToken[]): Complaint | undefined {
  let depth = 0;
  let prefixes = 0;
  for (const at of tokens) {
    const { tokenType, image } = at;
    depth += Number(OPENINGS.includes(tokenType)) - Number(CLOSINGS.includes(tokenType));
    prefixes = tokenType === T.Not || tokenType === T.Additive ? prefixes + 1 : 0;
    if (depth > DEEPEST_NESTING && tokenType === T.Group)
      return { at, text: `groups are nested too deeply; the limit is ${DEEPEST_NESTING}.` };
    if (Math.max(depth, prefixes) > DEEPEST_NESTING)
      return { at, text: `it is nested more than ${DEEPEST_NESTING} deep.` };
    if (tokenType !== T.Dice) continue;
    const [dice = 0, sides = 0] = image.split(/d/i).map(Number);
    if (dice < 1 || dice > MAX_DICE || sides < 1)
      return { at, text: `roll 1 to ${MAX_DICE} dice, each with a side or more.` };
  }
  return undefined;
}

function unclosed(opening: IToken): string {
  return opening.tokenType === T.Select
    ? 'a "[" is never closed. End it with "]".'
    : 'a "(" is never closed.';
}

function inOspec(found: IToken, before: IToken | undefined, opening: IToken | undefined): string {
  if (found.tokenType === T.Stray) return 'a "\\" needs a character after it.';
  if (!isOneOf(before, [T.Term, T.Close, T.EndSelect]) && !before?.tokenType.CATEGORIES?.includes(T.Term))
    return found.tokenType === T.Select
      ? 'expected a name before "[", as in "all[open]".'
      : `expected a name before ${shown(found)}.`;
  if (found.tokenType === T.Except) return 'one "except" is enough: write "all except (this,that)".';
  if (opening && (found.tokenType === EOF || found.tokenType === T.EndSelect)) return unclosed(opening);
  return isOneOf(found, CLOSINGS)
    ? `this ${shown(found)} closes nothing.`
    : `expected "." or "," before ${shown(found)}.`;
}

function inSum(found: IToken, before: IToken | undefined, opening: IToken | undefined): string {
  const isSelector = opening?.tokenType === T.Select;
  const ours = OUR_WORDS[found.image];
  if (found.tokenType === T.Stray || (isSelector && ours)) {
    if (/["']/.test(found.image)) return "a quote is never closed.";
    const isRange = isSelector && /[\d.]/.test(found.image);
    const hint = ours ? ` Write "${ours}".` : isRange ? ' A range is written "[2..4]".' : "";
    return `${shown(found)} means nothing there.${hint}`;
  }
  if (!before || !isOneOf(before, VALUE_ENDS)) {
    const hint = isOneOf(before, [T.Select, T.By]) ? ' Try "[open]", "[by weight]" or "[2]".' : "";
    return `a value is missing before ${shown(found)}.${hint}`;
  }
  if (opening && (found.tokenType === EOF || isOneOf(found, CLOSINGS))) return unclosed(opening);
  if (found.tokenType === T.Open && before.tokenType === T.Name)
    return /^(?:count|sum|flag|min|max|abs)$/.test(fold(before.image))
      ? `put no space between ${shown(before)} and its "(".`
      : `there is no function ${shown(before)}. There are count, sum, flag, min, max and abs.`;
  if (isOneOf(found, CLOSINGS)) return `a ${shown(found)} closes nothing.`;
  const hint = isSelector ? ' Put "and", "or" or a sign between them.' : "";
  return `${shown(found)} cannot follow ${shown(before)}.${hint}`;
}

/** Says why the parser could not take the token `at`. `isSum` tells what the whole text was to be. */
export function unexpected(at: IToken, tokens: readonly IToken[], isSum: boolean): Complaint {
  const earlier = at.tokenType === EOF ? tokens : tokens.slice(0, tokens.indexOf(at));
  const openings: IToken[] = [];
  for (const token of earlier) {
    if (isOneOf(token, OPENINGS)) openings.push(token);
    else if (isOneOf(token, CLOSINGS)) openings.pop();
  }
  const [before, opening] = [earlier.at(-1), openings.at(-1)];
  if (opening ? !isOneOf(opening, [T.Group, T.Query]) : isSum)
    return { at, text: inSum(at, before, opening) };
  const text = inOspec(at, before, opening);
  const isInside = isSum && at.tokenType !== EOF;
  return { at, text: isInside ? `what stands in its brackets is not an ospec: ${text}` : text };
}
