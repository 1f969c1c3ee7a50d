import type { AnyMove, Referee, Seat } from "../referee.js";
import { choicesIn, lastChoiceBy } from "./history.js";
import {
  awaitedBy,
  CONTROLS,
  type Control,
  isContested,
  type Match,
  type Player,
  seatsOf,
  sideOf,
  sidesOf,
} from "./match.js";

export interface Actor extends Player {
  /** May take back anyone's move. */
  readonly mayForce?: boolean;
  /** Others are waiting for the board. */
  readonly hurried?: boolean;
}

/** Where time matters, so that taking moves back cannot draw a game out for ever. */
export const MAX_HURRIED_UNDOS = 10;

/** Something that an actor can do: one of the round's moves, or one of the engine's controls. */
export type Choice = AnyMove | Control;

/** Why a choice is not on the list. */
export type Objection =
  | "over"
  | "spectator"
  | "out-of-turn"
  | "no-such-move"
  | "nothing-to-undo"
  | "revealed"
  | "too-many-undos"
  | "nothing-to-redo"
  | "may-not-force"
  | "no-opponent"
  | "no-offer"
  | "offer-open";

/** The other seats whose chosen moves would be lost by going back to the start of turn `index`. */
export function seatsToConsent(match: Match, index: number, id: string): Seat[] {
  const movers = new Set(choicesIn(match.turns.slice(index)).flatMap(({ side }) => side ?? []));
  return [...movers].filter((seat) => match.seats[seat]?.id !== id);
}

/** The turn that a forced undo goes back to: a person's if there is one, since the computer would at once move again. */
export function forcedUndoIndex(match: Match): number {
  const index = lastChoiceBy(
    match,
    seatsOf(match).filter((seat) => !match.seats[seat]?.level),
  );
  return index < 0 ? lastChoiceBy(match, seatsOf(match)) : index;
}

/** The actor's own seat, or else the empty one whose turn it is. */
export const seatToMove = (match: Match, actor: Player): Seat | undefined =>
  sideOf(match, actor.id) ?? (match.seats[match.position.side] ? undefined : match.position.side);

export function objectionToMoving(rules: Referee, match: Match, actor: Actor): Objection | undefined {
  if (match.result) return "over";
  const { position } = match;
  const seat = seatToMove(match, actor);
  if (seat === undefined) return match.seats.includes(null) ? "out-of-turn" : "spectator";
  return rules.acting(position).includes(seat) || rules.movesOf(position, seat).length
    ? undefined
    : "out-of-turn";
}

function objectionToGoingBack(match: Match, index: number): Objection | undefined {
  if (index < 0) return "nothing-to-undo";
  return index < (match.settled ?? 0) ? "revealed" : undefined;
}

export function objectionToControl(match: Match, actor: Actor, control: Control): Objection | undefined {
  if (match.result) return "over";
  if (control === "force-undo") {
    if (!actor.mayForce) return "may-not-force";
    return objectionToGoingBack(match, forcedUndoIndex(match));
  }
  const side = sideOf(match, actor.id);
  if (side === undefined) return "spectator";
  if (match.seats[side]?.invited)
    return control === "accept" || control === "decline" ? undefined : "spectator";
  const { offer } = match;
  switch (control) {
    case "undo": {
      const index = lastChoiceBy(match, sidesOf(match, actor.id));
      const objection = objectionToGoingBack(match, index);
      if (objection) return objection;
      if ((actor.hurried || match.setup.timeLimit) && match.undos >= MAX_HURRIED_UNDOS)
        return "too-many-undos";
      return offer && seatsToConsent(match, index, actor.id).length ? "offer-open" : undefined;
    }
    case "redo":
      return match.undone.at(-1)?.turns[0]?.side === side ? undefined : "nothing-to-redo";
    case "draw":
      return isContested(match) ? offer && "offer-open" : "no-opponent";
    case "accept":
    case "decline":
      return awaitedBy(match).includes(side) ? undefined : "no-offer";
    case "resign":
      return undefined;
  }
}

/** The one list that validation, `moves`, completion, the computer and clients all read. */
export function possibleActions(rules: Referee, match: Match, actor: Actor): Choice[] {
  const moves = objectionToMoving(rules, match, actor)
    ? []
    : rules.movesOf(match.position, seatToMove(match, actor) as Seat);
  return [...moves, ...CONTROLS.filter((control) => !objectionToControl(match, actor, control))];
}

export const isMove = (choice: Choice): choice is AnyMove => typeof choice !== "string";

/** The central check: nothing, if the choice is on the actor's list. */
export function objectionTo(
  rules: Referee,
  match: Match,
  actor: Actor,
  choice: Choice,
): Objection | undefined {
  const keyOf = (each: Choice): string => (isMove(each) ? `move ${rules.keyOf(each)}` : each);
  const key = keyOf(choice);
  if (possibleActions(rules, match, actor).some((possible) => keyOf(possible) === key)) return undefined;
  const reason = isMove(choice)
    ? objectionToMoving(rules, match, actor)
    : objectionToControl(match, actor, choice);
  return reason ?? "no-such-move";
}
