import { maskBrackets } from "../text/brackets.js";

export interface Token {
  /** Without its quotes. Backslashes stay, for the ospec. */
  readonly text: string;
  /** The text in lower case, if it has no quotes and so may be a verb or a preposition. */
  readonly bare: string | undefined;
  readonly start: number;
  readonly end: number;
  readonly unclosed: boolean;
}

const SHORTHAND = /^\s*[':]/;

/** Splits at spaces. Double quotes group words, and so do balanced square brackets. A leading `'` or `:` is a word of its own. */
export function tokenise(line: string): Token[] {
  const tokens: Token[] = [];
  const masked = maskBrackets(line);
  let at = SHORTHAND.exec(line)?.[0].length ?? 0;
  if (at) {
    const text = line.charAt(at - 1);
    tokens.push({ text, bare: text, start: at - 1, end: at, unclosed: false });
  }
  while (at < line.length) {
    if (/\s/.test(line.charAt(at))) {
      at++;
      continue;
    }
    const start = at;
    let text = "";
    let inQuotes = false;
    let quoted = false;
    for (; at < line.length && (inQuotes || !/\s/.test(masked.charAt(at))); at++) {
      const character = line.charAt(at);
      if (masked.charAt(at) === '"') {
        inQuotes = !inQuotes;
        quoted = true;
      } else text += character === "\\" ? character + line.charAt(++at) : character;
    }
    tokens.push({ text, bare: quoted ? undefined : text.toLowerCase(), start, end: at, unclosed: inQuotes });
  }
  return tokens;
}

/** The tokens of a text as they were typed, so that a name stays whole with its quotes and its brackets. */
export const typedTokens = (text: string): string[] =>
  tokenise(text).map(({ start, end }) => text.slice(start, end));
