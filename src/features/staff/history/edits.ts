import {
  areaOf,
  clean,
  defineCommand,
  type Entity,
  excerpt,
  fold,
  keyPath,
  link,
  type Markup,
  mayBuild,
  type Outcome,
  optional,
  type Refusal,
  type Style,
  styled,
  type Turn,
  verbatim,
  type World,
  wholeNumber,
  withoutArticle,
  word,
} from "../../../sdk.js";
import { noEntry } from "./checks.js";
import {
  doerOf,
  type Entry,
  entryAt,
  isBy,
  isStanding,
  lastNumber,
  latestFirst,
  mayRead,
} from "./entries.js";
import { says } from "./messages.js";
import { linesOf, patchBetween } from "./patches.js";
import { textOf, versionsAt } from "./versions.js";

const PAGE = 20;
const CONTEXT_LINES = 2;
const MAX_DIFF_LINES = 300;

const timeOf = (at: number): string =>
  says.time({ time: new Date(at).toISOString().slice(0, 16).replace("T", " ") });

export function summaryOf(world: World, number: number, entry: Entry, width = 70): Markup {
  const files = entry.files ? ` (${entry.files.map(({ file }) => file).join(", ")})` : "";
  const state = isStanding(world, entry) ? "" : says.revertedBy({ number: entry.revertedBy });
  const heading = link(`${number}.`, `edits ${number}`);
  return `${heading} ${timeOf(entry.at)}, ${doerOf(world, entry)}: ${excerpt(entry.line, width)}${clean(files)}${state}`;
}

export function diffLines(before: string, after: string): Markup[] {
  const earlier = linesOf(before);
  const hunks = patchBetween(earlier, linesOf(after));
  const marked = (mark: string, lines: readonly string[], style?: Style): Markup[] =>
    lines.map((line) => (style ? styled(style, mark + clean(line)) : mark + clean(line)));
  let shownTo = 0;
  return hunks.flatMap(({ at, removed, added }, index) => {
    const from = Math.max(shownTo, at - CONTEXT_LINES);
    const heading = index && from === shownTo ? [] : [styled("hint", says.hunk({ line: from + 1 }))];
    const end = at + removed.length;
    shownTo = Math.min(end + CONTEXT_LINES, hunks[index + 1]?.at ?? Infinity);
    return [
      ...heading,
      ...marked(" ", earlier.slice(from, at)),
      ...marked("-", removed, "red"),
      ...marked("+", added, "green"),
      ...marked(" ", earlier.slice(end, shownTo)),
    ];
  });
}

/** An entry's summary, and a diff of each of its files that the reader may build in. */
export function describeEntry(actor: Entity, number: number): Markup | Refusal {
  const { world } = actor;
  const entry = entryAt(world, number);
  if (!entry || !mayRead(actor, entry)) return noEntry(number);
  const readable = entry.files?.filter(({ area }) => mayBuild(actor, area)) ?? [];
  const diffs = readable.map((change) => {
    const { before, after } = versionsAt(world, number, change);
    const lines = diffLines(textOf(before), textOf(after));
    const file = says.file({ file: clean(change.file), isNew: change.created, isDeleted: change.deleted });
    const more =
      lines.length > MAX_DIFF_LINES ? `\n${says.moreLines({ count: lines.length - MAX_DIFF_LINES })}` : "";
    return `${styled("title", file)}\n${verbatim(lines.slice(0, MAX_DIFF_LINES).join("\n"))}${more}`;
  });
  return [summaryOf(world, number, entry, world.limits.lineLength), ...diffs].join("\n");
}

function showEntry(turn: Turn, number: number): Outcome {
  const text = describeEntry(turn.actor, number);
  return typeof text === "string" ? turn.tell(text) : text;
}

/** By who made it, or by an area or a path that it changed. */
function filterFor(actor: Entity, typed: string): (entry: Entry) => boolean {
  const word = fold(typed);
  if (word === "me") return (entry) => isBy(actor, entry);
  if (word !== "here" && !/^[~/]/.test(word))
    return (entry) =>
      [entry.by, doerOf(actor.world, entry)].some((name) => fold(withoutArticle(name)) === word);
  const path = word === "here" ? areaOf(actor.outermost.blueprint.path) : keyPath(word, actor);
  return ({ files, paths }) => Boolean(files?.some(({ area }) => area === path) || paths?.includes(path));
}

function list(turn: Turn, typed: string | undefined, before: number | undefined): void {
  const { world, actor } = turn;
  const isWanted = typed === undefined ? () => true : filterFor(actor, typed);
  const found: [number, Entry][] = [];
  for (const each of latestFirst(world, Math.min(lastNumber(world), (before ?? Infinity) - 1)))
    if (mayRead(actor, each[1]) && isWanted(each[1]) && found.push(each) > PAGE) break;
  const page = found.slice(0, PAGE).reverse();
  const lines = page.map(([number, entry]) => summaryOf(world, number, entry));
  const earlier = `edits ${typed === undefined ? "" : `${typed} `}before ${page[0]?.[0]}`;
  if (found.length > PAGE) lines.unshift(styled("hint", says.earlier({ command: earlier })));
  turn.tell(lines.join("\n") || says.none());
}

export const edits = defineCommand({
  verb: "edits",
  summary: "List the edits and staff actions, or show what one changed.",
  help: '"edits 12" shows a diff. "edits ada", "edits here", "edits /town" and "edits /town/well" list only some. Only admins see what other staff did to players.',
  group: "Building",
  role: "builder",
  forAuthors: true,
  unlogged: true,
  yields: true,
  args: { number: optional(wholeNumber()), filter: optional(word()), before: optional(wholeNumber()) },
  natural: ["edits before {before}", "edits {filter} before {before}", "edits by|in {filter}"],
  unix: ["edits", "edits {number}", "edits {filter}"],
  perform: (turn, { number, filter, before }) =>
    number === undefined ? list(turn, filter, before) : showEntry(turn, number),
});
