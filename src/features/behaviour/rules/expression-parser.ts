// The grammar of sums and tests in rules. docs/behaviour.md describes it.

import { createToken, EmbeddedActionsParser, EOF, type IToken, Lexer, type TokenType } from "chevrotain";
import { excerpt, fold } from "../../../sdk.js";
import { readFlag, readFlagValue, readNamedFlag } from "./flags.js";
import type { Expression, Flag, Operator, Target } from "./model.js";

const MAX_LENGTH = 1000;
const MAX_DEPTH = 32;
const MAX_DICE = 1000;

/** The message can follow the quoted expression. */
export class ExpressionError extends Error {}

const WORD = String.raw`[\p{L}\p{N}_$/][\p{L}\p{M}\p{N}_:/-]*`;
const NAME = new RegExp(
  String.raw`(?:${WORD}\.)+[\p{L}\p{N}_][\p{L}\p{M}\p{N}_:-]*|[\p{L}_][\p{L}\p{M}\p{N}_:-]*`,
  "uy",
);
const ENDS = String.raw`(?![\p{L}\p{M}\p{N}_:.])`;

/** Chevrotain cannot read Unicode classes itself, so each pattern is matched for it. */
const token = (name: string, pattern: RegExp | ((text: string, at: number) => [string] | null)): TokenType =>
  createToken({
    name,
    line_breaks: false,
    pattern:
      pattern instanceof RegExp
        ? (text, at) => {
            pattern.lastIndex = at;
            return pattern.exec(text);
          }
        : pattern,
  });
const keyword = (name: string, words: string): TokenType =>
  token(name, new RegExp(`(?:${words})${ENDS}(?!-)`, "uy"));

/** `count(…)` and its like hold an ospec, which has a grammar of its own, so each is one token up to its bracket. */
function query(text: string, at: number): [string] | null {
  const opening = /^(?:count|sum|flag)\(/.exec(text.slice(at, at + 6))?.[0];
  for (let end = at + (opening?.length ?? Infinity), depth = 1; end < text.length; end++) {
    if (text[end] === "\\") end++;
    else if (text[end] === "(") depth++;
    else if (text[end] === ")" && --depth === 0) return [text.slice(at, end + 1)];
  }
  return null;
}

const Space = createToken({ name: "Space", pattern: /\s+/, group: Lexer.SKIPPED });
const Query = token("Query", query);
const Call = token("Call", /(?:min|max|abs)\(/y);
const Or = keyword("Or", "or");
const And = keyword("And", "and");
const Not = keyword("Not", "not");
const Dice = token("Dice", new RegExp(String.raw`\d{1,9}d\d{1,9}${ENDS}`, "uy"));
const Numeral = token("Numeral", new RegExp(String.raw`\d{1,15}(?:\.\d{1,6})?${ENDS}`, "uy"));
const Quoted = token("Quoted", /"[^"]*"|'[^']*'/y);
const Sign = token("Sign", /[!<>=]?=|<|>/y);
const Additive = token("Additive", /[+-]/y);
// A slash starts a path only where a value can start, as in `/lab/keeper.mood`.
const Multiplicative = token("Multiplicative", /[*%]|\/(?![\p{L}\p{N}_-]+\/[^\s]*\.)/uy);
const Name = token("Name", NAME);
const Open = token("Open", /\(/y);
const Close = token("Close", /\)/y);
const Comma = token("Comma", /,/y);
const TOKENS = [
  Space,
  Query,
  Call,
  Or,
  And,
  Not,
  Dice,
  Numeral,
  Quoted,
  Sign,
  Additive,
  Multiplicative,
  Name,
  Open,
  Close,
  Comma,
];

/** Reads the parts of an expression that depend on where it is written. */
export interface Names {
  flag(text: string): Flag;
  target(ospec: string): Target;
  dice?(): void;
}

const isBareWord = (expression: Expression): expression is { flag: Flag } =>
  typeof expression === "object" && "flag" in expression && expression.flag.of === "player";

class ExpressionParser extends EmbeddedActionsParser {
  names!: Names;

  constructor() {
    super(TOKENS, { maxLookahead: 1 });
    this.performSelfAnalysis();
  }

  readonly either = this.RULE("either", (): Expression => this.#chain(Or, () => this.both));
  private readonly both = this.RULE("both", (): Expression => this.#chain(And, () => this.negation));
  private readonly negation = this.RULE(
    "negation",
    (): Expression =>
      this.OR([
        {
          ALT: (): Expression => {
            this.CONSUME(Not);
            return { op: "not", of: [this.SUBRULE(this.negation)] };
          },
        },
        { ALT: () => this.SUBRULE(this.comparison) },
      ]),
  );
  private readonly comparison = this.RULE("comparison", (): Expression => {
    let result = this.SUBRULE(this.total);
    this.OPTION(() => {
      const sign = this.CONSUME(Sign).image;
      const op = (sign === "==" ? "=" : sign) as Operator;
      // In `mood = happy`, as everywhere in rules, a lone word is itself and not a flag.
      const isLiteral = this.ACTION(() => /^!?=$/.test(op) && this.#isLoneWord());
      const word = this.LA(1).image;
      const { names } = this;
      if (isLiteral === true) this.names = { ...names, flag: (name) => ({ of: "player", name }) };
      const right = this.SUBRULE2(this.total);
      this.names = names;
      result = { op, of: [result, isLiteral === true && isBareWord(right) ? readFlagValue(word) : right] };
    });
    return result;
  });
  private readonly total = this.RULE("total", (): Expression => this.#chain(Additive, () => this.product));
  private readonly product = this.RULE(
    "product",
    (): Expression => this.#chain(Multiplicative, () => this.value),
  );
  private readonly value = this.RULE(
    "value",
    (): Expression =>
      this.OR<Expression>([
        { ALT: () => Number(this.CONSUME(Numeral).image) },
        { ALT: () => this.#read(Quoted, (text) => readFlagValue(text.slice(1, -1))) },
        { ALT: () => this.#read(Dice, (text) => this.#dice(text)) },
        { ALT: () => this.#read(Query, (text) => this.#query(text)) },
        {
          ALT: () =>
            this.#read(Name, (text) =>
              /^(?:true|false)$/.test(text) ? readFlagValue(text) : { flag: this.names.flag(text) },
            ),
        },
        { ALT: () => ({ op: this.CONSUME(Additive).image as Operator, of: [0, this.SUBRULE(this.value)] }) },
        {
          ALT: () => {
            this.CONSUME(Open);
            const inner = this.SUBRULE(this.either);
            this.CONSUME(Close);
            return inner;
          },
        },
        {
          ALT: () => {
            const op = this.CONSUME(Call).image.slice(0, -1) as Operator;
            const of: Expression[] = [];
            this.AT_LEAST_ONE_SEP({ SEP: Comma, DEF: () => of.push(this.SUBRULE2(this.either)) });
            this.CONSUME2(Close);
            return { op, of };
          },
        },
      ]),
  );

  #chain(operator: TokenType, operand: () => ExpressionParser["either"]): Expression {
    let left = this.SUBRULE(operand());
    this.MANY(() => {
      const op = this.CONSUME(operator).image as Operator;
      left = { op, of: [left, this.SUBRULE2(operand())] };
    });
    return left;
  }

  #read(type: TokenType, read: (text: string) => Expression): Expression {
    const { image } = this.CONSUME(type);
    return this.ACTION(() => read(image));
  }

  #isLoneWord(): boolean {
    const { tokenType, image } = this.LA(1);
    return (
      tokenType === Name && !image.includes(".") && ![Additive, Multiplicative].includes(this.LA(2).tokenType)
    );
  }

  #dice(text: string): Expression {
    const [dice = 0, sides = 0] = text.split("d").map(Number);
    if (dice < 1 || dice > MAX_DICE || sides < 1)
      throw new ExpressionError(`Roll 1 to ${MAX_DICE} dice, each with a side or more.`);
    this.names.dice?.();
    return { dice, sides };
  }

  #query(text: string): Expression {
    const inner = text.slice(text.indexOf("(") + 1, -1).trim();
    if (text.startsWith("count")) return { count: this.names.target(inner) };
    return text.startsWith("sum") ? { sum: this.names.flag(inner) } : { flag: this.names.flag(inner) };
  }
}

let machinery: { lexer: Lexer; parser: ExpressionParser } | undefined;

function complaint(found: IToken, tokens: readonly IToken[]): string {
  const atEnd = found.tokenType === EOF;
  const before = atEnd ? tokens.at(-1) : tokens[tokens.indexOf(found) - 1];
  const isAfterValue = before && [Numeral, Quoted, Dice, Query, Name, Close].includes(before.tokenType);
  if (!isAfterValue) return `A value is missing before ${atEnd ? "the end" : `"${excerpt(found.image)}"`}.`;
  if (atEnd || /^(?:count|sum|flag)$/.test(before.image)) return 'A "(" is never closed.';
  if (found.tokenType === Open && before.tokenType === Name)
    return `There is no function "${excerpt(before.image)}". There are count, sum, flag, min, max and abs.`;
  return found.tokenType === Close
    ? 'A ")" closes nothing.'
    : `"${excerpt(found.image)}" cannot follow "${excerpt(before.image)}".`;
}

/** Throws an `ExpressionError`. */
export function parseExpression(source: string, names: Names): Expression {
  if (source.length > MAX_LENGTH) throw new ExpressionError(`The limit is ${MAX_LENGTH} characters.`);
  machinery ??= {
    lexer: new Lexer(TOKENS, { positionTracking: "onlyOffset", safeMode: true }),
    parser: new ExpressionParser(),
  };
  const { lexer, parser } = machinery;
  const text = fold(source);
  const { tokens, errors } = lexer.tokenize(text);
  if (errors[0])
    throw new ExpressionError(
      `"${excerpt(text.slice(errors[0].offset, errors[0].offset + errors[0].length))}" means nothing there.`,
    );
  let depth = 0;
  let prefixes = 0;
  for (const { tokenType } of tokens) {
    depth += Number(tokenType === Open || tokenType === Call) - Number(tokenType === Close);
    prefixes = tokenType === Not || tokenType === Additive ? prefixes + 1 : 0;
    if (Math.max(depth, prefixes) > MAX_DEPTH)
      throw new ExpressionError(`It is nested more than ${MAX_DEPTH} deep.`);
  }
  parser.names = names;
  parser.input = tokens;
  const expression = parser.either();
  const found = parser.errors[0]?.token;
  if (found) throw new ExpressionError(complaint(found, tokens));
  return expression;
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
