import { defineCommand, maskBrackets, type Refusal, readNumber, text, wrongForm } from "../../../sdk.js";
import { says } from "./messages.js";
import { type Cut, cutBlock, cutLine } from "./split.js";

const REPEAT_FORMS = ["repeat COUNT COMMANDS", "repeat COUNT { COMMANDS }"];
const FOR_FORMS = ["for X in OSPEC do COMMANDS", "for X in OSPEC { COMMANDS }"];

// The interpreter takes every line that starts with one of these, so that all of a line shares one budget.
export const repeat = defineCommand({
  verb: "repeat",
  summary: "Do something several times.",
  help: '"repeat 3 north", or "repeat 3 { get pebble; drop pebble }; look". It stops at the first refusal. See "help scripting".',
  group: "Scripting",
  unrepeatable: true,
  args: { count: text(), commands: text() },
  perform: () => wrongForm(REPEAT_FORMS),
});

export const forEach = defineCommand({
  verb: "for",
  summary: "Do something for each thing that an ospec names.",
  help: '"for x in bag.all do look $x". A refusal skips to the next thing. See "help scripting".',
  group: "Scripting",
  unrepeatable: true,
  args: { x: text(), ospec: text(), commands: text() },
  unix: ["for {x} in {ospec} do {commands}"],
  perform: () => wrongForm(FOR_FORMS),
});

/** A loop's body is in braces, which may take in `later` lines, or else is the rest of the line. */
function bodyOf(source: string, later: string, forms: readonly string[]): Cut | Refusal {
  const cut = source.startsWith("{") ? cutBlock(source + later) : { first: source, rest: later };
  return "first" in cut && !/[^\s;]/.test(cut.first) ? wrongForm(forms) : cut;
}

export function readRepeat(source: string): (Cut & { count: string }) | Refusal {
  const { first: line, rest: later } = cutLine(source);
  const [, count, body = ""] = /^\S+\s+([^\s{:]+)(?:\s+times\b)?:?\s*(.*)$/i.exec(line) ?? [];
  if (count === undefined) return wrongForm(REPEAT_FORMS);
  const cut = bodyOf(body, later, REPEAT_FORMS);
  return "first" in cut ? { ...cut, count } : cut;
}

export function readCount(count: string): number | Refusal {
  const number = /^\d+$/.test(count) ? Number(count) : readNumber(count.toLowerCase());
  return number ? number : wrongForm(REPEAT_FORMS, says.badCount());
}

export function readFor(source: string): (Cut & { name: string; ospec: string }) | Refusal {
  const { first: line, rest: later } = cutLine(source);
  const [, typed, tail = ""] =
    /^\S+\s+(?:each\s+(?!in\s))?\$?(\p{L}[\p{L}\d_]*)\s+in\s+(.+)$/iu.exec(line) ?? [];
  if (typed === undefined) return wrongForm(FOR_FORMS);
  const quoted = /^"((?:[^"\\]|\\.)+)"\s*(?:do\s|:|;)?/i.exec(tail);
  const masked = maskBrackets(tail);
  const [heading = ""] = masked.split(new RegExp(`\\$${typed}|;(?!\\s?do\\s)`, "iu"));
  const divider = /(?:;\s?|\s)do\s|:\s|\{/i.exec(heading) ?? /;?\s/.exec(masked);
  const end =
    quoted?.[0].length ?? (divider ? divider.index + (divider[0] === "{" ? 0 : divider[0].length) : 0);
  const ospec = quoted?.[1] ?? tail.slice(0, divider?.index).trim();
  const body = end && ospec ? tail.slice(end).trim() : "";
  // As a shell has it: `for x in all; do look $x; done`.
  const cut = bodyOf(divider?.[0].startsWith(";") ? body.replace(/;\s?done$/i, "") : body, later, FOR_FORMS);
  if (!("first" in cut)) return cut;
  // Where the body has no $x, a plain x stands for it, except as a verb.
  const name = typed.toLowerCase();
  const isMarked = new RegExp(`\\$${name}(?![\\p{L}\\d_])`, "iu").test(cut.first);
  const bare = new RegExp(`(?<=[^\\s;{][^\\S\\n])${name}(?![^\\s;.}])`, "giu");
  return { ...cut, first: isMarked ? cut.first : cut.first.replace(bare, () => `$${name}`), name, ospec };
}
