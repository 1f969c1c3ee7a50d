// Changes to YAML text that leave every other byte as it was, which printing a whole document again would not.
import {
  CST,
  Document,
  isMap,
  isScalar,
  Lexer,
  type Pair,
  type ParsedNode,
  visit,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;
export type ParsedPair = Pair<ParsedNode, ParsedNode | null>;

const WIDTH = 110;

/** As a person would write it: short lists of words in brackets, and long text as a block. */
function inBlock(value: unknown, column: number): string {
  const document = new Document(value, { aliasDuplicateObjects: false });
  visit(document, {
    Seq(_, list, ancestors) {
      list.flow =
        ancestors.length > 1 && list.items.every(isScalar) && JSON.stringify(list).length < WIDTH / 2;
    },
    Scalar(role, scalar) {
      const isLong = typeof scalar.value === "string" && scalar.value.length > WIDTH - 30;
      if (role === "value" && isLong && !String(scalar.value).includes("\n")) scalar.type = "BLOCK_FOLDED";
    },
  });
  const text = document.toString({ lineWidth: Math.max(40, WIDTH - column), flowCollectionPadding: false });
  return text.trimEnd().replace(/\n(?=.)/g, `\n${" ".repeat(column)}`);
}

/** The items of a collection, as they are written between its brackets. */
function inFlow(value: unknown): string {
  const document = new Document(value, { flow: true, aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, scalar) {
      if (String(scalar.value).includes("\n")) scalar.type = "QUOTE_DOUBLE";
    },
  });
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true }).trim().slice(1, -1).trim();
}

const lineStart = (text: string, at: number): number => (at ? text.lastIndexOf("\n", at - 1) + 1 : 0);
const lineEnd = (text: string, at: number): number =>
  text.includes("\n", at) ? text.indexOf("\n", at) : text.length;
const splice = (text: string, from: number, to: number, added = ""): string =>
  text.slice(0, from) + added + text.slice(to);

/** Just after the last character of a value, before any comment or blank line. */
function endOf(text: string, item: ParsedNode | ParsedPair): number {
  if ("key" in item) {
    const isEmpty = !item.value || item.value.range[0] === item.value.range[1];
    const colon = /^ *:/.exec(text.slice(item.key.range[1], item.key.range[1] + 80))?.[0] ?? "";
    return isEmpty ? item.key.range[1] + colon.length : endOf(text, item.value as ParsedNode);
  }
  const last = "items" in item && !item.flow ? item.items.at(-1) : undefined;
  if (last) return endOf(text, last);
  return item.range[0] + text.slice(item.range[0], item.range[1]).trimEnd().length;
}

function spanOf(text: string, holder: Collection, index: number): [from: number, to: number] {
  const item = holder.items[index] as ParsedNode | ParsedPair;
  const start = ("key" in item ? item.key : item).range[0];
  return ["key" in item || holder.flow ? start : text.lastIndexOf("-", start - 1), endOf(text, item)];
}

/** A collection like `holder` with only this item. */
const wrapped = (holder: Collection, key: string, value: unknown): unknown =>
  isMap(holder) ? new Map([[/^[1-9]\d{0,8}$/.test(key) ? Number(key) : key, value]]) : [value];

interface Comment {
  /** With the spaces before it. */
  readonly text: string;
  readonly isOnFirstLine: boolean;
}

/** The comments in the text of one item, which starts at `column`. Only the lexer can tell them from a # in a value. */
function commentsIn(item: string, column: number): Comment[] {
  const comments: Comment[] = [];
  let previous = "";
  let isOnFirstLine = true;
  for (const token of new Lexer().lex(" ".repeat(column) + item)) {
    if (token.startsWith("#") && previous !== CST.SCALAR)
      comments.push({ text: (/^[ \t]+$/.test(previous) ? previous : " ") + token, isOnFirstLine });
    isOnFirstLine &&= !token.includes("\n");
    previous = token;
  }
  return comments;
}

export function replaceItem(
  text: string,
  holder: Collection,
  index: number,
  key: string,
  value: unknown,
): string {
  const [from, to] = spanOf(text, holder, index);
  const item = wrapped(holder, key, value);
  const column = from - lineStart(text, from);
  const margin = " ".repeat(column);
  if (holder.flow) {
    const above = commentsIn(text.slice(from, to), column).map((each) => ` ${each.text.trim()}\n${margin}`);
    return splice(text, from, to, above.join("") + inFlow(item));
  }
  // A comment on the first line stays there, and the rest go below, where none can become part of a block of text.
  const end = lineEnd(text, to);
  const comments = commentsIn(text.slice(from, end), column);
  const beside = comments.find(({ isOnFirstLine }) => isOnFirstLine);
  const below = comments.filter((each) => each !== beside).map((each) => `\n${margin}${each.text.trim()}`);
  return splice(
    text,
    from,
    end,
    inBlock(item, column).replace(/$/m, () => beside?.text ?? "") + below.join(""),
  );
}

/** Adds an item after the first `count`, of which there must be one unless the collection is empty. */
export function insertItem(
  text: string,
  holder: Collection,
  count: number,
  key: string,
  value: unknown,
): string {
  const item = wrapped(holder, key, value);
  if (!count) return splice(text, holder.range[0] + 1, holder.range[0] + 1, inFlow(item));
  const [from, to] = spanOf(text, holder, count - 1);
  if (holder.flow) return splice(text, to, to, `, ${inFlow(item)}`);
  const column = from - lineStart(text, from);
  const isSpaced = count > 1 && /\n *\n/.test(text.slice(spanOf(text, holder, count - 2)[1], from));
  const end = lineEnd(text, to);
  return splice(text, end, end, `${isSpaced ? "\n\n" : "\n"}${" ".repeat(column)}${inBlock(item, column)}`);
}

export function removeItem(text: string, holder: Collection, index: number): string {
  const [from, to] = spanOf(text, holder, index);
  const isLast = index === holder.items.length - 1;
  if (holder.flow) {
    const comma = /^\s*, */.exec(text.slice(to, holder.range[1]))?.[0].length ?? 0;
    const before = isLast && !comma ? (/, *$/.exec(text.slice(holder.range[0], from))?.[0].length ?? 0) : 0;
    return splice(text, from - before, to + comma);
  }
  const start = lineStart(text, from);
  // The first key of a list's item shares its line with the dash.
  if (text.slice(start, from).trim() && !isLast)
    return splice(text, from, spanOf(text, holder, index + 1)[0]);
  const end = lineEnd(text, to) + 1;
  const leavesGap = text.startsWith("\n\n", start - 2) && (text[end] ?? "\n") === "\n";
  return splice(text, leavesGap ? start - 1 : start, end);
}

/** Starts a file that holds nothing but comments. */
export const beginFile = (text: string, key: string, value: unknown): string =>
  `${text.trimEnd()}${text.trim() ? "\n" : ""}${inBlock(new Map([[key, value]]), 0)}\n`;
