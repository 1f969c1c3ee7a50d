import { flag, optional, phrase } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import { grammarOf } from "../../parser/grammar.js";
import { fold } from "../../text/grammar.js";
import { link, type Markup, styled } from "../../text/markup.js";
import { closest } from "../../text/suggest.js";
import { shownWord } from "../../text/vocabulary.js";
import { noHelp } from "../../validation/phrasing.js";
import { alike } from "../../world/names.js";
import {
  asksForHelp,
  hasPage,
  hasWrittenPage,
  mentions,
  type Page,
  pagesCalled,
  pagesFor,
} from "../help/pages.js";
import { helps } from "../messages.js";
import { linkCommands } from "../quoted.js";

const MAX_LISTED = 60;

function linked(pages: readonly Page[]): Markup {
  const names = [...new Set(pages.map(({ name }) => name))];
  const more = names.length > MAX_LISTED ? [helps.more({ count: names.length - MAX_LISTED })] : [];
  return [
    ...names.slice(0, MAX_LISTED).map((name) => link(name, `${shownWord("help")} ${name}`)),
    ...more,
  ].join(", ");
}

const overview = (pages: readonly Page[]): Markup =>
  [
    ...alike(pages, ({ group }) => group).map(
      (group) => `${styled("title", group[0].group)}: ${linked(group)}`,
    ),
    helps.invitation(),
  ].join("\n");

export const help = defineCommand({
  verb: "help",
  aliases: ["?", "commands"],
  summary: "List the commands and topics, explain one, or search them.",
  group: "You",
  local: true,
  options: [flag("search", "list every page that has these words", { short: "s" })],
  args: { subject: optional(phrase()), words: optional(phrase()) },
  natural: ["help search|find {words}", "help on|with|about {subject}"],
  unix: ["help", "help {subject}"],
  complete: (actor) => pagesFor(actor).map(({ name }) => name),
  isImplied: (actor, words) =>
    asksForHelp(words) &&
    grammarOf(actor.world).parse(words).readings.length > 0 &&
    hasWrittenPage(actor, words),
  explains: hasPage,
  perform(turn, { subject, words, search }) {
    const pages = pagesFor(turn.actor);
    const wanted = fold(subject ?? words ?? "");
    if (!wanted) return turn.tell(overview(pages));
    if (subject !== undefined && !search) {
      const called = pagesCalled(turn.actor, wanted);
      const named = called.filter(({ name }) => name === wanted);
      const group = called.filter((page) => fold(page.group) === wanted);
      const meant = named.length ? named : called.filter(({ aliases }) => aliases.includes(wanted));
      if (!meant.length && group.length) return turn.tell(overview(group));
      if (meant.length)
        return turn.tell(
          linkCommands(
            turn.actor,
            meant
              .map(({ text, group }, i) =>
                i ? `${styled("hint", helps.alsoUnder({ group }))}\n${text}` : text,
              )
              .join("\n\n"),
            true,
          ),
        );
    }
    const sought = wanted.split(" ");
    const found = pages.filter((page) => mentions(page, sought));
    if (found.length) return turn.tell(helps.found({ pages: linked(found) }));
    return noHelp(
      wanted,
      closest(
        wanted,
        pages.map(({ name }) => name),
      ),
    );
  },
});
