// A feature keeps its messages in its own `messages.ts`. A file that `src/host/engine.ts` loads at start-up must declare
// them, which is why those of the transports are in `src/engine`. Code outside a turn picks its language with `speaking`.
import { Entry } from "../text/catalogue.js";
import { fill } from "../text/fill.js";
import type { COLOURS, Markup } from "../text/markup.js";
import type { FORMS, PRONOUN_FORMS } from "../text/template.js";
import type { Entity } from "./entity.js";
import { EntityScope } from "./nouns.js";

type Before<S extends string, End extends string> = S extends `${infer Head}${End}${string}` ? Head : S;
type Form = (typeof FORMS)[number];
type NoName = (typeof COLOURS)[number] | "/" | "`" | "]" | "" | `${string}${" " | "|" | "@"}${string}`;

type NameIn<Written extends string> = Written extends `${Form} ${infer Name}`
  ? Exclude<Name, NoName>
  : Written extends NoName
    ? never
    : Written extends (typeof PRONOUN_FORMS)[number]
      ? "actor"
      : Before<Written, ".">;

/** The names of the placeholders in a template. */
type NamesIn<S extends string, Found = never> = S extends `${string}{${infer Rest}`
  ? Rest extends `{${infer After}`
    ? NamesIn<After, Found>
    : NamesIn<Rest, Found | NameIn<Uncapitalize<Before<Before<Before<Rest, "}">, ":">, "?">>>>
  : Found;

type Value = string | number | boolean | undefined | Entity | readonly Entity[] | readonly string[];

/** What a template needs: a value for each of its placeholders, or no argument if it has none. */
export type MessageValues<S extends string> = [NamesIn<S>] extends [never]
  ? // biome-ignore lint/suspicious/noConfusingVoidType: only `void` lets a caller leave the argument out.
    void
  : { readonly [Name in NamesIn<S> & string]: Value };

/** A text that a world can reword. Call it with its values, and with its reader if they may be "you" in it. */
export interface Message<Values = never> {
  (values: Values, reader?: Entity): Markup;
  readonly entry: Entry;
}

const NO_VALUES = {};

export function messageOf(entry: Entry): Message<object | undefined> {
  const message = (values: object = NO_VALUES, reader?: Entity): Markup =>
    fill(entry.template, new EntityScope(values, reader));
  message.entry = entry;
  return message;
}

/**
 * Declares texts that players read, which any area file can replace under `messages`. In the group "doors", the text
 * `alreadyOpen` has the key `doors.already-open`.
 */
export function defineMessages<const Texts extends Record<string, string>>(
  group: string,
  texts: Texts,
): { readonly [Name in keyof Texts]: Message<MessageValues<Texts[Name]>> } {
  const messages: Record<string, unknown> = {};
  for (const name in texts) messages[name] = messageOf(new Entry(group, name, texts[name] as string));
  return messages as never;
}
