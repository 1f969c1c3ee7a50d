// Every text that has a key, and that a world can therefore replace.

import { type Language, language } from "./language.js";
import { parseTemplate, type Template, withStyles } from "./template.js";

/** `alreadyLit` is `already-lit` in a key, as the keys of area files are spelt. */
export const hyphenated = (name: string): string =>
  name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);

const DECLARED: Entry[] = [];

/** One text of the catalogue. Nothing is worked out until it is first shown, which keeps start-up quick. */
export class Entry {
  #key: string | undefined;
  #language: Language | undefined;
  #parsed: string | undefined;
  #template: Template = [];

  constructor(
    readonly group: string,
    readonly name: string,
    /** The text where no world has replaced it. */
    readonly usual: string,
  ) {
    DECLARED.push(this);
  }

  get key(): string {
    this.#key ??= `${this.group}.${hyphenated(this.name)}`;
    return this.#key;
  }

  /** In the language in force. */
  get text(): string {
    return language().replacements.get(this.key) ?? this.usual;
  }

  /** Whether the language in force has a text of its own for it. */
  get isReplaced(): boolean {
    return this.text !== this.usual;
  }

  get template(): Template {
    const now = language();
    if (now !== this.#language) {
      const { text } = this;
      if (text !== this.#parsed) this.#template = parseTemplate(text, withStyles);
      this.#parsed = text;
      this.#language = now;
    }
    return this.#template;
  }
}

/** All that has been declared so far, in order. A module that is loaded again declares its keys again. */
export const declaredEntries = (): readonly Entry[] => DECLARED;
