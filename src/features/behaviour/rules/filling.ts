// Fills in a rule's text. Values go in last, in place of marks that no one can type, so they stay literal.

import {
  areaOf,
  authored,
  capitalise,
  clean,
  contextOf,
  type FlagValue,
  fold,
  grammarOf,
  type Markup,
  memoised,
  pronounFor,
  pronounsOf,
  THEY,
  the,
  withCode,
} from "../../../sdk.js";
import { ExpressionError, namesIn, parseExpression } from "./expression-parser.js";
import { evaluateExpression } from "./expressions.js";
import { says } from "./messages.js";
import { PLACEHOLDER } from "./model.js";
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

function valueFor(name: string, scene: Scene): string {
  if (name === "words") return scene.words ?? "";
  if (name === "context") return scene.player ? contextOf(scene.player) : "";
  if (name.startsWith("flag ") || name.startsWith("=")) return String(workedOut(name, scene));
  const person = name.startsWith("me.") ? scene.owner : scene.player;
  const pronoun = pronounFor(person ? pronounsOf(person) : THEY, name.replace("me.", ""));
  if (pronoun) return pronoun;
  const entity = scene[name === "me" ? "owner" : (name as "player" | "thing" | "other" | "each")];
  return entity ? the(entity) : name === "player" ? says.someone() : says.something();
}

function marked(text: string, scene: Scene): [string, string[]] {
  const values: string[] = [];
  const { limits, work } = scene.owner.world;
  // Shared by all its values, or two rules that each repeat the other's words twice would fill the memory.
  let room = limits.lineLength;
  const result = text.replace(PLACEHOLDER, (written, name: string | undefined) => {
    if (!name) return written;
    const value = clean(
      valueFor(name, scene)
        .slice(0, room)
        .replace(/[\ud800-\udbff]$/, ""),
    );
    room -= value.length;
    work.spend(WORK_PER_VALUE);
    return `${MARK}${values.push(value) - 1}${MARK}`;
  });
  work.spend(text.length + limits.lineLength - room);
  return [result, values];
}

export function fillText(text: string, scene: Scene): Markup {
  const [template, values] = marked(text, scene);
  const filled = withCode(authored(template)).replace(
    MARKED,
    (_, index: string) => values[Number(index)] ?? "",
  );
  return /^\{(?:me|thing|other|each)\}/.test(text) ? capitalise(filled) : filled;
}

/** As one plain name, whatever it holds. An article is left for the parser to drop. */
const asName = (value: string): string =>
  value.replace(/^(?:the|an?) (?=\S)/i, "").replace(/^[\s\S]|[^\p{L}\p{N}]/gu, "\\$&");

/** Each value is written as its place in the command needs, so that it cannot change what the command is. */
export function fillCommand(line: string, scene: Scene): string {
  const [template, values] = marked(line, scene);
  const plainBraces = template.replaceAll("{{", "{");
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
