/**
 * Text on its way to a player, with styles and links marked by control characters. Players cannot
 * forge the marks, because `clean` drops control characters from everything that comes in.
 */
export type Markup = string;

export const COLOURS = [
  "red",
  "green",
  "yellow",
  "blue",
  "magenta",
  "cyan",
  "white",
  "grey",
  "bold",
] as const;
type Meaning =
  "title" | "exit" | "thing" | "person" | "speech" | "refusal" | "hint" | "code" | "first" | "second";
/** A style is a colour, or a meaning such as "title" that each client shows in its own way. */
export type Style = Meaning | (typeof COLOURS)[number];

export interface Span {
  text: string;
  style?: Style;
  /** The command that a click sends. */
  command?: string;
  /** Part of a grid or a table, which must not be wrapped. */
  verbatim?: boolean;
}

const OPEN = "\x01";
const BODY = "\x02";
const CLOSE = "\x03";
const MARK = new RegExp(`${OPEN}([slv])([^${BODY}]*)${BODY}|${CLOSE}`, "g");
const PRINTABLE_ASCII = /^[ -~]*$/;
const CONTROL = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const COLOUR_TAG = new RegExp(`\\{\\{|\\{(${COLOURS.join("|")}|/)\\}`, "g");

/** Marks text to be shown in a style, such as `"bold"` or `"title"`. Each client renders the style in its own way. */
export const styled = (style: Style, text: Markup): Markup => `${OPEN}s${style}${BODY}${text}${CLOSE}`;
/** Marks text as a link, which sends `command` when it is clicked. A client without links shows the text alone. */
export const link = (text: Markup, command: string): Markup => `${OPEN}l${command}${BODY}${text}${CLOSE}`;
/** Marks text whose spaces and lines must be kept as they are, such as a map or a board. */
export const verbatim = (text: Markup): Markup => `${OPEN}v${BODY}${text}${CLOSE}`;
/** Removes all styles and links from text. */
export const plain = (markup: Markup): string => markup.replace(MARK, "");

/**
 * Removes control characters, and marks that reorder text, from one line. Use it on text from a file or a network, so
 * that it cannot become markup.
 */
export const clean = (line: string): string =>
  PRINTABLE_ASCII.test(line) ? line : line.replace(CONTROL, (found) => (found === "\t" ? " " : ""));
export const cleanLines = (text: string): string => text.split("\n").map(clean).join("\n");

/**
 * Turns a builder's text into markup. In it, `{red}` starts a colour, `{/}` ends one and `{{` is a plain brace. Do
 * not use it on what a player typed.
 */
export function authored(text: string): Markup {
  if (!text.includes("{")) return text;
  let open = false;
  const marked = text.replace(COLOUR_TAG, (_, tag: string | undefined) => {
    if (!tag) return "{";
    const closing = open ? CLOSE : "";
    open = tag !== "/";
    return open ? `${closing}${OPEN}s${tag}${BODY}` : closing;
  });
  return open ? marked + CLOSE : marked;
}

/** Flattens markup into runs of text, which may hold newlines. The innermost style wins. */
export function spans(markup: Markup): Span[] {
  const result: Span[] = [];
  const open: Omit<Span, "text">[] = [];
  let at = 0;
  const takeUpTo = (end: number): void => {
    if (end > at) result.push({ ...open.at(-1), text: markup.slice(at, end) });
  };
  for (const mark of markup.matchAll(MARK)) {
    takeUpTo(mark.index);
    at = mark.index + mark[0].length;
    const [, kind, value] = mark;
    if (kind === "s") open.push({ ...open.at(-1), style: value as Style });
    else if (kind === "l") open.push({ ...open.at(-1), command: value });
    else if (kind === "v") open.push({ ...open.at(-1), verbatim: true });
    else open.pop();
  }
  takeUpTo(markup.length);
  return result;
}

/** Splits at each newline that is outside every style and link, so that each piece can be shown by itself. */
export function paragraphsOf(markup: Markup): Markup[] {
  const paragraphs: Markup[] = [];
  let depth = 0;
  let start = 0;
  let open = markup.indexOf(OPEN);
  let close = markup.indexOf(CLOSE);
  for (let end = markup.indexOf("\n"); end >= 0; end = markup.indexOf("\n", end + 1)) {
    for (; open >= 0 && open < end; open = markup.indexOf(OPEN, open + 1)) depth++;
    for (; close >= 0 && close < end; close = markup.indexOf(CLOSE, close + 1)) depth--;
    if (depth) continue;
    paragraphs.push(markup.slice(start, end));
    start = end + 1;
  }
  paragraphs.push(markup.slice(start));
  return paragraphs;
}

const FIRST_LETTER = new RegExp(`^((?:${OPEN}[^${BODY}]*${BODY})*)(\\p{Ll})`, "u");

export function capitalise(text: Markup): Markup {
  const first = text.charAt(0);
  if (first >= " " && first <= "~") return first < "a" ? text : first.toUpperCase() + text.slice(1);
  return text.replace(FIRST_LETTER, (_, marks: string, letter: string) => marks + letter.toUpperCase());
}
