import { type Document, isScalar, visit, type YAMLError } from "yaml";
import type { Problem } from "../problems.js";
import type { Source } from "./source.js";

const MAX_SYNTAX_ERRORS = 20;
const LONGEST_STUDIED = 400;
const CLOSERS = new Map(Object.entries({ '"': '"', "'": "'", "[": "]", "{": "}" }));
const QUOTE_IT = "Put the whole text in quotes.";

/** Faults that the YAML parser would take long over, misread or word obscurely. */
const EARLY: readonly (readonly [RegExp, string])[] = [
  [/\0/, "This is not a text file: it holds a NUL character. Save it as UTF-8."],
  [/^\{\\rtf/, "This is a rich text (RTF) file. Save it as plain text."],
  [/^```/m, "This is a Markdown code fence, which is no part of YAML. Remove the line."],
  [
    /^ *(?:[\w-]+:[\u00a0\u2000-\u200b\u3000]|[\u00a0\u2000-\u200b\u3000][ \u00a0\u2000-\u200b\u3000]*(?:- |[\w-]+:))/m,
    "This line has a no-break or other special space, which YAML reads as a letter. Use ordinary spaces.",
  ],
  [/^<{7} /m, "This is the mark of an unfinished merge. Keep one side and remove the marks."],
  [/(?:[[{][^[\]{}]{0,200}){250}|(?:- +){250}/, "This is nested too deeply."],
];

export function refuseEarly(source: Source): Problem | undefined {
  for (const [pattern, message] of EARLY) {
    const at = source.text.search(pattern);
    if (at >= 0) return source.at(at).error(message);
  }
  return undefined;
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
