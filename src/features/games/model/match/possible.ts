import { other, SIDES } from "../board.js";
import type { Move } from "../game.js";
import type { Rules } from "../rules.js";
import { choicesIn, lastChoiceBy } from "./history.js";
import { CONTROLS, type Control, isContested, type Match, type Player, sideOf, sidesOf } from "./match.js";

export interface Actor extends Player {
  /** May take back anyone's move. */
  readonly mayForce?: boolean;
  /** Others are waiting for the board. */
  readonly hurried?: boolean;
}

/** Where time matters, so that taking moves back cannot draw a game out for ever. */
export const MAX_HURRIED_UNDOS = 10;

/** Something that an actor can do: one of the round's moves, or one of the engine's controls. */
export type Choice = Move | Control;

/** Why a choice is not on the list. */
export type Objection =
  | "over"
  | "spectator"
  | "out-of-turn"
  | "no-such-move"
  | "nothing-to-undo"
  | "too-many-undos"
  | "nothing-to-redo"
  | "may-not-force"
  | "no-opponent"
  | "no-offer"
  | "offer-open";

/** Whether going back to the start of turn `index` would take back a move that someone else chose. */
export const needsConsent = (match: Match, index: number, id: string): boolean =>
  choicesIn(match.turns.slice(index)).some(({ side }) => side !== undefined && match.seats[side]?.id !== id);

export function objectionToMoving(match: Match, actor: Actor): Objection | undefined {
  if (match.result) return "over";
  const { side } = match.position;
  const seated = sidesOf(match, actor.id).length > 0;
  const holder = match.seats[side];
  if (holder ? holder.id === actor.id : !seated) return undefined;
  return seated || !match.seats[other(side)] ? "out-of-turn" : "spectator";
}

export function objectionToControl(match: Match, actor: Actor, control: Control): Objection | undefined {
  if (match.result) return "over";
  if (control === "force-undo") {
    if (!actor.mayForce) return "may-not-force";
    return lastChoiceBy(match, SIDES) < 0 ? "nothing-to-undo" : undefined;
  }
  const side = sideOf(match, actor.id);
  if (side === undefined) return "spectator";
  if (match.seats[side]?.invited)
    return control === "accept" || control === "decline" ? undefined : "spectator";
  const { offer } = match;
  switch (control) {
    case "undo": {
      const index = lastChoiceBy(match, sidesOf(match, actor.id));
      if (index < 0) return "nothing-to-undo";
      if ((actor.hurried || match.setup.timeLimit) && match.undos >= MAX_HURRIED_UNDOS)
        return "too-many-undos";
      return offer && needsConsent(match, index, actor.id) ? "offer-open" : undefined;
    }
    case "redo":
      return match.undone.length && side === match.position.side ? undefined : "nothing-to-redo";
    case "draw":
      return isContested(match) ? offer && "offer-open" : "no-opponent";
    case "accept":
    case "decline":
      return offer && offer.from !== side ? undefined : "no-offer";
    case "resign":
      return undefined;
  }
}

/** The one list that validation, `moves`, completion, the computer and clients all read. */
export function possibleActions(rules: Rules, match: Match, actor: Actor): Choice[] {
  const moves = objectionToMoving(match, actor) ? [] : rules.moves(match.position);
  return [...moves, ...CONTROLS.filter((control) => !objectionToControl(match, actor, control))];
}

export const isMove = (choice: Choice): choice is Move => typeof choice !== "string";

const keyOf = (choice: Choice): string => (isMove(choice) ? `${choice.kind} ${choice.cells}` : choice);

/** The central check: nothing, if the choice is on the actor's list. */
export function objectionTo(rules: Rules, match: Match, actor: Actor, choice: Choice): Objection | undefined {
  const key = keyOf(choice);
  if (possibleActions(rules, match, actor).some((possible) => keyOf(possible) === key)) return undefined;
  const reason = isMove(choice) ? objectionToMoving(match, actor) : objectionToControl(match, actor, choice);
  return reason ?? "no-such-move";
}
