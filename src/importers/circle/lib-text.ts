// The owner's own words from beside a world: the texts of lib/text, the fight messages, and the titles in class.c.

import type { Problem } from "../../areas/problems.js";
import type { Source } from "../../areas/yaml/source.js";
import { importedAttack } from "../../features/adventure/vitals/index.js";
import type { Extra, Format } from "../../import-kit/index.js";
import { append } from "../../world/lists.js";
import { description, label } from "../convert/text.js";

/** Where each lies, from the folder `lib/world`. */
export const LIB_FILES = {
  greeting: "../text/greetings",
  credits: "../text/credits",
  news: "../text/news",
  motd: "../text/motd",
  info: "../text/info",
  policy: "../text/policies",
  handbook: "../text/handbook",
  imotd: "../text/imotd",
  messages: "../misc/messages",
  classes: "../../src/class.c",
};
export type LibSources = Partial<Record<keyof typeof LIB_FILES, Source>>;

const TEXTS = ["info", "policy", "handbook", "imotd"] as const;

const CODES: Readonly<Record<string, string>> = {
  n: "{actor}",
  N: "{target}",
  e: "{they}",
  E: "{target.they}",
  m: "{them}",
  M: "{target.them}",
  s: "{their}",
  S: "{target.their}",
  p: "{thing}",
  o: "{thing}",
  $: "$",
};

/** A line that holds only "#" stands for no message. */
const templateOf = (line: string, format: Format): string =>
  line.startsWith("#")
    ? ""
    : label(line, format)
        .replaceAll("{", "{{")
        .replace(/\$(.)/g, (_, code: string) => CODES[code] ?? "");

const FIRST_ATTACK = 300;

/** A weapon's messages go by its verb, and the others by the number of their spell or skill. */
const kindOf = (number: number, format: Format): string | number =>
  number === FIRST_ATTACK ? "hit" : (importedAttack(number - FIRST_ATTACK, format) ?? number);

/** Three each for a death, a miss, a hit and a blow at a god. */
const LINES = 12;

function fightMessagesIn(source: Source, format: Format, problems: Problem[]): Map<string | number, Extra[]> {
  const messages = new Map<string | number, Extra[]>();
  const records = source.text.matchAll(/^M *\n *(\d{1,9}) *\n((?:(?!M *\n *\d|\*).+(?:\n|$))*)/gm);
  for (const { 1: number, 2: body = "", index } of records) {
    const lines = body.trimEnd().split("\n");
    if (lines.length < LINES) {
      problems.push(
        source.at(index).warning(`This fight message has fewer than ${LINES} lines, and is left out.`),
      );
      continue;
    }
    const [die, miss, hit] = [0, 3, 6].map((at) =>
      lines.slice(at, at + 3).map((line) => templateOf(line, format)),
    );
    append(messages, kindOf(Number(number), format), { die, miss, hit });
  }
  return messages;
}

const CLASSES = { mage: "MAGIC_USER", cleric: "CLERIC", thief: "THIEF", warrior: "WARRIOR" };
const TOP_LEVEL = 30;

/** From level 1 up. Nothing, if the function is not laid out as the stock one is. */
function titlesIn(code: string, sex: string, className: string): (string | undefined)[] {
  const body = new RegExp(String.raw`title_${sex}\s*\([^;{]*\{[\s\S]*?\n\}`).exec(code)?.[0] ?? "";
  const cases = body.split(/case\s+CLASS_/).find((part) => part.startsWith(`${className}:`)) ?? "";
  const titleAt = (key: string): string | undefined =>
    new RegExp(String.raw`${key}\s*:\s*return\s*"([^"\\]{1,80})"`).exec(cases)?.[1];
  return Array.from(
    { length: TOP_LEVEL },
    (_, index) => titleAt(String.raw`case\s+${index + 1}`) ?? titleAt("default"),
  );
}

function titlesOf(code: string, className: string, format: Format): Map<number, unknown> {
  const [male = [], female = []] = ["male", "female"].map((sex) => titlesIn(code, sex, className));
  return new Map(
    male.flatMap((his, index): [number, unknown][] => {
      const titles = [...new Set([his, female[index] ?? his])].map((title) => label(title ?? "", format));
      return titles.every(Boolean) ? [[index + 1, titles.length > 1 ? titles : titles[0]]] : [];
    }),
  );
}

/** The greeting ends by asking for a name, which the login does in its own words. */
const withoutPrompt = (greeting: string): string =>
  greeting.trimEnd().replace(/(?<=^|\n).*\bname\b.*[?:]$/i, "");

/** The keys of an area file that holds them all. */
export function libText(sources: LibSources, format: Format, problems: Problem[]): Extra {
  const { greeting, credits, news, motd, messages, classes } = sources;
  return {
    title: "The Game",
    greeting: greeting && description(withoutPrompt(greeting.text), format),
    credits: credits && description(credits.text, format),
    motd: motd && description(motd.text, format),
    news: news && description(news.text, format),
    texts: Object.fromEntries(
      TEXTS.map((name) => [name, sources[name] && description(sources[name].text, format)]),
    ),
    titles:
      classes &&
      new Map(
        Object.entries(CLASSES).map(([name, theirs]) => [name, titlesOf(classes.text, theirs, format)]),
      ),
    "fight-messages": messages && fightMessagesIn(messages, format, problems),
  };
}
