import { longForm } from "../../src/parser/args.js";
import { VERBS } from "../../src/parser/command.js";
import { usageOf } from "../../src/parser/usage.js";
import { plain } from "../../src/text/markup.js";
import { featuresOf } from "./features.mjs";
import * as md from "./markdown.mjs";
import { offeredAmong } from "./offered.mjs";

/** What players use comes first. A group that is not named here comes last. */
const GROUPS =
  "Looking Moving Things Company Socials You Games Scripting Money Fighting Magic Building Staff".split(" ");
const rank = (group) => (GROUPS.includes(group) ? GROUPS.indexOf(group) : GROUPS.length);

const INTRODUCTION = `These are the verbs that come with the engine. In the game, \`help\` lists those that you have, and \`help VERB\` tells you
about one. In a form, a word in capitals stands for something that you supply, and what is in square brackets may be
left out. Wherever a verb takes a thing, you may name it in plain words or with an ospec, such as \`bag.second coin\`.

Each verb names the feature that it comes from, unless it is part of the engine itself. A world can do without a verb or
a whole feature, by the area key \`without\`, and its rules, socials, skills and modules can add verbs of its own. The keys that
are named here are in [Area keys](area-keys.md).`;

/** Help is written for a terminal, so each line is a paragraph, and indented lines are kept as they are laid out. */
const helpBlocks = (help) =>
  plain(help)
    .split(/((?:^ +.*\n?)+)/m)
    .filter((part) => part.trim())
    .map((part) =>
      part.startsWith(" ")
        ? md.fenced("text", part.trimEnd().replace(/^ {2}/gm, ""))
        : md.prose(part.trim()).replace(/\n+/g, "\n\n"),
    );

function optionLine(option) {
  const long = option.takesValue ? `${longForm(option)} ${option.name.toUpperCase()}` : longForm(option);
  const spellings = [option.short && `-${option.short}`, long, option.adverb].filter(Boolean);
  return `${spellings.map(md.code).join(", ")}: ${md.sentence(option.summary)}`;
}

function whoMay({ role, forAuthors }) {
  if (!role || role === "player") return undefined;
  return `It is for ${role}s${forAuthors ? ", and for authors in their own areas" : ""}.`;
}

export function verbsPage(world) {
  const verbs = world.registry(VERBS).all();
  const features = featuresOf(world, VERBS);
  const offered = offeredAmong(verbs);
  const entry = (command) => [
    `### ${command.verb}`,
    md.sentences(
      md.sentence(plain(command.summary)),
      whoMay(command),
      offered(command),
      command.aliases?.length && `You can also type ${md.either(command.aliases.map(md.code))}.`,
      features.has(command.verb) && `(Feature: ${md.code(features.get(command.verb))}.)`,
    ),
    md.fenced("text", usageOf(command).join("\n")),
    helpBlocks(command.help ?? ""),
    md.bullets((command.options ?? []).map(optionLine)),
  ];
  const groups = md
    .grouped(verbs.toSorted(md.byName(({ verb }) => verb)), ({ group }) => group ?? "More")
    .sort(([a], [b]) => rank(a) - rank(b) || a.localeCompare(b, "en"));
  return md.page(
    "Verbs",
    INTRODUCTION,
    md.bullets(
      groups.map(([group, all]) => `${md.linkTo(group)}: ${all.map(({ verb }) => verb).join(", ")}.`),
    ),
    groups.map(([group, all]) => {
      // The gestures are all alike, so one entry stands for them.
      const gestures = all.filter(({ minor, isOffered }) => minor && !isOffered);
      return [
        `## ${group}`,
        gestures.length > 0 &&
          `Each of these gestures is typed alone, or aimed at someone: ${md.listed(gestures.map(({ verb }) => md.code(verb)))}.`,
        all.filter((command) => !gestures.includes(command)).map(entry),
      ];
    }),
  );
}
