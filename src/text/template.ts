// The one template language of messages, events, rules and games. docs/build/wording-and-languages.md describes it.

import { withCode } from "./code.js";
import { authored, COLOURS, type Markup, type Style, spans, styled, verbatim } from "./markup.js";
import { once } from "./memo.js";

/** `{thing}`, `{the thing}` or `{target.their}`. */
export interface Insertion {
  readonly kind: "insert";
  /** All that is between the braces. */
  readonly written: string;
  readonly name: string;
  /** The word before the name, such as "the", or the pronoun after it. */
  readonly form?: string;
  readonly isCapital: boolean;
}

export interface Branch {
  readonly label?: string;
  readonly parts: Template;
}

/** `{take|takes}`, `{count: coin|coins}` or `{isLit? lit|dark}`. */
export interface Choice {
  readonly kind: "agree" | "choose" | "test";
  readonly written: string;
  readonly name: string;
  readonly branches: readonly Branch[];
  /** What it is if nothing has that name: `{say: hello|says: hello}` agrees with the reader. */
  otherwise(): Choice | Template;
}

export type Part = string | Insertion | Choice;
export type Template = readonly Part[];

/** Turns the text around a template's placeholders into what is shown. It never sees a value. */
export type Decorate = (text: string) => Markup;

export const withStyles: Decorate = (text) => withCode(authored(text));
export const withPlainBraces: Decorate = (text) => text.replaceAll("{{", "{");

export const FORMS = ["the", "bare", "plural", "words", "or"] as const;
export const PRONOUN_FORMS = ["they", "them", "their", "theirs", "themself"] as const;

const MEANINGS = ["title", "exit", "thing", "person", "speech", "refusal", "hint", "code", "first", "second"];
const STYLE = new RegExp(`^@(${[...MEANINGS, ...COLOURS, "verbatim"].join("|")}) `);
const FORMED = new RegExp(`^(${FORMS.join("|")}) (.+)$`, "i");
const PRONOUN = new RegExp(`^(?:(.+)\\.)?(${PRONOUN_FORMS.join("|")})$`, "i");
const SELECTOR = /^(flag [^:?|{}]+|[\w-]+)([:?])(?: |$)/;
const LABEL = /^([\p{L}\p{N}_-]+)=/u;
const TAGS = new Set<string>([...COLOURS, "/", ""]);
/** Stands for a placeholder while the text around it is decorated. No one can type it. */
const HOLE = "\x1a";
/** Braces that nest deeper than this are text, so that no template can overflow the stack. */
const DEEPEST = 12;

/** The outermost pairs of braces in a text, as the places of each `{` and its `}`. */
function pairsIn(text: string): [number, number][] {
  const pairs: [number, number][] = [];
  const open: number[] = [];
  for (let at = 0; at < text.length; at++) {
    if (text[at] === "{") {
      if (text[at + 1] === "{") at++;
      else open.push(at);
    } else if (text[at] === "}" && open.length) {
      const start = open.pop() as number;
      while ((pairs.at(-1)?.[0] ?? -1) > start) pairs.pop();
      pairs.push([start, at]);
    }
  }
  return pairs;
}

/** Splits at each `|` that is not within further braces. */
function alternatives(text: string): string[] {
  const pairs = pairsIn(text);
  const found: string[] = [];
  let from = 0;
  for (let at = 0, next = 0; at < text.length; at++) {
    if (pairs[next]?.[0] === at) at = pairs[next++]?.[1] as number;
    else if (text[at] === "|") {
      found.push(text.slice(from, at));
      from = at + 1;
    }
  }
  return [...found, text.slice(from)];
}

function insertion(written: string): Insertion {
  const [, form, name] = FORMED.exec(written) ?? [];
  const [, whose = "", pronoun] = PRONOUN.exec(written) ?? [];
  const isCapital = /^[A-Z]/.test(pronoun ?? written);
  if (form && name) return { kind: "insert", written, name, form: form.toLowerCase(), isCapital };
  if (pronoun) return { kind: "insert", written, name: whose, form: pronoun.toLowerCase(), isCapital };
  return { kind: "insert", written, name: written.charAt(0).toLowerCase() + written.slice(1), isCapital };
}

function placeholder(written: string, decorate: Decorate, depth: number): Template {
  const parse = (text: string): Template => parseTemplate(text, decorate, depth + 1);
  const asText = once((): Template => ["{", ...parse(written), "}"]);
  const agreement = once((): Choice | Template => {
    const texts = alternatives(written);
    if (texts.length < 2) return asText();
    const branches = texts.map((text) => ({ parts: parse(text) }));
    return { kind: "agree", written, name: "", branches, otherwise: asText };
  });
  if (written === "`") return ["`"];
  if (written === "]") return ["}"];
  if (written.startsWith("=")) return [insertion(written)];
  const [styleHead, style] = STYLE.exec(written) ?? [];
  if (styleHead) {
    const marked = style === "verbatim" ? verbatim(HOLE) : styled(style as Style, HOLE);
    const [opening = "", closing = ""] = marked.split(HOLE);
    return [opening, ...parse(written.slice(styleHead.length)), closing];
  }
  const [head, name = "", sign] = SELECTOR.exec(written) ?? [];
  if (!head) return /[{|]/.test(written) ? [agreement()].flat() : [insertion(written)];
  const branches = alternatives(written.slice(head.length)).map((text): Branch => {
    const [labelled = "", label] = (sign === ":" && LABEL.exec(text)) || [];
    return { label, parts: parse(text.slice(labelled.length)) };
  });
  return [{ kind: sign === ":" ? "choose" : "test", written, name, branches, otherwise: agreement }];
}

export function parseTemplate(source: string, decorate: Decorate, depth = 0): Template {
  const placeholders: Template[] = [];
  let text = "";
  let from = 0;
  for (const [start, end] of depth > DEEPEST ? [] : pairsIn(source)) {
    const written = source.slice(start + 1, end);
    if (TAGS.has(written)) continue;
    placeholders.push(placeholder(written, decorate, depth));
    text += source.slice(from, start) + HOLE;
    from = end + 1;
  }
  return decorate(text + source.slice(from))
    .split(HOLE)
    .flatMap((between, index) => [between, ...(placeholders[index] ?? [])])
    .filter((part) => part !== "");
}

/** Every placeholder of a template, those within choices too. */
export const placeholdersOf = (template: Template): (Insertion | Choice)[] =>
  template.flatMap((part) => {
    if (typeof part === "string") return [];
    return part.kind === "insert"
      ? part
      : [part, ...part.branches.flatMap(({ parts }) => placeholdersOf(parts))];
  });

/** A template that shows as this text does, but for any links. */
export const asTemplate = (markup: Markup): string =>
  spans(markup)
    .map(({ text, style, verbatim }) => {
      const escapes: Record<string, string> = { "{": "{{", "`": "{`}", "}": style || verbatim ? "{]}" : "}" };
      const escaped = text.replace(/[{}`]/g, (found) => escapes[found] as string);
      const inStyle = style ? `{@${style} ${escaped}}` : escaped;
      return verbatim ? `{@verbatim ${inStyle}}` : inStyle;
    })
    .join("");
