import { longForm } from "../../parser/args.js";
import type { Command } from "../../parser/command.js";
import { formsOf } from "../../parser/forms.js";
import { grammarOf } from "../../parser/grammar.js";
import { perRole } from "../../parser/per-role.js";
import { usageOf } from "../../parser/usage.js";
import { fold } from "../../text/grammar.js";
import { authored, type Markup, plain, styled } from "../../text/markup.js";
import { ownWords, shownWord } from "../../text/vocabulary.js";
import { mayUse } from "../../validation/roles.js";
import { areaAround, confinementOf, isConfined } from "../../world/authority.js";
import type { HelpEntry } from "../../world/blueprint.js";
import type { Entity } from "../../world/entity.js";
import type { Role } from "../../world/fields.js";
import { cachedBy } from "../../world/groups.js";
import { append } from "../../world/lists.js";
import { extensionPoint, type OptionalHook } from "../../world/registry.js";
import type { World } from "../../world/world.js";
import { indented } from "../describe/things.js";
import { helps } from "../messages.js";
import { headingOf, helpOf, optionSummaryOf, summaryOf, topicTextOf } from "./wording.js";

/** Help on something that is not a verb. */
export interface Topic {
  readonly name: string;
  readonly aliases?: readonly string[];
  readonly text: Markup;
  readonly role?: Role;
  readonly forAuthors?: boolean;
  /** As for a verb. */
  isOffered?(world: World): boolean;
}

/** Add a topic here to give `help` a page that is about no one verb. */
export const TOPICS = extensionPoint<Topic>("topics", (topic) => topic.name);

export interface Page {
  readonly name: string;
  /** Other words that ask for it. */
  readonly aliases: readonly string[];
  readonly group: string;
  readonly text: Markup;
  /** Its text is worked out each time that it is read. */
  readonly mayChange?: boolean;
}

function verbPage(command: Command): Page {
  const options = (command.options ?? []).map(
    (option) =>
      `${[option.short && `-${option.short}`, longForm(option), option.adverb && shownWord(option.adverb)].filter(Boolean).join(", ")}: ${optionSummaryOf(command, option)}`,
  );
  const [name = command.verb, ...others] = ownWords(command.verb);
  const also = name === command.verb ? (command.aliases ?? []) : others;
  const lines = [
    `${styled("title", name)}: ${summaryOf(command)}`,
    helpOf(command),
    indented(
      helps.usage(),
      usageOf(command).map((form) => styled("code", form)),
    ),
    options.length > 0 && indented(helps.options(), options),
    also.length > 0 && helps.aliases({ aliases: also.join(", ") }),
  ];
  // `take off` asks for `remove`, but `take` alone does not.
  const openings = formsOf(command).flatMap(({ leads, elements: [next] }) =>
    next && "words" in next ? leads.flatMap((lead) => next.words.map((word) => `${lead} ${word}`)) : [],
  );
  const aliases = [command.verb, ...others, ...(command.aliases ?? []), ...openings];
  return {
    name,
    aliases,
    group: headingOf(command.group ?? "More"),
    text: lines.filter(Boolean).join("\n"),
  };
}

const topicPage = (topic: Topic): Page => ({
  name: shownWord(topic.name),
  aliases: [topic.name, ...(topic.aliases ?? [])],
  group: headingOf("Topics"),
  mayChange: true,
  get text() {
    return topicTextOf(topic);
  },
});

const writtenPage = ({ ids: [name = "", ...aliases], text }: HelpEntry): Page => ({
  name,
  aliases,
  group: headingOf("This world"),
  // An imported world has thousands of these, and few are ever read.
  get text() {
    return authored(text);
  },
});

/** Revises the help of area files, which may have been written for another engine. It only reads. */
export interface HelpEditor extends OptionalHook {
  readonly name: string;
  /** The entry as it is to be read, or nothing to leave it out. It is kept until the definitions or the modules change. */
  edit(entry: HelpEntry, world: World): HelpEntry | undefined;
}
export const HELP_EDITORS = extensionPoint<HelpEditor>("help-editors", ({ name }) => name);

const edited = (world: World, entries: HelpEntry[]): HelpEntry[] =>
  world
    .registry(HELP_EDITORS)
    .all()
    .reduce((left, editor) => left.flatMap((entry) => editor.edit(entry, world) ?? []), entries);

const entriesFor = (reader: Entity): HelpEntry[] =>
  [...reader.world.definitions.areas.values()].flatMap(({ path, help = [] }) =>
    isConfined(reader.world, path) && areaAround(reader) !== path
      ? []
      : edited(
          reader.world,
          help.filter(({ role }) => mayUse(reader, { role })),
        ),
  );

/** All the help that one kind of reader has. Every unknown word is looked for in it, so it is made once and indexed. */
class Manual {
  readonly pages: readonly Page[];
  /** The names that area files have help for. */
  readonly written: ReadonlySet<string>;
  readonly byWord = new Map<string, Page[]>();

  constructor(
    reader: Entity,
    readonly topics: readonly Topic[],
    readonly editors: readonly HelpEditor[],
  ) {
    const { world } = reader;
    const entries = entriesFor(reader);
    this.written = new Set(entries.flatMap(({ ids }) => ids));
    this.pages = [
      ...grammarOf(world)
        .commands.filter(
          (command) => mayUse(reader, command) && !(command.yields && this.written.has(command.verb)),
        )
        .map(verbPage),
      ...topics.filter((topic) => mayUse(reader, topic) && (topic.isOffered?.(world) ?? true)).map(topicPage),
      ...entries.map(writtenPage),
    ];
    for (const page of this.pages)
      for (const word of new Set([page.name, ...page.aliases, fold(page.group)]))
        append(this.byWord, word, page);
  }
}

/** By the confined area that the reader is in, whose help is for its visitors alone. */
const manualsFor = perRole(() => new Map<string | undefined, Manual>());

function manualFor(reader: Entity): Manual {
  const topics = reader.world.registry(TOPICS).all();
  const editors = reader.world.registry(HELP_EDITORS).all();
  const manuals = manualsFor(reader);
  const area = confinementOf(reader.outermost);
  let manual = manuals.get(area);
  if (manual?.topics !== topics || manual.editors !== editors) {
    manual = new Manual(reader, topics, editors);
    manuals.set(area, manual);
  }
  return manual;
}

/** Whether an area file has help of this name, such as `news`, which a verb that yields leaves the word to. */
export const hasWrittenPage = (reader: Entity, word: string): boolean =>
  manualFor(reader).written.has(fold(word));

/** All the help that someone may read: on verbs, on modules' topics, and from area files. */
export const pagesFor = (reader: Entity): readonly Page[] => manualFor(reader).pages;

/** Those of their pages that have a word as their name, as an alias or as their group. */
export const pagesCalled = (reader: Entity, word: string): readonly Page[] =>
  manualFor(reader).byWord.get(word) ?? [];

const searchable = (page: Page): string =>
  `${page.name} ${page.aliases.join(" ")} ${plain(page.text)}`.toLowerCase();
const keptSearchable = cachedBy(searchable);

export function mentions(page: Page, words: readonly string[]): boolean {
  const text = page.mayChange ? searchable(page) : keptSearchable(page);
  return words.every((word) => text.includes(word));
}

/** Words that ask for help by themselves. Any other page of an area's might pass for a command, as an imported "kill" would. */
export const asksForHelp = (word: string): boolean =>
  /^(?:hints?|quests?|stuck|what|tutorial|lessons?|story|intro|about|info|rules|news|motd)$/i.test(word);

export const hasPage = (reader: Entity, word: string): boolean => pagesCalled(reader, word).length > 0;

/** Whether a word that is no verb is enough to show a page or a group of pages, as `hint` and `socials` are. */
export const showsPage = (reader: Entity, word: string): boolean =>
  pagesCalled(reader, word).some((page) => page.group !== headingOf("This world") || asksForHelp(word));
