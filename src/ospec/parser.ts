import { createToken, EmbeddedActionsParser, EOF, type IToken, Lexer } from "chevrotain";
import { memoised } from "../text/memo.js";
import { groupOf, type Ospec, OspecError, type Path, type Step } from "./ast.js";
import { fuseCounters, termStep } from "./steps.js";

const LONGEST_OSPEC = 4096;
const DEEPEST_GROUP = 32;

const Open = createToken({ name: "Open", pattern: /\(/ });
const Close = createToken({ name: "Close", pattern: /\)/ });
const Dot = createToken({ name: "Dot", pattern: /\./ });
const Comma = createToken({ name: "Comma", pattern: /,/ });
const Space = createToken({ name: "Space", pattern: /\s+/, group: Lexer.SKIPPED });
const Term = createToken({ name: "Term", pattern: /(?:[^().,\\]|\\[\s\S])+/ });
const TOKENS = [Open, Close, Dot, Comma, Space, Term];

class OspecParser extends EmbeddedActionsParser {
  constructor() {
    super(TOKENS, { maxLookahead: 1 });
    this.performSelfAnalysis();
  }

  readonly ospec = this.RULE("ospec", (): Ospec => {
    const paths: Path[] = [];
    this.AT_LEAST_ONE_SEP({ SEP: Comma, DEF: () => paths.push(this.SUBRULE(this.path)) });
    return paths;
  });

  private readonly path = this.RULE("path", (): Path => {
    const steps: Step[] = [];
    this.AT_LEAST_ONE_SEP({ SEP: Dot, DEF: () => steps.push(this.SUBRULE(this.step)) });
    return this.ACTION(() => fuseCounters(steps));
  });

  private readonly step = this.RULE(
    "step",
    (): Step => this.OR([{ ALT: () => this.SUBRULE(this.group) }, { ALT: () => this.SUBRULE(this.term) }]),
  );

  private readonly group = this.RULE("group", (): Step => {
    this.CONSUME(Open);
    const branches = this.SUBRULE(this.ospec);
    this.CONSUME(Close);
    return this.ACTION(() => groupOf(branches));
  });

  private readonly term = this.RULE("term", (): Step => {
    const { image } = this.CONSUME(Term);
    return this.ACTION(() => termStep(image));
  });
}

let machinery: { lexer: Lexer; parser: OspecParser } | undefined;

function complaint(token: IToken, before: IToken | undefined): string {
  const atEnd = token.tokenType === EOF;
  const found = atEnd ? "the end" : `"${token.image.trim()}"`;
  if (before?.tokenType !== Term && before?.tokenType !== Close) return `expected a name before ${found}.`;
  if (atEnd) return 'a "(" is never closed.';
  return token.tokenType === Close ? 'this ")" closes nothing.' : `expected "." or "," before ${found}.`;
}

function parse(source: string): Ospec {
  if (source.length > LONGEST_OSPEC) {
    throw new OspecError(`That ospec is too long: the limit is ${LONGEST_OSPEC} characters.`);
  }
  const errorAt = (offset: number, message: string): OspecError =>
    new OspecError(message, source, [...source.slice(0, offset)].length + 1);
  machinery ??= {
    lexer: new Lexer(TOKENS, { positionTracking: "onlyOffset", safeMode: true }),
    parser: new OspecParser(),
  };
  const { lexer, parser } = machinery;
  const { tokens, errors } = lexer.tokenize(source);
  let depth = 0;
  for (const { tokenType, startOffset } of tokens) {
    if (tokenType === Close) depth--;
    if (tokenType === Open && ++depth > DEEPEST_GROUP) {
      throw errorAt(startOffset, `groups are nested too deeply; the limit is ${DEEPEST_GROUP}.`);
    }
  }
  if (errors[0]) throw errorAt(errors[0].offset, 'a "\\" needs a character after it.');
  parser.input = tokens;
  const ospec = parser.ospec();
  const token = parser.errors[0]?.token;
  if (!token) return ospec;
  const atEnd = token.tokenType === EOF;
  const before = atEnd ? tokens.at(-1) : tokens[tokens.indexOf(token) - 1];
  throw errorAt(atEnd ? source.length : token.startOffset, complaint(token, before));
}

/** Throws an `OspecError` that names the column. */
export const parseOspec: (source: string) => Ospec = memoised(4096, parse);
