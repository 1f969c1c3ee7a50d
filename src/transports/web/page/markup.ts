import { type Attributes, type Child, make } from "../../../panel-kit/dom.js";
import { type Markup, type Span, spans } from "../../../text/markup.js";

/** Columns made with spaces line up only in a fixed-width face. */
const COLUMNS = /\S {3,}\S|^ {2,}\S.*\S {2,}\S/;
const LOOKS_AT = /^look ((?:here|me)(?:\..+)?)$/;
/** Where a quoted command leaves something to the player: `tell NAME ...`. */
const BLANK = /\b[A-Z]{3,}\b|\.{3}$/;

function actionOf(text: string, command: string): Attributes {
  const isQuoted = text === command;
  const thing = isQuoted ? undefined : command.match(LOOKS_AT)?.[1];
  if (thing) return { "data-thing": thing, "aria-haspopup": "dialog" };
  const blank = isQuoted ? command.search(BLANK) : -1;
  return blank < 0 ? { "data-command": command } : { "data-draft": command.slice(0, blank) };
}

function nodeFor({ text, style, command }: Span): Child {
  const styled = style ? make("span", { class: `s-${style}` }, text) : text;
  if (command === undefined) return styled;
  // An anchor wraps with its sentence, as a button would not. Arrow keys reach it, to spare a tab stop each.
  return make("a", { role: "button", tabindex: "-1", ...actionOf(text, command) }, styled);
}

function linesOf(markup: Markup): Span[][] {
  const lines: Span[][] = [[]];
  for (const span of spans(markup)) {
    for (const [n, text] of span.text.split("\n").entries()) {
      if (n) lines.push([]);
      if (text || span.verbatim) lines.at(-1)?.push({ ...span, text });
    }
  }
  return lines;
}

/** A paragraph, a heading or a grid for each line of the server's text. */
export function blocksOf(markup: Markup): HTMLElement[] {
  const blocks: HTMLElement[] = [];
  for (const line of linesOf(markup)) {
    const nodes = line.map(nodeFor);
    const last = blocks.at(-1);
    if (line.some((span) => span.verbatim)) {
      if (last?.tagName === "PRE") last.append("\n", ...nodes);
      else blocks.push(make("pre", {}, ...nodes));
    } else if (COLUMNS.test(line.map((span) => span.text).join("")))
      blocks.push(make("p", { class: "table" }, ...nodes));
    else if (line.length === 1 && line[0]?.style === "title") blocks.push(make("h2", {}, ...nodes));
    else blocks.push(make("p", {}, ...nodes));
  }
  for (const grid of blocks.filter(({ tagName }) => tagName === "PRE"))
    grid.style.setProperty(
      "--characters",
      `${grid.textContent.split("\n").reduce((most, { length }) => Math.max(most, length), 1)}`,
    );
  return blocks;
}
