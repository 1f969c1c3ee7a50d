import { longForm } from "../../parser/args.js";
import type { Command } from "../../parser/command.js";
import { formsOf } from "../../parser/forms.js";
import { grammarOf } from "../../parser/grammar.js";
import { usageOf } from "../../parser/usage.js";
import { fold } from "../../text/grammar.js";
import { authored, type Markup, plain, styled } from "../../text/markup.js";
import { ownWords, shownWord } from "../../text/vocabulary.js";
import { mayUse } from "../../validation/roles.js";
import { areaAround, isConfined } from "../../world/authority.js";
import type { HelpEntry } from "../../world/blueprint.js";
import type { Entity } from "../../world/entity.js";
import type { Role } from "../../world/fields.js";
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

const verbPages = new WeakMap<readonly Command[], Map<Command, Page>>();

/** Revises the help of area files, which may have been written for another engine. It only reads. */
export interface HelpEditor extends OptionalHook {
  readonly name: string;
  /** The entry as it is to be read, or nothing to leave it out. */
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

/** Whether an area file has help of this name, such as `news`, which a verb that yields leaves the word to. */
export const hasWrittenPage = (reader: Entity, word: string): boolean =>
  entriesFor(reader).some(({ ids }) => ids.includes(fold(word)));

/** All the help that someone may read: on verbs, on modules' topics, and from area files. */
export function pagesFor(reader: Entity): Page[] {
  const { world } = reader;
  const { commands } = grammarOf(world);
  const made = verbPages.get(commands) ?? new Map(commands.map((command) => [command, verbPage(command)]));
  verbPages.set(commands, made);
  const topics = world
    .registry(TOPICS)
    .all()
    .filter((topic) => mayUse(reader, topic) && (topic.isOffered?.(world) ?? true));
  const entries = entriesFor(reader);
  const written = new Set(entries.flatMap(({ ids }) => ids));
  return [
    ...commands
      .filter((command) => mayUse(reader, command) && !(command.yields && written.has(command.verb)))
      .map((command) => made.get(command) as Page),
    ...topics.map((topic) => ({
      name: shownWord(topic.name),
      aliases: [topic.name, ...(topic.aliases ?? [])],
      group: headingOf("Topics"),
      text: topicTextOf(topic),
    })),
    ...entries.map(({ ids: [name = "", ...aliases], text }) => ({
      name,
      aliases,
      group: headingOf("This world"),
      // Every unknown word is looked for among the pages, and few are then read.
      get text() {
        return authored(text);
      },
    })),
  ];
}

export function mentions(page: Page, words: readonly string[]): boolean {
  const text = `${page.name} ${page.aliases.join(" ")} ${plain(page.text)}`.toLowerCase();
  return words.every((word) => text.includes(word));
}

/** Words that ask for help by themselves. Any other page of an area's might pass for a command, as an imported "kill" would. */
export const asksForHelp = (word: string): boolean =>
  /^(?:hints?|quests?|stuck|what|tutorial|lessons?|story|intro|about|info|rules|news|motd)$/i.test(word);

const answersTo = ({ name, aliases, group }: Page, word: string): boolean =>
  name === word || aliases.includes(word) || group.toLowerCase() === word;

export const hasPage = (reader: Entity, word: string): boolean =>
  pagesFor(reader).some((page) => answersTo(page, word));

/** Whether a word that is no verb is enough to show a page or a group of pages, as `hint` and `socials` are. */
export const showsPage = (reader: Entity, word: string): boolean =>
  pagesFor(reader).some(
    (page) => answersTo(page, word) && (page.group !== headingOf("This world") || asksForHelp(word)),
  );
