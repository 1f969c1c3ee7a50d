// The verbs for what the engine adds to every game's moves.

import {
  type Command,
  defineCommand,
  type Entity,
  flag,
  type Outcome,
  type Turn,
  validate,
} from "../../../sdk.js";
import { useControl } from "../acting.js";
import { atBoard, canUse } from "../checks.js";
import type { Control } from "../model/match/match.js";
import { boardArg, seatOf, withBoard } from "../nearby.js";

/** These move no piece, so a player need not be at the board. */
const FROM_AFAR: readonly Control[] = ["accept", "decline", "resign"];

function performControl(turn: Turn, named: Entity | undefined, control: Control): Outcome {
  const { actor } = turn;
  const allows = (thing: Entity): boolean => !validate(canUse(control), { actor, thing });
  const seat = !named && FROM_AFAR.includes(control) ? seatOf(actor, allows) : undefined;
  return seat
    ? useControl(turn, seat, control)
    : withBoard(actor, named, (board) => useControl(turn, board, control));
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
  natural: ["accept draw|undo|invitation"],
});

export const decline = controlVerb("decline", {
  summary: "Turn down an invitation, a draw or an undo.",
  natural: ["decline draw|undo|invitation"],
});

export const resign = controlVerb("resign", {
  summary: "Give up your game, and free the board.",
  aliases: ["concede", "forfeit"],
  natural: ["give up"],
});
