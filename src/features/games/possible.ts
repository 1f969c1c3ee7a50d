// The game engine's one list of possible actions, as commands that a player can send.

import { addressOf, asName, type Entity, validate } from "../../sdk.js";
import { type AnySession, acceptanceOf, actorAt, isTable, sessionToMoveIn } from "./boards.js";
import { firstInLine } from "./checks.js";
import { type Control, isInvited } from "./model/match/match.js";
import { type Choice, isMove, possibleActions } from "./model/match/possible.js";
import { detailOfMove } from "./tables/reading.js";

export const verbFor = (control: Control): string => (control === "force-undo" ? "undo --force" : control);

/** Spells out choices in full, so that they mean the same whatever the context. */
export function commandFor(who: Entity, session: AnySession): (choice: Choice) => string {
  const { board, rules } = session;
  const address = addressOf(who, board);
  return (choice) => {
    const { offer } = session.match;
    if (choice === "accept" && isInvited(session.match, String(who.id))) return acceptanceOf(session);
    if (choice === "accept" && offer) return `accept ${offer.kind} on ${address}`;
    if (!isMove(choice)) return `${verbFor(choice)} ${address}`;
    if (isTable(session))
      return `play ${address}.${detailOfMove(session, who, choice)
        .map((key) => (key.includes(":") ? key : asName(who, key)))
        .join(".")}`;
    return `play ${address}.${rules.nameOf(choice).replaceAll(" to ", ` to ${address}.`)}`;
  };
}

/** With the session that they would be made in, which for a finished board may be a new one. */
export function choicesOf(who: Entity, board: Entity): { session: AnySession; choices: Choice[] } {
  const session = sessionToMoveIn(board, who) as AnySession;
  const isKept = validate(firstInLine, { actor: who, thing: board }) !== undefined;
  return {
    session,
    choices:
      isKept || (isTable(session) && session.state === "open")
        ? []
        : possibleActions(session.rules, session.match, actorAt(board, who)),
  };
}
