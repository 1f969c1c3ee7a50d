// The verbs for what the engine adds to every game's moves.

import {
  addressOf,
  ask,
  type Command,
  defineCommand,
  type Entity,
  flag,
  fold,
  type Outcome,
  optional,
  type Turn,
  validate,
  wholeNumber,
} from "../../../sdk.js";
import { useControl } from "../acting.js";
import { invitationNumber, MATCH } from "../boards.js";
import { atBoard, canUse } from "../checks.js";
import { invitationsTo, noteAnswer } from "../invitations.js";
import { refuse, says } from "../messages.js";
import type { Control } from "../model/match/match.js";
import { boardArg, boardChosen, isInvitedTo, ownBoardChosen, seatOf, seatsOf, withBoard } from "../nearby.js";

/** These move no piece, so a player need not be at the board. */
const FROM_AFAR: readonly Control[] = ["accept", "decline", "resign"];

/** Asks first where the player has several games, or has turned to a board other than that of their game. */
function resignUnnamed(turn: Turn, seats: readonly Entity[]): Outcome {
  const { actor } = turn;
  const chosen = boardChosen(actor);
  const [first] = seats as [Entity];
  if (chosen ? seats.includes(chosen) : seats.length === 1)
    return useControl(turn, chosen ?? first, "resign");
  const here = seats.filter((board) => board.outermost === actor.outermost);
  if (here.length > 1) {
    const lines = here.map((board) => `"resign ${addressOf(actor, board)}"`);
    return refuse.whichGame({ commands: lines });
  }
  const board = here[0] ?? first;
  const asked = board.get(MATCH)?.id;
  turn.tell(says.confirmResigning({ board, room: board.outermost.name }));
  return ask(turn, {
    answer(later, line) {
      if (/^no?$/.test(fold(line))) return later.tell(says.playsOn());
      if (!/^y(?:es)?$/.test(fold(line))) return "ignored";
      return board.get(MATCH)?.id === asked ? useControl(later, board, "resign") : refuse.gameOver();
    },
  });
}

function performControl(turn: Turn, named: Entity | undefined, control: Control): Outcome {
  const { actor } = turn;
  const allows = (thing: Entity): boolean => !validate(canUse(control), { actor, thing });
  const seats = !named && control === "resign" ? seatsOf(actor, allows) : [];
  if (seats.length) return resignUnnamed(turn, seats);
  const seat = !named && FROM_AFAR.includes(control) ? seatOf(actor, allows) : undefined;
  return seat
    ? useControl(turn, seat, control)
    : withBoard(actor, named ?? (control === "undo" ? ownBoardChosen(actor) : undefined), (board) =>
        useControl(turn, board, control),
      );
}

const controlVerb = (
  verb: Control,
  words: Pick<Command, "summary" | "help" | "aliases" | "natural">,
): Command =>
  defineCommand({
    ...words,
    verb,
    group: "Games",
    irreversible: verb === "resign",
    menu: { checks: [atBoard, canUse(verb)] },
    args: { board: boardArg },
    perform: (turn, { board }) => performControl(turn, board, verb),
  });

export const undo = defineCommand({
  verb: "undo",
  summary: "Take back your last move in a game.",
  help: "If your opponent has moved since, they are asked to agree, and both moves are taken back.",
  group: "Games",
  menu: { checks: [atBoard, canUse("undo")] },
  options: [
    flag("force", "take back the last move, whoever made it (builders)", { short: "f", adverb: "forcibly" }),
  ],
  args: { board: boardArg },
  perform: (turn, { board, force }) => performControl(turn, board, force ? "force-undo" : "undo"),
});

export const redo = controlVerb("redo", {
  summary: "Make again the move that was taken back.",
});

export const draw = controlVerb("draw", {
  summary: "Offer your opponent a draw.",
  help: "The offer stands until they answer it, or until the next move.",
  natural: ["offer draw", "offer a draw"],
});

export const accept = controlVerb("accept", {
  summary: "Agree to an invitation, a draw or an undo.",
});

function acceptInvitation(turn: Turn, number: number): Outcome {
  const session = invitationsTo(turn.actor).find((each) => invitationNumber(each) === number);
  if (!session) return refuse.invitationGone();
  noteAnswer(turn.actor);
  return useControl(turn, session.board, "accept");
}

type Offer = "draw" | "undo" | "invitation";

/** `accept draw` agrees to nothing else, although the offer may have been replaced since the player read it. */
function acceptOnly(turn: Turn, kind: Offer, named: Entity | undefined): Outcome {
  const { actor } = turn;
  const isOffered = (thing: Entity): boolean =>
    (isInvitedTo(thing, actor) ? "invitation" : thing.get(MATCH)?.offer?.kind) === kind;
  const isAsked = (thing: Entity): boolean => !validate(canUse("accept"), { actor, thing });
  const accepted = (board: Entity): Outcome =>
    isAsked(board) && !isOffered(board)
      ? refuse.otherOffer({ kind }, board)
      : useControl(turn, board, "accept");
  const seat = named ? undefined : seatOf(actor, (thing) => isAsked(thing) && isOffered(thing));
  return seat ? accepted(seat) : withBoard(actor, named, accepted);
}

const acceptWords = (
  kind: Offer,
  ...moreForms: string[]
): Pick<Command, "verb" | "summary" | "group" | "natural" | "unix"> & { menu: false } => ({
  verb: `accept-${kind}`,
  summary: `Agree to ${kind === "draw" ? "a" : "an"} ${kind}, and to no other offer.`,
  group: "Games",
  menu: false,
  natural: [`accept ${kind}`, `accept ${kind} on {board}`, ...moreForms],
  unix: [`accept-${kind}`, `accept-${kind} {board}`],
});

export const acceptNamed = [
  ...(["draw", "undo"] as const).map((kind) =>
    defineCommand({
      ...acceptWords(kind),
      args: { board: boardArg },
      perform: (turn, { board }) => acceptOnly(turn, kind, board),
    }),
  ),
  defineCommand({
    ...acceptWords("invitation", "accept invitation {number}"),
    args: { board: boardArg, number: optional(wholeNumber()) },
    perform: (turn, { board, number }) =>
      number === undefined ? acceptOnly(turn, "invitation", board) : acceptInvitation(turn, number),
  }),
];

export const decline = controlVerb("decline", {
  summary: "Turn down an invitation, a draw or an undo.",
  natural: ["decline draw|undo|invitation"],
});

export const resign = controlVerb("resign", {
  summary: "Give up your game, and free the board.",
  aliases: ["concede", "forfeit"],
  natural: ["give up"],
});
