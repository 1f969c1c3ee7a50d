import { EOF, type Lexer } from "chevrotain";
import { memoised } from "../text/memo.js";
import { columnAt, type Fault, type Ospec, OspecError } from "./ast.js";
import { pastLimit, unexpected } from "./complaints.js";
import { OspecGrammar } from "./grammar.js";
import { says } from "./messages.js";
import { MAY_BE_SYNTAX } from "./steps.js";
import type { Sum } from "./sums.js";
import { createLexer } from "./tokens.js";

const LONGEST_OSPEC = 4096;

// Each is made when it is first needed, which keeps start-up quick.
let grammar: OspecGrammar | undefined;
const lexers: Lexer[] = [];

function read(source: string, rule: "ospec" | "sum", fault?: Fault): Ospec | Sum | Fault {
  const which = fault ? 1 : 0;
  lexers[which] ??= createLexer(fault !== undefined);
  grammar ??= new OspecGrammar();
  // The lexer's only error is a bracket that closes nothing, which the parser reports too.
  const { tokens } = lexers[which].tokenize(source, rule);
  let complaint = pastLimit(tokens);
  if (!complaint) {
    grammar.input = tokens;
    grammar.source = source;
    grammar.fault = fault;
    const tree = grammar[rule]();
    const token = grammar.errors[0]?.token;
    if (!token) return tree;
    complaint = unexpected(token, tokens, rule === "sum");
  }
  const { at, text } = complaint;
  return () =>
    new OspecError(text(), source, columnAt(source, at.tokenType === EOF ? source.length : at.startOffset));
}

/**
 * A thing may be called `sign [very faded]`, which is bad syntax. So such a text is read again as names alone, and the
 * steps that come of it carry the error, which is thrown if they name nothing.
 */
function parse(source: string, rule: "ospec" | "sum"): Ospec | Sum {
  if (source.length > LONGEST_OSPEC) throw new OspecError(says.tooLong({ limit: LONGEST_OSPEC }));
  const tree = read(source, rule);
  if (typeof tree !== "function") return tree;
  const names = MAY_BE_SYNTAX.test(source) ? read(source, rule, tree) : tree;
  if (typeof names === "function") throw tree();
  return names;
}

/** Throws an `OspecError` that names the column. */
export const parseOspec: (source: string) => Ospec = memoised(
  4096,
  (source) => parse(source, "ospec") as Ospec,
);

/** Reads a sum that stands by itself, as those of rules do. Throws an `OspecError` that names the column. */
export const parseSum = (source: string): Sum => parse(source, "sum") as Sum;
