// Fills in a rule's text and commands.

import {
  areaOf,
  capitalise,
  clean,
  contextOf,
  definiteNoun,
  type Entity,
  type FlagValue,
  fillTemplate,
  fold,
  grammarOf,
  type Markup,
  memoised,
  parseTemplate,
  type TemplateScope,
  withPlainBraces,
  withStyles,
} from "../../../sdk.js";
import { evaluateExpression } from "./expressions.js";
import { PLACEHOLDER_NAME } from "./model.js";
import { ExpressionError, namesIn, parseExpression } from "./read-sums.js";
import type { Scene } from "./scene.js";
import { valueIn } from "./values.js";

const WORK_PER_VALUE = 20;
const MARK = "\x1a";
const MARKED = new RegExp(`${MARK}(\\d+)${MARK}`, "g");

const parsed = memoised(2048, (areaAndText) => {
  const [area = "", text = ""] = areaAndText.split("\n");
  return parseExpression(text, namesIn(area));
});

/** `{flag bells}` or `{= gold * 2}`. Loading has found any fault in it, unless its rule was saved by an earlier release. */
function workedOut(name: string, scene: Scene): FlagValue {
  const area = areaOf(scene.owner.blueprint.path);
  if (name.startsWith("flag ")) return valueIn(scene, namesIn(area).flag(name.slice(5)));
  try {
    return evaluateExpression(parsed(`${area}\n${fold(name.slice(1))}`), scene, () => 0);
  } catch (error) {
    if (error instanceof ExpressionError) return `{${name}}`;
    throw error;
  }
}

const isRole = (name: string): boolean => /^(?:player|me|thing|other|each)$/.test(name);

function valueFor(name: string, scene: Scene): Entity | FlagValue | undefined {
  if (name === "words") return scene.words ?? "";
  if (name === "context") return scene.player ? contextOf(scene.player) : "";
  if (!isRole(name)) return workedOut(name, scene);
  return scene[name === "me" ? "owner" : (name as "player" | "thing" | "other" | "each")];
}

/** `place` gives what stands in the text for each value. */
function scopeOf(scene: Scene, place = (value: string): string => value): TemplateScope {
  const { limits, work } = scene.owner.world;
  // Shared by all its values, or two rules that each repeat the other's words twice would fill the memory.
  let room = limits.lineLength;
  return {
    subject: "player",
    // One text goes to all who read it, so no verb can agree with its reader.
    isSubjectReader: undefined,
    showsUnknown: true,
    has: (name) => PLACEHOLDER_NAME.test(name),
    value(name) {
      work.spend(WORK_PER_VALUE);
      return valueFor(name, scene);
    },
    nounOf: (value, name) =>
      isRole(name) ? definiteNoun(value as Entity | undefined, name === "player") : undefined,
    insert(text) {
      const value = clean(text.slice(0, room).replace(/[\ud800-\udbff]$/, ""));
      room -= value.length;
      work.spend(value.length);
      return place(value);
    },
  };
}

const isWorthKeeping = (text: string): boolean => text.length <= 4000;
const textTemplate = memoised(2048, (text) => parseTemplate(text, withStyles), isWorthKeeping);
const commandTemplate = memoised(2048, (line) => parseTemplate(line, withPlainBraces), isWorthKeeping);

export function fillText(text: string, scene: Scene): Markup {
  scene.owner.world.work.spend(text.length);
  const filled = fillTemplate(textTemplate(text), scopeOf(scene));
  return /^\{(?:me|thing|other|each)\}/.test(text) ? capitalise(filled) : filled;
}

/** As one plain name, whatever it holds. An article is left for the parser to drop. */
const asName = (value: string): string =>
  value.replace(/^(?:the|an?) (?=\S)/i, "").replace(/^[\s\S]|[^\p{L}\p{N}]/gu, "\\$&");

/** Each value is written as its place in the command needs, so that it cannot change what the command is. */
export function fillCommand(line: string, scene: Scene): string {
  scene.owner.world.work.spend(line.length);
  const values: string[] = [];
  // The line is parsed with marks that no one can type in place of its values, so that those stay literal.
  const mark = (value: string): string => `${MARK}${values.push(value) - 1}${MARK}`;
  const plainBraces = fillTemplate(commandTemplate(line), scopeOf(scene, mark));
  if (!values.length) return plainBraces;
  const reading = grammarOf(scene.owner.world).parse(plainBraces).readings[0];
  return plainBraces.replace(MARKED, (mark, index: string) => {
    const value = values[Number(index)] ?? "";
    const [slot = "", text = ""] =
      Object.entries(reading?.args ?? {}).find(([, each]) => each.includes(mark)) ?? [];
    const kind = reading?.command.args?.[slot]?.kind;
    if (kind === "text")
      return text.startsWith(mark) && reading?.command.options?.length ? `-- ${value}` : value;
    return `"${kind === "ospec" ? asName(value) : value.replace(/["\\]/g, "").replace(/^-+/, "")}"`;
  });
}
