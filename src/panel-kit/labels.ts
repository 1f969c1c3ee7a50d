// Labels are templates, as the server's messages are, but their values are only text, numbers and lists of text.
import type { Labels } from "../text/labels.js";
import { capitalise, plain } from "../text/markup.js";
import { type Choice, parseTemplate, type Template, withStyles } from "../text/template.js";

type Value = string | number | boolean | null | undefined | readonly string[];
type Values = Readonly<Record<string, Value>>;
export type Label = (values?: Values) => string;

let language = "en";
let sent: Readonly<Record<string, string>> = {};
const parsed = new Map<string, Template>();

export function setWording(tag: string, texts: Readonly<Record<string, string>>): void {
  language = tag;
  sent = texts;
}

/** The world's language, as `Intl` knows it. */
export const locale = (): string => language;

function textOf(value: Value, form: string | undefined): string {
  if (typeof value === "number") return value.toLocaleString(language);
  if (!Array.isArray(value)) return String(value ?? "");
  return new Intl.ListFormat(language, { type: form === "or" ? "disjunction" : "conjunction" }).format(value);
}

function branchOf({ kind, branches }: Choice, value: Value): Template {
  const count = Array.isArray(value) ? value.length : value;
  const fits = (label: string | undefined): boolean =>
    label === undefined ||
    label === String(count) ||
    (typeof count === "number" && label === new Intl.PluralRules(language).select(count));
  if (kind === "test") return branches[count ? 0 : 1]?.parts ?? [];
  if (branches[0]?.label === undefined) return branches[fits("one") ? 0 : 1]?.parts ?? [];
  return (
    (branches.find(({ label }) => fits(label)) ?? branches.find(({ label }) => label === "other"))?.parts ??
    []
  );
}

const filled = (template: Template, values: Values): string =>
  template
    .map((part) => {
      if (typeof part === "string") return part;
      if (part.kind !== "insert") return filled(branchOf(part, values[part.name]), values);
      const text = textOf(values[part.name], part.form);
      return part.isCapital ? capitalise(text) : text;
    })
    .join("");

/** The text with this key, in the world's wording. Without `usual`, the key must be one that some labels borrow. */
export const labelAt =
  (key: string, usual = ""): Label =>
  (values = {}) => {
    const text = sent[key] ?? usual;
    const template = parsed.get(text) ?? parseTemplate(text, withStyles);
    parsed.set(text, template);
    return plain(filled(template, values));
  };

/** A function for each text. Call it whenever the text is shown, since the wording can change. */
export function labelled<Texts extends Record<string, string>>({
  group,
  texts,
}: Labels<Texts>): Record<keyof Texts, Label> {
  const keyOf = (name: string): string =>
    `${group}.${name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
  const entries = Object.entries(texts).map(([name, usual]) => [name, labelAt(keyOf(name), usual)]);
  return Object.fromEntries(entries);
}
