// The words of the grammar. An ospec and a sum are made of different ones, so each bracket switches the lexer's mode.

import { createToken, type IToken, type ITokenConfig, Lexer, type TokenType } from "chevrotain";

interface Options extends Pick<ITokenConfig, "push_mode" | "pop_mode" | "categories" | "group"> {
  /** It is a token only straight after one of these. */
  readonly after?: readonly TokenType[];
}

/** Chevrotain cannot read Unicode classes itself, so each pattern is matched for it. */
function token(name: string, source: string, { after, ...options }: Options = {}): TokenType {
  const pattern = new RegExp(source, "iuy");
  const match = (text: string, at: number, before: IToken[]): RegExpExecArray | null => {
    if (after && !after.includes(before.at(-1)?.tokenType as TokenType)) return null;
    pattern.lastIndex = at;
    return pattern.exec(text);
  };
  return createToken({ name, line_breaks: false, pattern: match, ...options });
}

const Space = token("Space", String.raw`\s+`, { group: Lexer.SKIPPED });
export const Close = token("Close", String.raw`\)`, { pop_mode: true });
export const Comma = token("Comma", ",");
/** Any character that starts no other token. No rule takes it, so the parser reports it in its turn. */
export const Stray = token("Stray", String.raw`[\s\S]`);

export const Group = token("Group", String.raw`\(`, { push_mode: "ospec" });
export const Dot = token("Dot", String.raw`\.`);
export const Select = token("Select", String.raw`\[`, { push_mode: "sum" });
export const EndSelect = token("EndSelect", String.raw`\]`, { pop_mode: true });
const EXCEPT = String.raw`except(?![^\s(])`;
export const Term = token("Term", String.raw`(?:(?!\s${EXCEPT})[^().,\\\[\]]|\\[\s\S])+`);
/** A term in which square brackets and `except` are part of the name. */
const LiteralTerm = token("LiteralTerm", String.raw`(?:[^().,\\]|\\[\s\S])+`, { categories: Term });
export const Except = token("Except", EXCEPT, { after: [Term, Close, EndSelect] });

const WORD = String.raw`[\p{L}\p{N}_$/][\p{L}\p{M}\p{N}_:/-]*`;
const ENDS = String.raw`(?![\p{L}\p{M}\p{N}_:.])`;
const keyword = (name: string): TokenType => token(name, `${name}${ENDS}(?!-)`);

const POSITION = String.raw`-?\d{1,9}`;
const after = [Select];
export const Positions = token("Positions", String.raw`${POSITION}(?:\s*\.\.\s*${POSITION})?(?=\s*\])`, {
  after,
});
export const Random = token("Random", String.raw`random(?=\s*\])`, { after });
export const By = token("By", String.raw`by(?:\s*-|(?=[\s\](]))`, { after });
export const Query = token("Query", String.raw`(?:count|sum|flag)\(`, { push_mode: "ospec" });
export const Call = token("Call", String.raw`(?:min|max|abs)\(`, { push_mode: "sum" });
export const Open = token("Open", String.raw`\(`, { push_mode: "sum" });
export const Or = keyword("Or");
export const And = keyword("And");
export const Not = keyword("Not");
export const Dice = token("Dice", String.raw`\d{1,9}d\d{1,9}${ENDS}`);
export const Numeral = token("Numeral", String.raw`\d{1,15}(?:\.\d{1,6})?${ENDS}`);
export const Quoted = token("Quoted", `"[^"]*"|'[^']*'`);
export const Sign = token("Sign", "[!<>=]?=|<|>");
export const Additive = token("Additive", "[+-]");
// A slash starts a path only where a value can start, as in `/lab/keeper.mood`.
export const Multiplicative = token("Multiplicative", String.raw`[*%]|/(?![\p{L}\p{N}_-]+/[^\s]*\.)`);
export const Name = token(
  "Name",
  String.raw`(?:${WORD}\.)+[\p{L}\p{N}_][\p{L}\p{M}\p{N}_:-]*|[\p{L}_][\p{L}\p{M}\p{N}_:-]*`,
);

const IN_OSPEC = [Space, Group, Close, Dot, Comma, Select, Except, Term, EndSelect, Stray];
const IN_LITERAL_OSPEC = [Space, Group, Close, Dot, Comma, LiteralTerm, Stray];
const IN_SUM = [
  ...[Space, Positions, Random, By, Query, Call, Or, And, Not, Dice, Numeral, Quoted, Sign],
  ...[Additive, Multiplicative, Name, Open, Close, Comma, EndSelect, Stray],
];

export const TOKENS = [...new Set([...IN_OSPEC, ...IN_LITERAL_OSPEC, ...IN_SUM])];

export const createLexer = (isLiteral: boolean): Lexer =>
  new Lexer(
    { modes: { ospec: isLiteral ? IN_LITERAL_OSPEC : IN_OSPEC, sum: IN_SUM }, defaultMode: "ospec" },
    { positionTracking: "onlyOffset", safeMode: true, skipValidations: true },
  );
