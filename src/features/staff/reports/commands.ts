import {
  type ActorEvent,
  ago,
  areaOf,
  type Command,
  defineCommand,
  type Entity,
  excerpt,
  fold,
  GUEST,
  hasVisited,
  indented,
  LONGEST_KEPT_MESSAGE,
  link,
  type Markup,
  mayBuild,
  notify,
  type Outcome,
  optional,
  overlong,
  quotaOf,
  type Refusal,
  refusalToBuild,
  roleOf,
  singular,
  speechRefusal,
  staffActed,
  styled,
  type Turn,
  type TurnContext,
  text,
  wholeNumber,
  word,
} from "../../../sdk.js";
import { openEditor, type TextSaver } from "../../basics/editor/index.js";
import { refuse, says } from "./messages.js";
import { addReport, openReports, REPORTS, type Report, reporterOf } from "./queue.js";

const MAX_OPEN_EACH = 20;
const MAX_OPEN_FROM_GUESTS = 500;
const PAGE = 40;

const mayHandle = (who: Entity, { room }: Report): boolean => mayBuild(who, areaOf(room));

function overLimit(actor: Entity): Refusal | undefined {
  const quotas = openReports(actor.world).map(([, { quota }]) => quota);
  if (quotas.filter((quota) => quota === quotaOf(actor)).length >= MAX_OPEN_EACH)
    return refuse.reportLimit({ limit: MAX_OPEN_EACH });
  const isFull =
    actor.get(GUEST) && quotas.filter((quota) => typeof quota === "string").length >= MAX_OPEN_FROM_GUESTS;
  return isFull ? refuse.guestReports() : undefined;
}

function file(turn: Turn, kind: string, words: string, room: Entity): Outcome {
  const { actor, world, now } = turn;
  if (!words) return turn.tell(says.empty());
  const refused = overlong(words) ?? overLimit(actor);
  if (refused) return refused;
  const report = { kind, words, from: actor.name, quota: quotaOf(actor), room: room.path, at: now };
  const number = addReport(world, report);
  for (const user of world.users())
    if (user !== actor && mayHandle(user, report))
      turn.as(user).tell(styled("hint", says.made({ actor, room: room.path, number })));

  return turn.tell(says.thanks({ number, room: hasVisited(actor, room) && room }));
}

export const reportSaver: TextSaver<{ kind: string; room: string }> = {
  name: "report",
  save: (turn, words, { kind, room }) =>
    file(turn, kind, words, turn.world.find(room) ?? turn.actor.outermost),
};

const reportVerb = (verb: string, summary: string): Command =>
  defineCommand({
    verb,
    summary,
    help: `The staff will read it, with your name and the room that you are in, and so will that room's authors. Alone, it opens the editor. The limit is ${LONGEST_KEPT_MESSAGE} characters.`,
    group: "You",
    yields: true,
    args: { words: optional(text()) },
    perform(turn, { words }) {
      const room = turn.actor.outermost;
      if (words !== undefined) return file(turn, verb, words, room);
      return (
        overLimit(turn.actor) ??
        openEditor(turn, {
          subject: says.subject({ kind: verb }),
          limit: LONGEST_KEPT_MESSAGE,
          saver: reportSaver,
          about: { kind: verb, room: room.path },
        })
      );
    },
  });

const headingOf = (now: number, number: number, { kind, from, room, at }: Report): Markup =>
  says.heading({
    number: link(`${number}.`, `reports ${number}`),
    kind,
    from,
    room: link(room, `goto ${room}`),
    ago: ago(now - at),
  });

function list(turn: Turn, filter = ""): void {
  const { actor, world, now } = turn;
  const isWanted = ({ kind, room }: Report): boolean =>
    !filter ||
    kind === singular(filter) ||
    (filter === "here" ? room === actor.outermost.path : `${room}/`.startsWith(`${filter}/`));
  const found = openReports(world).filter(([, report]) => mayHandle(actor, report) && isWanted(report));
  const lines = found
    .slice(0, PAGE)
    .map(
      ([number, report]) =>
        `${headingOf(now, number, report)} ${excerpt(report.words.replaceAll("\n", " "), 80)}`,
    );
  if (found.length > PAGE) lines.push(says.more({ count: found.length - PAGE }));
  turn.tell(lines.join("\n") || says.none());
}

function close(turn: Turn, number: number, report: Report, answer: string | undefined): Outcome {
  const { actor, world } = turn;
  const refused = overlong(answer ?? "") ?? (answer ? speechRefusal(actor) : undefined);
  if (refused) return refused;
  world.records.set(REPORTS, String(number), undefined);
  const reporter = reporterOf(world, report);
  const notice = says.closed({ actor, report: excerpt(report.words.replaceAll("\n", " "), 40), answer });
  if (reporter) notify(turn, reporter, notice);
  // The history is where a closed report can still be read.
  turn.emit(staffActed, {
    actor,
    line: `reports close ${number} (${report.kind} from ${report.from} in ${report.room}: ${report.words.replaceAll("\n", " ")})`,
  });
  return turn.tell(says.close({ number }));
}

const reports = defineCommand({
  verb: "reports",
  summary: "Read and close the bugs, typos and ideas that players have reported.",
  help: 'Try "reports", "reports typo", "reports here", "reports /town", "reports 3" and "reports close 3 Mended, thanks." Whoever made it is told. An author has those of their own areas.',
  group: "Staff",
  role: "builder",
  forAuthors: true,
  unlogged: true,
  yields: true,
  args: {
    number: optional(wholeNumber()),
    closed: optional(wholeNumber()),
    filter: optional(word()),
    answer: optional(text()),
  },
  natural: ["reports close {closed}", "reports close {closed} {answer}"],
  unix: ["reports", "reports {number}", "reports {filter}"],
  perform(turn, { number: read, closed, filter, answer }) {
    const number = read ?? closed;
    if (number === undefined) return list(turn, filter && fold(filter));
    const report = turn.world.records.get(REPORTS, String(number));
    if (!report) return refuse.noReport({ number });
    const refused = refusalToBuild(turn.actor, areaOf(report.room));
    if (refused) return refused;
    if (closed !== undefined) return close(turn, number, report, answer);
    return turn.tell(indented(headingOf(turn.now, number, report), report.words.split("\n")));
  },
});

export const reportVerbs = [
  reportVerb("bug", "Tell the staff that something does not work."),
  reportVerb("typo", "Tell the staff of a slip in a text."),
  reportVerb("idea", "Suggest something to the staff."),
  reports,
];

export function remindOfReports(ctx: TurnContext, { actor }: ActorEvent): void {
  if (roleOf(actor) === "player") return;
  const { length } = openReports(ctx.world).filter(([, report]) => mayHandle(actor, report));
  if (length) ctx.as(actor).tell(styled("hint", says.waiting({ count: length })));
}
