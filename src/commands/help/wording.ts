// The texts that have a key without being declared as messages: what verbs and topics say of themselves.

import { type Option, quietly } from "../../parser/args.js";
import type { Command } from "../../parser/command.js";
import { hyphenated } from "../../text/catalogue.js";
import { fill, plainScope } from "../../text/fill.js";
import { language } from "../../text/language.js";
import type { Markup } from "../../text/markup.js";
import { memoised } from "../../text/memo.js";
import { asTemplate, parseTemplate, withStyles } from "../../text/template.js";
import type { Topic } from "./pages.js";

const shown = memoised(1024, (text) => fill(parseTemplate(text, withStyles), plainScope({})));

function worded<Usual extends Markup | undefined>(key: string, usual: Usual): Markup | Usual {
  const text = language().replacements.get(key);
  return text === undefined || text === asTemplate(usual ?? "") ? usual : shown(text);
}

const groupKey = (group: string): string => `groups.${group.toLowerCase().replaceAll(" ", "-")}`;
const optionKey = ({ verb }: Command, option: Option): string =>
  `${option === quietly ? "" : `verbs.${verb}.`}options.${hyphenated(option.name)}`;

export const summaryOf = ({ verb, summary }: Pick<Command, "verb" | "summary">): Markup =>
  worded(`verbs.${verb}.summary`, summary);
export const helpOf = ({ verb, help }: Command): Markup | undefined => worded(`verbs.${verb}.help`, help);
export const menuLabelOf = ({ verb, menu }: Command): Markup | undefined =>
  worded(`verbs.${verb}.menu`, menu ? menu.label : undefined);
export const optionSummaryOf = (command: Command, option: Option): Markup =>
  worded(optionKey(command, option), option.summary);
export const topicTextOf = (topic: Topic): Markup => worded(`topics.${topic.name}`, topic.text);
/** The heading that players read for a verb's `group`. The group itself stays a name for code to compare. */
export const headingOf = (group: string): Markup => worded(groupKey(group), group);

/** The keys of these verbs and topics, each with its usual text. */
export function* helpTexts(
  commands: readonly Command[],
  topics: readonly Topic[],
): Iterable<[string, Markup]> {
  for (const command of commands) {
    const { verb, summary, help, menu, options = [] } = command;
    yield [`verbs.${verb}.summary`, summary ?? ""];
    if (help) yield [`verbs.${verb}.help`, help];
    if (typeof menu === "object" && menu.label) yield [`verbs.${verb}.menu`, menu.label];
    for (const option of options) yield [optionKey(command, option), option.summary];
  }
  for (const group of [...commands.map((each) => each.group ?? "More"), "More", "Topics", "This world"])
    yield [groupKey(group), group];
  for (const { name, text } of topics) yield [`topics.${name}`, text];
}
