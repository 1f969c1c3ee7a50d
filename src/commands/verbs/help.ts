import { fold } from "../../text/grammar.js";
import { link, type Markup, styled } from "../../text/markup.js";
import { closest } from "../../text/suggest.js";
import { noHelp } from "../../validation/phrasing.js";
import { hasRole } from "../../validation/roles.js";
import type { Entity } from "../../world/entity.js";
import { alike } from "../../world/names.js";
import { extensionPoint } from "../../world/registry.js";
import { longForm, optional, phrase } from "../args.js";
import { type Command, defineCommand, VERBS } from "../command.js";
import { indented } from "../describe/things.js";
import { grammarOf } from "../parsing/parse.js";
import { usageOf } from "../parsing/usage.js";

/** Help on something that is not a verb. */
export interface Topic {
  readonly name: string;
  readonly text: Markup;
}

export const TOPICS = extensionPoint<Topic>("topics", (topic) => topic.name);

const verbsFor = (actor: Entity): Command[] =>
  actor.world
    .registry(VERBS)
    .all()
    .filter((command) => hasRole(actor, command.role));
const subjects = (actor: Entity): string[] => [
  ...verbsFor(actor).map(({ verb }) => verb),
  ...actor.world.registry(TOPICS).names(),
];
const linked = (names: readonly string[]): Markup =>
  names.map((name) => link(name, `help ${name}`)).join(", ");

function overview(actor: Entity): Markup {
  const groups = alike(verbsFor(actor), (command) => command.group ?? "More");
  return [
    ...groups.map(
      (group) => `${styled("title", group[0].group ?? "More")}: ${linked(group.map(({ verb }) => verb))}`,
    ),
    `${styled("title", "Topics")}: ${linked(actor.world.registry(TOPICS).names())}`,
    'Type "help" and any of these for more.',
  ].join("\n");
}

function helpOn(command: Command): Markup {
  const options = (command.options ?? []).map(
    (option) =>
      `${[option.short && `-${option.short}`, longForm(option), option.adverb].filter(Boolean).join(", ")}: ${option.summary}`,
  );
  return [
    `${styled("title", command.verb)}: ${command.summary}`,
    command.help,
    indented(
      "Usage:",
      usageOf(command).map((form) => styled("code", form)),
    ),
    options.length > 0 && indented("Options:", options),
    command.aliases && `Also: ${command.aliases.join(", ")}`,
  ]
    .filter(Boolean)
    .join("\n");
}

export const help = defineCommand({
  verb: "help",
  aliases: ["?"],
  summary: "List the commands, or explain one.",
  group: "You",
  local: true,
  args: { subject: optional(phrase()) },
  complete: subjects,
  perform(turn, { subject }) {
    const { actor, world } = turn;
    if (subject === undefined) return turn.tell(overview(actor));
    const name = fold(subject);
    const commands = grammarOf(world)
      .parse(name)
      .commands.filter((command) => hasRole(actor, command.role));
    const command = commands.find(({ verb }) => verb === name) ?? commands[0];
    const pages = [command && helpOn(command), world.registry(TOPICS).get(name)?.text].filter(Boolean);
    return pages.length ? turn.tell(pages.join("\n\n")) : noHelp(subject, closest(name, subjects(actor)));
  },
});
