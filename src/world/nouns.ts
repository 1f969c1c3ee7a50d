// How entities read in a template, and to whom.

import { Entry } from "../text/catalogue.js";
import type { Gender, Noun, Scope } from "../text/fill.js";
import { definite } from "../text/grammar.js";
import { Entity } from "./entity.js";
import { genderOf, hasPluralName, listThings } from "./names.js";
import { pronounFor, pronounsOf, THEY, YOU } from "./pronouns.js";
import { isObscured } from "./sight.js";

const SOMEONE = new Entry("phrases", "someone", "someone");
const SOMETHING = new Entry("phrases", "something", "something");

type Values = Readonly<Record<string, unknown>>;

class EntityNoun implements Noun {
  readonly isReader: boolean;

  constructor(
    private readonly entity: Entity,
    private readonly key: string,
    private readonly scope: EntityScope,
  ) {
    const { reader, values } = scope;
    this.isReader = entity === reader && (entity === values.actor || entity === values.target);
  }

  get #isUnseen(): boolean {
    const { reader, isRemote } = this.scope;
    return reader !== undefined && !isRemote && isObscured(reader, this.entity);
  }

  /** The word that stands for it, if the reader may not be told its name. */
  get #disguise(): string | undefined {
    if (this.entity.isLiving && this.#isUnseen) return SOMEONE.text;
    return !this.isReader && this.scope.isSecret(this.entity) ? SOMETHING.text : undefined;
  }

  name(isDefinite: boolean): string {
    const { entity, key } = this;
    const { values, reader } = this.scope;
    if (!reader) return isDefinite ? definite(entity.name) : entity.name;
    const disguise = this.#disguise;
    if (disguise) return disguise;
    const isReflexive = entity === values.actor && (this.isReader ? key !== "actor" : key === "target");
    if (isReflexive) return this.pronoun("themself");
    if (this.isReader) return this.pronoun(key === "actor" ? "they" : "them");
    return isDefinite || entity.isLiving ? definite(entity.name) : entity.name;
  }

  pronoun(form: string): string {
    return pronounFor(this.isReader ? YOU : this.#isUnseen ? THEY : pronounsOf(this.entity), form) ?? "";
  }

  get isPlural(): boolean {
    return !this.#disguise && hasPluralName(this.entity);
  }

  get gender(): Gender | undefined {
    return this.#disguise ? undefined : genderOf(this.entity);
  }
}

class ListNoun implements Noun {
  readonly isReader = false;

  constructor(private readonly things: readonly Entity[]) {}

  name(isDefinite: boolean): string {
    const [first, second] = this.things;
    if (!first) return SOMETHING.text;
    return isDefinite && !second ? definite(first.name) : listThings(this.things);
  }

  pronoun(form: string): string {
    const [first, second] = this.things;
    return pronounFor(first && !second ? pronounsOf(first) : THEY, form) ?? "";
  }

  get isPlural(): boolean {
    return this.things.length > 1 || this.things.some(hasPluralName);
  }

  get gender(): Gender | undefined {
    const [only, other] = new Set(this.things.map(genderOf));
    return other ? undefined : only;
  }
}

/** With a reader, `actor` and `target` may be "you", and what the reader cannot see is "someone" or "something". */
export class EntityScope implements Scope {
  readonly subject = "actor";
  readonly values: Values;

  constructor(
    values: object,
    readonly reader?: Entity,
    /** It has nothing to do with the room, as with a tell, so darkness hides no one. */
    readonly isRemote = false,
  ) {
    this.values = values as Values;
  }

  get isSubjectReader(): boolean {
    return this.reader !== undefined && this.values.actor === this.reader;
  }

  has(name: string): boolean {
    return name in this.values;
  }

  value(name: string): unknown {
    return this.values[name];
  }

  nounOf(value: unknown, name: string): Noun | undefined {
    if (value instanceof Entity) return new EntityNoun(value, name, this);
    if (!Array.isArray(value) || !(value[0] instanceof Entity)) return undefined;
    return new ListNoun(value.filter((thing) => !this.isSecret(thing)));
  }

  /** Bystanders share one rendering, so none of them is told the name of a hidden thing. */
  isSecret({ blueprint }: Entity): boolean {
    const { reader, values } = this;
    return blueprint.hidden === true && !!reader && reader !== values.actor && reader !== values.target;
  }
}

const UNREAD = new EntityScope({});

/** Someone who is known only by name, such as the player in a seat of a game. */
export const personNoun = (name: string, isReader = false): Noun => ({
  name: () => (isReader ? (pronounFor(YOU, "they") as string) : name),
  pronoun: (form) => pronounFor(isReader ? YOU : THEY, form) ?? "",
  isReader,
  isPlural: false,
  gender: undefined,
});

/** An entity that is always named with its definite article, as in a rule. If it is absent, it is "someone" or "something". */
export function definiteNoun(entity: Entity | undefined, isPerson: boolean): Noun {
  if (!entity) return personNoun((isPerson ? SOMEONE : SOMETHING).text);
  const noun = new EntityNoun(entity, "", UNREAD);
  const { isReader, isPlural, gender } = noun;
  return { name: () => noun.name(true), pronoun: (form) => noun.pronoun(form), isReader, isPlural, gender };
}
