// What is said of bad syntax. Each complaint can follow "Syntax error at column 3: ".

import { EOF, type IToken, type TokenType } from "chevrotain";
import { excerpt, fold } from "../text/grammar.js";
import { says } from "./messages.js";
import * as T from "./tokens.js";

const DEEPEST_NESTING = 32;
const MAX_DICE = 1000;

const OPENINGS = [T.Group, T.Select, T.Query, T.Call, T.Open];
const CLOSINGS = [T.Close, T.EndSelect];
const VALUE_ENDS = [T.Numeral, T.Quoted, T.Dice, T.Name, T.Close];
/** What other languages write, and what a sum has for it. */
const OUR_WORDS: Readonly<Record<string, string>> = { "&": "and", "|": "or", "!": "not", ",": "and" };

export interface Complaint {
  readonly at: IToken;
  /** Made when it is shown, since a world can reword it. */
  text(): string;
}

const isOneOf = (token: IToken | undefined, types: readonly TokenType[]): boolean =>
  token !== undefined && types.includes(token.tokenType);

const shown = (token: IToken): string =>
  token.tokenType === EOF ? says.theEnd() : `"${excerpt(token.image.trim())}"`;

/** Finds what is past a limit. It is asked before parsing, since deep nesting would overflow the parser's stack. */
export function pastLimit(tokens: readonly IToken[]): Complaint | undefined {
  let depth = 0;
  let prefixes = 0;
  for (const at of tokens) {
    const { tokenType, image } = at;
    depth += Number(OPENINGS.includes(tokenType)) - Number(CLOSINGS.includes(tokenType));
    prefixes = tokenType === T.Not || tokenType === T.Additive ? prefixes + 1 : 0;
    if (Math.max(depth, prefixes) > DEEPEST_NESTING)
      return {
        at,
        text: () => (tokenType === T.Group ? says.groupsTooDeep : says.tooDeep)({ limit: DEEPEST_NESTING }),
      };
    if (tokenType !== T.Dice) continue;
    const [dice = 0, sides = 0] = image.split(/d/i).map(Number);
    if (dice < 1 || dice > MAX_DICE || sides < 1)
      return { at, text: () => says.badDice({ limit: MAX_DICE }) };
  }
  return undefined;
}

const unclosed = ({ tokenType }: IToken): string =>
  tokenType === T.Select ? says.unclosedSelector() : says.unclosedGroup();

function inOspec(at: IToken, before: IToken | undefined, opening: IToken | undefined): string {
  const found = shown(at);
  if (at.tokenType === T.Stray) return says.loneBackslash();
  if (!isOneOf(before, [T.Term, T.Close, T.EndSelect]))
    return at.tokenType === T.Select ? says.noNameForSelector() : says.noName({ found });
  if (at.tokenType === T.Except) return says.secondExcept();
  if (opening && (at.tokenType === EOF || at.tokenType === T.EndSelect)) return unclosed(opening);
  return isOneOf(at, CLOSINGS) ? says.closesNothing({ found, isInSum: false }) : says.noDot({ found });
}

function inSum(at: IToken, before: IToken | undefined, opening: IToken | undefined): string {
  const found = shown(at);
  const isSelector = opening?.tokenType === T.Select;
  const word = at.tokenType === T.Stray || at.tokenType === T.Comma ? OUR_WORDS[at.image] : undefined;
  if (at.tokenType === T.Stray || (isSelector && word)) {
    if (/["']/.test(at.image)) return says.unclosedQuote();
    return says.meaningless({ found, word, isRange: isSelector && /[\d.]/.test(at.image) });
  }
  if (!before || !isOneOf(before, VALUE_ENDS))
    return says.noValue({ found, isFirst: isOneOf(before, [T.Select, T.By]) });
  if (opening && (at.tokenType === EOF || isOneOf(at, CLOSINGS))) return unclosed(opening);
  if (at.tokenType === T.Open && before.tokenType === T.Name) {
    const isFunction = /^(?:count|sum|flag|min|max|abs)$/.test(fold(before.image));
    return (isFunction ? says.spaceAfterFunction : says.noFunction)({ name: shown(before) });
  }
  if (isOneOf(at, CLOSINGS)) return says.closesNothing({ found, isInSum: true });
  return says.cannotFollow({ found, before: shown(before), isSelector });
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
  const text = (): string => {
    if (opening ? !isOneOf(opening, [T.Group, T.Query]) : isSum) return inSum(at, before, opening);
    const reason = inOspec(at, before, opening);
    return isSum && at.tokenType !== EOF ? says.notAnOspec({ reason }) : reason;
  };
  return { at, text };
}
