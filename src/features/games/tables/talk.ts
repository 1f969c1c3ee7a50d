// What people say at a table: `join table`, `start`, `bid 3 fours`, `qs`. Each becomes a `play` or a `resign`.

import {
  addressOf,
  asName,
  type Entity,
  type Found,
  findFor,
  fullDirection,
  grammarOf,
  type Interpreter,
  OspecError,
  one,
  parts,
  type Refusal,
  refusalFor,
  transientField,
} from "../../../sdk.js";
import { sitsIn, type TableSession, tableSessionAt } from "../boards.js";
import { namesOf } from "../help.js";
import { CONTROLS, type Control } from "../model/match/match.js";
import { typedMove } from "../model/table/naming.js";
import { BOARD_CHOOSING, boardNear } from "../nearby.js";
import { explainMove, readMove, wordsOfDetail } from "./reading.js";

/** Spares those who have sat at no table a search for one at every line. */
export const HAS_SAT = transientField<boolean>("hasSatAtTable");

const GATHERING = /^(?<verb>join|leave|start|deal|begin)(?: (?:the )?(?<name>.+))?$/;
const MAX_LINE_LENGTH = 200;
const TABLE = one([], { roots: ["here"] });
const ITEMS = parts([], BOARD_CHOOSING);

function tableNamed(actor: Entity, name: string | undefined): TableSession | undefined {
  const near = boardNear(actor);
  if (!near) return undefined;
  const session = tableSessionAt(near);
  if (!name || (session && [...namesOf(session.rules.game), "game", "table"].includes(name))) return session;
  try {
    const matches = findFor(actor, TABLE, name).flatMap((found) => found.matches);
    return matches.flatMap(({ target }) => tableSessionAt(target) ?? [])[0];
  } catch (error) {
    // It may still be the name of a channel.
    if (error instanceof OspecError) return undefined;
    throw error;
  }
}

function gathering(actor: Entity, line: string): string | undefined {
  const { verb, name } = GATHERING.exec(line)?.groups ?? {};
  const session = verb && tableNamed(actor, name);
  if (!session) return undefined;
  const address = addressOf(actor, session.board);
  // Alone, `leave` is about the room.
  if (verb === "leave") return name ? `resign ${address}` : undefined;
  return `play ${address} ${verb === "join" ? "--join" : "--start"}`;
}

/** Whether the words are meant as a move, though perhaps not one that can be made. */
function isMoveLike(session: TableSession, actor: Entity, words: string, isAfterPlay: boolean): boolean {
  const { kind, args } = typedMove(session.rules, words);
  const move = readMove(session, actor, words);
  const isKnown = move !== undefined || explainMove(session, actor, words) !== undefined;
  if (isAfterPlay) return kind !== undefined || isKnown;
  const grammar = grammarOf(actor.world);
  const { lead, commands, readings } = grammar.parse(words);
  if (grammar.isTaken(lead)) {
    // A word that every world has is the game's only where the game makes something of the line.
    const isSetPhrase = words !== lead && readings.some((reading) => !Object.keys(reading.args).length);
    return (
      kind !== undefined &&
      !CONTROLS.includes(words as Control) &&
      (move !== undefined || (isKnown && !isSetPhrase))
    );
  }
  if (kind !== undefined) return true;
  return (
    !commands.length &&
    !fullDirection(lead) &&
    isKnown &&
    (!move || move.from !== undefined || args.length > 1)
  );
}

function itemsNamed(actor: Entity, names: string): readonly Found[] {
  try {
    return findFor(actor, ITEMS, names);
  } catch (error) {
    if (error instanceof OspecError) return [{ matches: [], fault: () => refusalFor(error) }];
    throw error;
  }
}

/** `pass hand.all[1..3]` and `pass three highest cards` become the same move with each card named by its key. */
function withItemsNamed(session: TableSession, actor: Entity, words: string): string | Refusal {
  const [, kind = "", names = ""] = /^(\S+) (.+)$/.exec(words) ?? [];
  if (!session.rules.game.verbs.includes(kind) || readMove(session, actor, words)) return words;
  const found = itemsNamed(actor, names);
  const isOspec = /[.[$]/.test(names);
  if (!isOspec && !found.some(({ ospec, matches }) => ospec && matches.length)) return words;
  const keys = found
    .flatMap(({ matches }) => matches)
    .map(({ target, details }) => (target === session.board ? wordsOfDetail(session, actor, details) : ""));
  const fault = found.find((each) => each.fault)?.fault;
  if (!fault && keys.every(Boolean)) return [kind, ...keys].join(" ");
  // A word that every world has may be about something else, and is left to its own verb.
  if (!isOspec || grammarOf(actor.world).isTaken(kind)) return words;
  // "?" stands for what is no card of theirs, so that the game says how such a move is made.
  return fault?.() ?? `${kind} ?`;
}

function moving(actor: Entity, line: string): string | Refusal | undefined {
  const near = actor.get(HAS_SAT) && !line.includes(";") && boardNear(actor);
  const session = near && tableSessionAt(near);
  if (!session || !sitsIn(session.match, actor)) return undefined;
  const words = withItemsNamed(session, actor, line.replace(/^play |\.$/g, ""));
  if (typeof words !== "string") return words;
  if (words === "play" || /[.$]/.test(words)) return undefined;
  if (!isMoveLike(session, actor, words, line.startsWith("play "))) return undefined;
  // One word, in which neither the parser nor an ospec finds anything to read.
  const { kind, args } = typedMove(session.rules, words);
  const key = [kind ?? [], args]
    .flat()
    .join(":")
    .replace(/[^\p{L}\d:-]/gu, "?");
  return `play ${addressOf(actor, session.board)}.${/^[\w:-]+$/.test(key) ? key : asName(actor, key)}`;
}

export const tableLines: Interpreter = {
  stage: "command",
  name: "table-lines",
  isNeeded: (world) => world.hasSeen("game"),
  concerns: (_, line) => line.length <= MAX_LINE_LENGTH,
  interpret({ actor }, line) {
    const words = line.trim().toLowerCase();
    const meant = moving(actor, words) ?? gathering(actor, words) ?? line;
    return typeof meant === "string" ? { instead: meant } : meant;
  },
};
