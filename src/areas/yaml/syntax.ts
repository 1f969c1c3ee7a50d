import { CST, type Document, isScalar, Lexer, visit, type YAMLError } from "yaml";
import type { Problem } from "../problems.js";
import type { Source } from "./source.js";

const MAX_SYNTAX_ERRORS = 20;
const MAX_NESTING = 250;
const LONGEST_STUDIED = 400;
const CLOSERS = new Map(Object.entries({ '"': '"', "'": "'", "[": "]", "{": "}" }));
const QUOTE_IT = "Put the whole text in quotes.";

/** Faults that the YAML parser would misread or word obscurely, and whether each is harmless within a text. */
const EARLY: readonly (readonly [RegExp, string, boolean?])[] = [
  [
    /\0/g,
    'This is not a text file: it holds a NUL character. Save it as UTF-8. If it is an area file in UTF-16, "ospec-mud check DIR --fix --encoding utf-16le" or "utf-16be" converts it.',
  ],
  [/^\{\\rtf/g, "This is a rich text (RTF) file. Save it as plain text."],
  [/^```/gm, "This is a Markdown code fence, which is no part of YAML. Remove the line."],
  [
    /^ *(?:[\w-]+:[\u00a0\u2000-\u200b\u3000]|[\u00a0\u2000-\u200b\u3000][ \u00a0\u2000-\u200b\u3000]*(?:- |[\w-]+:))/gm,
    "This line has a no-break or other special space, which YAML reads as a letter. Use ordinary spaces.",
    true,
  ],
  [/^<{7} /gm, "This is the mark of an unfinished merge. Keep one side and remove the marks."],
];
/** Spares most files the lexer, which alone can tell a bracket from the same character in a text. */
const MAY_BE_DEEP = /(?:[[{][^[\]{}]{0,200}){250}|(?:- +){250}/;

function* tokensOf(text: string): Generator<{ type: string | null; start: number; end: number }> {
  let [start, isUnquoted, isBlock] = [0, false, false];
  for (const token of new Lexer().lex(text)) {
    const type: string | null = isUnquoted ? (isBlock ? "block-scalar" : "plain") : CST.tokenType(token);
    isUnquoted = type === "scalar";
    isBlock = type === "block-scalar-header" || (isBlock && type !== "block-scalar");
    // These are the lexer's own signals, and take up no room in the file.
    if (isUnquoted || type === "doc-mode" || type === "flow-error-end") continue;
    yield { type, start, end: start + token.length };
    start += token.length;
  }
}

/** The first of these ascending offsets that is outside quoted and block text. */
function firstOutsideText(text: string, offsets: readonly number[]): number | undefined {
  let next = 0;
  for (const { type, end } of offsets.length ? tokensOf(text) : [])
    for (; (offsets[next] ?? end) < end; next++) if (!type?.endsWith("-scalar")) return offsets[next];
  return undefined;
}

/** Where nesting starts that the parser would take long over. */
function findDeep(text: string): number | undefined {
  let [depth, dashes, outermost] = [0, 0, 0];
  for (const { type, start } of MAY_BE_DEEP.test(text) ? tokensOf(text) : []) {
    if (!depth && !dashes) outermost = start;
    if (type === "flow-map-start" || type === "flow-seq-start") depth++;
    else if (type === "flow-map-end" || type === "flow-seq-end") depth = Math.max(0, depth - 1);
    else if (type === "seq-item-ind") dashes++;
    else if (type === "newline") dashes = 0;
    if (depth + dashes >= MAX_NESTING) return outermost;
  }
  return undefined;
}

export function refuseEarly(source: Source): Problem | undefined {
  const { text } = source;
  for (const [pattern, message, isHarmlessInText] of EARLY) {
    const offsets = isHarmlessInText ? Array.from(text.matchAll(pattern), ({ index }) => index) : undefined;
    const at = offsets ? (firstOutsideText(text, offsets) ?? -1) : text.search(pattern);
    if (at >= 0) return source.at(at).error(message);
  }
  const deep = findDeep(text);
  return deep === undefined ? undefined : source.at(deep).error("This is nested too deeply.");
}

const isMisaligned = ({ message }: YAMLError): boolean => message.startsWith("All mapping items");

/** The parser blames a misaligned key on the blank lines and comments above it. */
function offsetOf(error: YAMLError, text: string): number {
  let [at] = error.pos;
  if (!isMisaligned(error)) return at;
  for (let inComment = false; at < text.length - 1; at++) {
    inComment = text[at] === "#" || (inComment && text[at] !== "\n");
    if (!inComment && text[at] !== " " && text[at] !== "\n") break;
  }
  return at;
}

function reword(error: YAMLError, line: string): string {
  if (error.code === "TAB_AS_INDENT" || /^ *\t/.test(line))
    return "This line is indented with a tab. YAML allows only spaces there.";
  if (error.code === "MULTIPLE_DOCS") return "A second YAML document starts here. A file holds only one.";
  if (error.code === "RESOURCE_EXHAUSTION") return "This is nested too deeply.";
  if (/: +\{(?:\w+|\/)\}/.test(line)) return `YAML reads a leading { as a mapping. ${QUOTE_IT}`;
  if (error.code === "BLOCK_AS_IMPLICIT_KEY" && /: .*:(?: |$)/.test(line))
    return `YAML reads a colon and a space as the end of a key. ${QUOTE_IT}`;
  if (error.code === "BLOCK_AS_IMPLICIT_KEY")
    return 'The next line is indented further than this key, or continues this text and holds ": ".';
  if (/^\s*[\w-]+:\S/.test(line)) return "A space is needed after the colon.";
  if (error.code === "UNEXPECTED_TOKEN" && /: +(["']).*\1.*\S/.test(line))
    return "Text goes on after its closing quote. Quote the whole text, or write it as a block after >.";
  const sign = /^ *[\w-]+: +([*@`%])/.exec(line)?.[1];
  if (sign) return `YAML gives a leading ${sign} a meaning of its own. ${QUOTE_IT}`;
  if (error.code === "MULTILINE_IMPLICIT_KEY" || error.message.startsWith("Implicit map keys"))
    return 'Expected "key: value" here. Is a colon missing, or the indentation of text that runs on?';
  if (isMisaligned(error)) return "The indentation of this line matches none of the keys above it.";
  return `This is not valid YAML: ${error.message.replace(/\.$/, "")}.`;
}

/** A quote or bracket left open, which the parser reports where it gives up, often far below. */
function findUnclosed(source: Source, document: Document): Problem | undefined {
  let found: Problem | undefined;
  visit(document, {
    Value(_, node) {
      const range = isScalar(node) || node.flow ? node.range : undefined;
      const written = range ? source.text.slice(range[0], range[1]).trimEnd() : "";
      const closer = CLOSERS.get(written.charAt(0));
      if (!range || !closer || found) return;
      // The last bracket may be that of a list further in.
      const isBalanced =
        isScalar(node) || written.split(closer).length >= written.split(written.charAt(0)).length;
      if (written.endsWith(closer) && isBalanced) return;
      found = source
        .at(range[0])
        .error(`The ${/["']/.test(closer) ? "quote " : ""}${written.charAt(0)} here is never closed.`);
    },
  });
  return found;
}

/** One problem for each line at fault, since the parser reports one slip several times over. */
export function explainSyntax(source: Source, document: Document): Problem[] {
  const { errors } = document;
  const mayBeUnclosed = errors.some(({ message }) => /Missing closing|end with a [\]}]/.test(message));
  const unclosed = mayBeUnclosed ? findUnclosed(source, document) : undefined;
  const problems = new Map<number, Problem>();
  // What follows a tab is misread, so other errors would only mislead.
  const tabs = errors.filter((error) => error.code === "TAB_AS_INDENT");
  const misaligned = errors.find(isMisaligned);
  for (const error of tabs.length ? tabs : errors) {
    const location = source.at(offsetOf(error, source.text));
    const { line, source: text } = source.locate(location.offset);
    // So is all that follows an open quote or bracket.
    if (unclosed && line >= unclosed.line) continue;
    // One line out of place puts each of its fellows below out of place too.
    if (isMisaligned(error) && error !== misaligned) continue;
    if (!problems.has(line))
      problems.set(line, location.error(reword(error, text.slice(0, LONGEST_STUDIED))));
    if (problems.size === MAX_SYNTAX_ERRORS) break;
  }
  return [...problems.values(), ...(unclosed ? [unclosed] : [])];
}
