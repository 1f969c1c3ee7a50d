import type { Outcome, Turn } from "../../actions/turn.js";
import { optional, phrase } from "../../parser/args.js";
import { defineCommand } from "../../parser/command.js";
import { excerpt, fold } from "../../text/grammar.js";
import type { Markup } from "../../text/markup.js";
import { closest } from "../../text/suggest.js";
import { indented } from "../describe/things.js";
import { refuseSetting, settingTexts } from "../messages.js";
import { SETTINGS, type Settings } from "../settings.js";

type Value = Settings[keyof Settings];

interface Setting {
  readonly key: keyof Settings;
  /** The first is the one shown. */
  readonly names: readonly [string, ...string[]];
  /** The words that it takes. The one for `undefined` is the default. */
  readonly words: Readonly<Record<string, Value>>;
  readonly range?: readonly [least: number, most: number];
}

const SWITCH = { on: true, off: false, auto: undefined };

const ALL: readonly Setting[] = [
  {
    key: "colour",
    names: ["colour", "color", "colours", "colors", "ansi"],
    words: { on: "16", off: "off", 16: "16", 256: "256", true: "true", auto: undefined },
  },
  {
    key: "width",
    names: ["width", "wrap"],
    words: { off: 0, auto: undefined },
    range: [20, 500],
  },
  {
    key: "paging",
    names: ["paging", "page", "pager"],
    words: { on: true, off: undefined },
    range: [2, 500],
  },
  {
    key: "promptMarks",
    names: ["prompt-marks", "marks"],
    words: SWITCH,
  },
  {
    key: "repeatPrompt",
    names: ["repeat-prompt", "reprompt"],
    words: { on: true, off: undefined },
  },
  {
    key: "brief",
    names: ["brief", "brief-rooms"],
    words: { on: true, off: undefined },
  },
  {
    key: "screenReader",
    names: ["screen-reader", "reader"],
    words: SWITCH,
  },
];

const NAMES = ALL.map(({ names }) => names[0]);
const SYNONYMS = new Map([
  ["yes", "on"],
  ["true", "on"],
  ["no", "off"],
  ["false", "off"],
  ["none", "off"],
  ["0", "off"],
  ["truecolor", "true"],
]);
const squeezed = (name: string): string => name.replace(/[-_ ]/g, "");

const wordFor = ({ words }: Setting, value: Value): string =>
  Object.keys(words).find((word) => words[word] === value) ?? String(value);

const choicesOf = ({ words, range }: Setting): string[] => [
  ...(range ? [settingTexts.range({ least: range[0], most: range[1] })] : []),
  ...Object.keys(words),
];

const lineFor = (setting: Setting, chosen: Settings): Markup =>
  settingTexts.line({
    name: setting.names[0],
    value: wordFor(setting, chosen[setting.key]),
    about: settingTexts[setting.key](),
    choices: choicesOf(setting),
  });

function readValue({ words, range }: Setting, typed: string): { value: Value } | undefined {
  if (typed === "default") return { value: undefined };
  const word = Object.hasOwn(words, typed) ? typed : (SYNONYMS.get(typed) ?? typed);
  if (Object.hasOwn(words, word)) return { value: words[word] };
  const value = /^\d+$/.test(word) ? Number(word) : Number.NaN;
  return range && value >= range[0] && value <= range[1] ? { value } : undefined;
}

/** A name may be typed as two words: `screen reader on`. */
function readRequest(request: string): { setting?: Setting; typed: string } {
  const words = request.split(" ");
  for (const count of [2, 1]) {
    const name = squeezed(words.slice(0, count).join(""));
    const setting = ALL.find(({ names }) => names.map(squeezed).includes(name));
    if (setting) return { setting, typed: words.slice(count).join(" ").replace(/^to /, "") };
  }
  return { typed: words[0] ?? "" };
}

function change(turn: Turn, chosen: Settings, request: string): Outcome {
  const { setting, typed } = readRequest(request);
  if (!setting)
    return refuseSetting.noSuchSetting({ typed: excerpt(typed), near: closest(typed, NAMES), names: NAMES });
  if (!typed) return turn.tell(lineFor(setting, chosen));
  const [name] = setting.names;
  const read = readValue(setting, typed);
  if (!read) return refuseSetting.badSetting({ name, choices: choicesOf(setting) });
  turn.world.set(turn.actor, SETTINGS, { ...chosen, [setting.key]: read.value });
  return turn.tell(settingTexts.changed({ name, value: wordFor(setting, read.value) }));
}

export const settings = defineCommand({
  verb: "settings",
  aliases: ["setting", "config"],
  summary: "Show or change colour, width, paging, prompt marks, brief rooms and screen-reader mode.",
  help: '"settings" lists them, "settings width 72" changes one, and "settings reset" forgets them all. "auto" follows what your client says of itself. With a screen reader, type "settings screen-reader on".',
  group: "You",
  local: true,
  args: { choice: optional(phrase()) },
  complete: () => [...NAMES, "reset", ...Object.keys(SWITCH)],
  perform(turn, { choice = "" }) {
    const request = fold(choice.replace("=", " "));
    const chosen = turn.actor.get(SETTINGS) ?? {};
    if (!request)
      return turn.tell(
        indented(
          settingTexts.heading(),
          ALL.map((setting) => lineFor(setting, chosen)),
        ),
      );
    if (request !== "reset") return change(turn, chosen, request);
    turn.world.set(turn.actor, SETTINGS, undefined);
    return turn.tell(settingTexts.reset());
  },
});
