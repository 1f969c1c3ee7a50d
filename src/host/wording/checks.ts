// What a world may replace, and the faults in what it has replaced.

import { advice } from "../../areas/read-values.js";
import { TOPICS } from "../../commands/help/pages.js";
import { helpTexts } from "../../commands/help/wording.js";
import { VERBS } from "../../parser/command.js";
import { declaredEntries } from "../../text/catalogue.js";
import { excerpt, listed } from "../../text/grammar.js";
import { PAIRED } from "../../text/inflection.js";
import { asTemplate, FORMS, parseTemplate, placeholdersOf, withStyles } from "../../text/template.js";
import type { World } from "../../world/world.js";
import { wordTexts } from "./words.js";

/** Every key of a world, with the text that it has unless the world replaces it. */
export function usualTexts(world: World): Map<string, string> {
  const verbs = world.registry(VERBS).declared();
  const topics = world.registry(TOPICS).declared();
  const help = helpTexts(verbs, topics);
  return new Map([
    ...declaredEntries().map(({ key, usual }) => [key, usual] as const),
    ...Array.from(help, ([key, text]) => [key, asTemplate(text)] as const),
    ...wordTexts(verbs, topics),
  ]);
}

const placeholdersIn = (text: string): { name: string; written: string; kind: string }[] =>
  placeholdersOf(parseTemplate(text, withStyles)).map(({ name, written, kind }) => ({
    name: name || "actor",
    written,
    kind,
  }));

function isUnclosed(text: string): boolean {
  let depth = 0;
  for (const [brace] of text.matchAll(/\{\{|[{}]/g))
    depth = brace === "{" ? depth + 1 : brace === "}" ? Math.max(0, depth - 1) : depth;
  return depth > 0;
}

/** What is wrong with a world's own text for a key, if anything is. */
export function faultInMessage(
  key: string,
  text: string,
  usuals: ReadonlyMap<string, string>,
): string | undefined {
  const usual = usuals.get(key);
  if (usual === undefined)
    return `There is no message "${excerpt(key)}".${advice(key, usuals.keys()) || ' "ospec-mud messages" lists them all.'}`;
  if (text === usual) return undefined;
  const unpaired = PAIRED.has(key) && text.split(",").find((item) => item.trim() && !item.includes("="));
  if (unpaired)
    return `"${key}" is a list of pairs, such as "a=the, an=the". "${excerpt(unpaired.trim())}" has no "=".`;
  if (isUnclosed(text)) return 'A "{" is never closed. Write "{{" for a plain brace.';
  const names = [...new Set(placeholdersIn(usual).map(({ name }) => name))];
  const wrong = placeholdersIn(text).find(({ name }) => !names.includes(name));
  if (!wrong) return undefined;
  const choices = names.flatMap((name) => [name, ...FORMS.map((form) => `${form} ${name}`)]);
  const has = names.length ? `has only ${listed(names.map((name) => `{${name}}`))}` : "has no placeholders";
  const help = advice(wrong.name, choices) || ` "${key}" ${has}.`;
  return `Nothing can be filled in for {${excerpt(wrong.written)}}.${help}`;
}
