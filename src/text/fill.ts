// Fills a template in. A value is added to the result as it is, and is never read as a template itself.

import { listed, numberWord, plural, withoutArticle } from "./grammar.js";
import { inflection } from "./inflection.js";
import { language } from "./language.js";
import { capitalise, type Markup } from "./markup.js";
import type { Branch, Choice, Insertion, Template } from "./template.js";

export type Gender = "m" | "f" | "n";

/** Someone or something that a template names, as its reader knows them. */
export interface Noun {
  name(isDefinite: boolean): string;
  pronoun(form: string): string;
  readonly isReader: boolean;
  readonly isPlural: boolean;
  readonly gender: Gender | undefined;
}

/** What the names in a template stand for. */
export interface Scope {
  /** Whose pronouns `{their}` gives. */
  readonly subject: string;
  /** Whether `{take|takes}` is its first word. Where that is undefined, the braces are text. */
  readonly isSubjectReader: boolean | undefined;
  has(name: string): boolean;
  value(name: string): unknown;
  nounOf(value: unknown, name: string): Noun | undefined;
  /** A placeholder that names nothing is shown as it was written, and not left out. */
  readonly showsUnknown?: boolean;
  /** Has the last word on each value. `before` is the text so far. */
  insert?(text: string, before: string): string;
}

const POSSESSIVE = /^'s\b/;

function textOf(value: unknown, form: string | undefined): string {
  if (Array.isArray(value)) return listed(value.map(String), form === "or" ? "or" : "and");
  return form === "words" && typeof value === "number" ? numberWord(value) : String(value ?? "");
}

function nameOf(noun: Noun, form: string | undefined): string {
  if (form === undefined || form === "the" || form === "or" || form === "words")
    return noun.name(form === "the");
  if (form === "bare") return withoutArticle(noun.name(false));
  return form === "plural" ? plural(noun.name(false)) : noun.pronoun(form);
}

function fits(label: string, value: unknown, noun: Noun | undefined): boolean {
  if (noun) {
    if (label === "you") return noun.isReader;
    if (label === "one" || label === "other") return noun.isPlural === (label === "other");
    return label === noun.gender;
  }
  const count = Array.isArray(value) ? value.length : value;
  return label === String(count) || (typeof count === "number" && label === language().pluralOf(count));
}

const either = (branches: readonly Branch[], isFirst: unknown): Template =>
  branches[isFirst ? 0 : 1]?.parts ?? [];

function branchOf(choice: Choice, scope: Scope): Template {
  const { kind, name, branches } = choice;
  if (kind === "agree" ? scope.isSubjectReader === undefined : !scope.has(name)) {
    const other = choice.otherwise();
    return "kind" in other ? branchOf(other, scope) : other;
  }
  if (kind === "agree") return either(branches, scope.isSubjectReader);
  const value = scope.value(name);
  if (kind === "test") return either(branches, Array.isArray(value) ? value.length : value);
  const noun = scope.nounOf(value, name);
  if (branches[0]?.label === undefined) return either(branches, !noun?.isReader && fits("one", value, noun));
  const fitting = branches.find(({ label }) => label === undefined || fits(label, value, noun));
  return (fitting ?? branches.find(({ label }) => label === "other"))?.parts ?? [];
}

class Filling {
  text = "";
  /** The reader's name was just made "your", so the "'s" that follows it is left out. */
  #isOwner = false;

  constructor(private readonly scope: Scope) {}

  add(template: Template): void {
    for (let at = 0; at < template.length; at++) {
      const part = template[at] as Template[number];
      if (typeof part === "string") {
        this.text += this.#isOwner ? part.slice(2) : part;
        this.#isOwner = false;
      } else if (part.kind === "insert") this.#insert(part, template[at + 1]);
      else this.add(branchOf(part, this.scope));
    }
  }

  #insert(part: Insertion, next: unknown): void {
    const { scope } = this;
    // A value may have a name that would otherwise be read as a form, such as "Title" or "them".
    const isExact = part.name !== part.written && scope.has(part.written);
    const name = isExact ? part.written : part.name || scope.subject;
    if (scope.showsUnknown && !scope.has(name)) {
      this.text += `{${part.written}}`;
      return;
    }
    const value = scope.value(name);
    const noun = scope.nounOf(value, name);
    this.#isOwner = noun?.isReader === true && typeof next === "string" && POSSESSIVE.test(next);
    const form = this.#isOwner ? "their" : isExact ? undefined : part.form;
    const named = noun ? nameOf(noun, form) : textOf(value, form);
    const text = part.isCapital && !isExact ? capitalise(named) : named;
    const inserted = scope.insert?.(text, this.text) ?? text;
    this.text = noun ? inflection().join(this.text, inserted) : this.text + inserted;
  }
}

export function fill(template: Template, scope: Scope): Markup {
  if (template.length === 1 && typeof template[0] === "string") return template[0];
  const filling = new Filling(scope);
  filling.add(template);
  return filling.text;
}

/** A scope of text, numbers and lists, for the words that know nothing of a world. */
export const plainScope = (values: Readonly<Record<string, unknown>>): Scope => ({
  subject: "",
  isSubjectReader: undefined,
  has: (name) => Object.hasOwn(values, name),
  value: (name) => values[name],
  nounOf: () => undefined,
});
