import {
  addressOf,
  ago,
  alike,
  blueprintsWhere,
  cannotSee,
  capitalise,
  defineCommand,
  type Entity,
  everythingSeen,
  eyesOf,
  forgetListed,
  ignores,
  indented,
  indexListed,
  isRefusal,
  LONGEST_KEPT_MESSAGE,
  link,
  type Markup,
  markOf,
  noteListed,
  one,
  optional,
  type Refusal,
  type Requirement,
  reachable,
  styled,
  text,
  validate,
  type World,
  wholeNumber,
  word,
} from "../../../sdk.js";
import { openEditor, type TextSaver } from "../../basics/editor/index.js";
import { post, unpost } from "./actions.js";
import { canPost, canReadBoard, noNotice, shareRefusal } from "./checks.js";
import { notices } from "./components.js";
import { refuse, says } from "./messages.js";
import { noticesOn } from "./state.js";

const MAX_SUBJECT = 60;

const isOffered = (world: World): boolean => blueprintsWhere(world, notices.of).length > 0;

/** The one that was named, or else the only one in sight that will do. */
function boardFor(
  actor: Entity,
  named: Entity | undefined,
  checks: Requirement,
  form: string,
): Entity | Refusal {
  const seen = named ? [named] : everythingSeen(eyesOf(actor), actor.outermost).filter(notices.of);
  const boards = alike(seen, ({ blueprint }) => blueprint.path).map(([first]) => first);
  const fitting = boards.filter((thing) => !validate(checks, { actor, thing }));
  if (fitting.length > 1) return refuse.whichBoard({ form });
  const [board] = fitting.length ? fitting : boards;
  if (!board) return cannotSee(actor) ?? refuse.noNoticeBoard();
  return validate(checks, { actor, thing: board }) ?? board;
}

const marksOn = (board: Entity): string[] =>
  noticesOn(board).map(({ at, subject, quota }) => markOf(at, subject, quota));
const noticeGone = (board: Entity): Refusal => refuse.noticeGone(undefined, board);

/** Remembers which notice had which number, since others may take one down before this player does. */
export const noteNotices = (who: Entity, board: Entity, only?: number): void =>
  noteListed(who, board.blueprint.path, marksOn(board), only);

export function listing(who: Entity, board: Entity): Markup {
  const marks = marksOn(board);
  const address = addressOf(who, board);
  const lines = noticesOn(board).flatMap(({ subject, from, at }, index) => {
    if (ignores(who, from)) return [];
    const heading = link(
      `${index + 1}. ${subject}`,
      `read notice ${index + 1} ${marks[index]} on ${address}`,
    );
    return `${heading} (${from}, ${new Date(at).toISOString().slice(0, 10)})`;
  });
  return lines.length ? indented(says.list(), lines) : says.none();
}

export const readNotices = defineCommand({
  verb: "notices",
  aliases: ["notice"],
  summary: "List the notices on a board, or read one.",
  group: "Company",
  yields: true,
  isOffered,
  args: { number: optional(wholeNumber()), mark: optional(word()), board: optional(one(canReadBoard)) },
  unix: [
    "notices",
    "notices {number}",
    "notices {number} on {board}",
    "notices on {board}",
    "notices {board}",
  ],
  perform(turn, { number, mark, board: named }) {
    const { actor, now } = turn;
    const board = boardFor(
      actor,
      named,
      canReadBoard,
      `notices ${number === undefined ? "" : `${number} `}on BOARD`,
    );
    if (isRefusal(board)) return board;
    if (number === undefined) {
      noteNotices(actor, board);
      return turn.tell(`${styled("title", capitalise(board.name))}\n${listing(actor, board)}`);
    }
    const index = mark === undefined ? number - 1 : marksOn(board).indexOf(mark);
    const notice = noticesOn(board)[index];
    if (!notice) return mark === undefined ? noNotice(board, number) : noticeGone(board);
    noteNotices(actor, board, index);
    const heading = `${styled("title", `${index + 1}. ${notice.subject}`)} (${notice.from}, ${ago(now - notice.at)})`;
    return turn.tell(
      indented(heading, notice.words ? notice.words.split("\n").map((line) => `| ${line}`) : []),
    );
  },
});

/** A verb of its own, since `read` must come first here and yet `notices` must yield. */
export const readNotice = defineCommand({
  verb: "read notice",
  summary: "Read one of the notices on a board.",
  group: "Company",
  isOffered,
  args: { number: wholeNumber(), mark: optional(word()), board: optional(one(canReadBoard)) },
  unix: [
    "read notice {number}",
    "read notice {number} on {board}",
    "read notice {number} {mark} on {board}",
    "read {number}",
  ],
  perform: readNotices.perform,
});

export const noticeSaver: TextSaver<{ board: number; subject: string }> = {
  name: "notice",
  save(turn, words, { board: id, subject }) {
    const board = turn.world.entity(id);
    return board ? turn.perform(post, { thing: board, subject, body: words }) : refuse.boardGone();
  },
};

export const postVerb = defineCommand({
  verb: "post",
  summary: "Put a notice up on a board.",
  help: `"post Lost cat" opens the editor, and "post Lost cat: Grey, answers to nothing." needs none. Where there are several boards, type "post on BOARD Lost cat". A subject has up to ${MAX_SUBJECT} characters, and a notice ${LONGEST_KEPT_MESSAGE}. A full board drops its oldest notice.`,
  group: "Company",
  yields: true,
  isOffered,
  args: { board: optional(one(canPost)), words: text() },
  natural: ["post on|to {board} {words}"],
  unix: ["post {words}"],
  perform(turn, { board: named, words }) {
    const board = boardFor(turn.actor, named, canPost, "post on BOARD SUBJECT");
    if (isRefusal(board)) return board;
    const [, subject = words, body] = /^(.+?): +(.+)$/.exec(words) ?? [];
    if (subject.length > MAX_SUBJECT) return refuse.subjectLength({ limit: MAX_SUBJECT });
    if (body !== undefined) return turn.perform(post, { thing: board, subject, body });
    return (
      shareRefusal(turn.actor, board) ??
      openEditor(turn, {
        subject: says.subject({ subject }),
        limit: LONGEST_KEPT_MESSAGE,
        saver: noticeSaver,
        about: { board: board.id, subject },
      })
    );
  },
});

export const unpostVerb = defineCommand({
  verb: "unpost",
  summary: "Take down a notice of your own. Staff, and a board's authors, can take down any.",
  group: "Company",
  yields: true,
  isOffered,
  args: { number: wholeNumber(), board: optional(one(canReadBoard)) },
  natural: ["unpost {number} from|on {board}"],
  perform(turn, { number, board: named }) {
    const { actor } = turn;
    const board = boardFor(actor, named, [canReadBoard, reachable], `unpost ${number} from BOARD`);
    if (isRefusal(board)) return board;
    const marks = marksOn(board);
    const index = indexListed(actor, board.blueprint.path, marks, number);
    if (!marks[index]) return index < 0 && number > 0 ? noticeGone(board) : noNotice(board, number);
    forgetListed(actor, board.blueprint.path, marks[index]);
    return turn.perform(unpost, { thing: board, index });
  },
});
