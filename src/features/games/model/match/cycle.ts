import { other, SIDES, type Side } from "../board.js";
import type { Move } from "../game.js";
import type { Rules, Step } from "../rules.js";
import type { Setup } from "../setup.js";
import { lastChoiceBy, patchBetween, patched } from "./history.js";
import {
  type Control,
  hasMoves,
  isContested,
  type Match,
  type Offer,
  type Player,
  type Progress,
  type Result,
  sideOf,
  sidesOf,
} from "./match.js";
import { type Actor, type Choice, isMove, needsConsent, objectionTo } from "./possible.js";
import { Recorder } from "./recorder.js";
import { redo, takeBack } from "./undo.js";

const MAX_FORCED_MOVES = 1000;

/** Takes the match to where a step leads, and opens whatever turn comes next. */
function follow(recorder: Recorder, step: Step): void {
  const before = recorder.match.position;
  const { position, outcome } = step;
  recorder.amendTurn((turn) => ({ ...turn, back: patchBetween(position, patched(before, turn.back)) }));
  recorder.update({ position, undone: [], offer: undefined });
  if (outcome) recorder.end(outcome, "rules");
  else if (position.turn > before.turn) recorder.beginTurn();
  else if (position.nested !== before.nested) recorder.beginNestedTurn();
}

function makeMove(rules: Rules, recorder: Recorder, move: Move, automatic?: true): void {
  const { position } = recorder.match;
  const step = rules.advance(position, move);
  const what = move.cells.length ? rules.nameOf(move) : undefined;
  const action = recorder.logMove({ kind: move.kind, side: position.side, what, note: step.note, automatic });
  recorder.events.push({ type: "moved", action, cells: move.cells });
  follow(recorder, step);
}

/** Lists the moves again, makes any that leaves no choice, and asks for the next. */
function carryOn(rules: Rules, recorder: Recorder): void {
  for (let count = 0; !recorder.match.result; count++) {
    const [only, second] = rules.moves(recorder.match.position);
    if (!only?.forced || second) break;
    if (count === MAX_FORCED_MOVES) throw new Error(`The forced moves of ${rules.game.type} never end.`);
    makeMove(rules, recorder, only, true);
  }
  if (!recorder.match.result) recorder.ask();
}

function lose(recorder: Recorder, side: Side, cause: Result["cause"], how: string): void {
  const { match } = recorder;
  if (isContested(match) && hasMoves(match)) recorder.end({ winner: other(side), how }, cause);
  else recorder.end({ how }, "abandoned");
}

function propose(recorder: Recorder, offer: Offer): void {
  recorder.update({ offer });
  const action = recorder.logAside({ kind: offer.kind === "undo" ? "ask-undo" : "draw", side: offer.from });
  recorder.events.push({ type: "offered", action });
}

function answer(recorder: Recorder, side: Side, kind: "accept" | "decline"): void {
  const offer = recorder.match.offer as Offer;
  recorder.update({ offer: undefined });
  const action = recorder.logAside({ kind, side, what: offer.kind === "draw" ? "the draw" : "the undo" });
  recorder.events.push({ type: kind === "accept" ? "accepted" : "declined", action });
  if (kind === "decline") return;
  if (offer.kind === "draw") recorder.end({ how: "by agreement" }, "agreement");
  else takeBack(recorder, lastChoiceBy(recorder.match, [offer.from]), { kind: "undo", side: offer.from });
}

function answerInvitation(recorder: Recorder, side: Side, actor: Actor, kind: Control): void {
  if (kind === "accept") {
    sit(recorder, side, actor);
    recorder.ask();
  } else recorder.end({ how: `as ${actor.name} declined` }, "abandoned");
}

/** Goes back to a person's move if there is one, since the computer would at once make its own again. */
function forceUndo(recorder: Recorder, actor: Actor): void {
  const { match } = recorder;
  const people = SIDES.filter((side) => !match.seats[side]?.level);
  const index = lastChoiceBy(match, people);
  takeBack(recorder, index < 0 ? lastChoiceBy(match, SIDES) : index, { kind: "force-undo", by: actor.name });
}

function control(recorder: Recorder, actor: Actor, kind: Control): void {
  const { match } = recorder;
  const side = sideOf(match, actor.id) as Side;
  if (kind === "force-undo") forceUndo(recorder, actor);
  else if (match.seats[side]?.invited) answerInvitation(recorder, side, actor, kind);
  else if (kind === "redo") redo(recorder, { kind, side });
  else if (kind === "draw") propose(recorder, { kind, from: side });
  else if (kind === "accept" || kind === "decline") answer(recorder, side, kind);
  else if (kind === "resign") {
    recorder.logAside({ kind, side });
    lose(recorder, side, "resignation", `as ${actor.name} resigned`);
  } else {
    const index = lastChoiceBy(match, sidesOf(match, actor.id));
    if (needsConsent(match, index, actor.id)) propose(recorder, { kind, from: side });
    else takeBack(recorder, index, { kind, side });
  }
}

function sit(recorder: Recorder, side: Side, { id, name, level, invited }: Player): void {
  const [x, o] = recorder.match.seats;
  const player = { id, name, level, invited };
  recorder.update({ seats: side === 0 ? [player, o] : [x, player] });
  recorder.events.push({ type: "seated", side });
}

/** A match in which nothing has happened yet, not even its start. */
export function blankMatch(
  rules: Rules,
  setup: Setup,
  seats: Match["seats"],
  id: number,
  now: number,
): Match {
  const position = rules.start();
  const recorder = new Recorder(
    { id, at: now, setup, seats, position, turns: [], undone: [], undos: 0, lastId: 0 },
    now,
  );
  recorder.beginTurn();
  return recorder.match;
}

export function start(rules: Rules, blank: Match): Progress {
  const recorder = new Recorder(blank, blank.at);
  recorder.events.push({ type: "started" });
  carryOn(rules, recorder);
  return recorder;
}

/** The action cycle. Throws if `objectionTo` has one. */
export function act(rules: Rules, match: Match, actor: Actor, choice: Choice, now: number): Progress {
  const objection = objectionTo(rules, match, actor, choice);
  if (objection) throw new Error(`${actor.name} may not do that: ${objection}.`);
  const recorder = new Recorder(match, now);
  if (!isMove(choice)) control(recorder, actor, choice);
  else {
    const { side } = match.position;
    if (match.seats[side]?.invited ?? !match.seats[side]) sit(recorder, side, actor);
    makeMove(rules, recorder, choice);
    carryOn(rules, recorder);
  }
  return recorder;
}

/** Gives the empty seat to a player. */
export function fillSeat(match: Match, player: Player, now: number): Progress {
  const recorder = new Recorder(match, now);
  sit(recorder, match.seats[0] ? 1 : 0, player);
  recorder.ask();
  return recorder;
}

/** The side to act has run out of time, and loses the turn or the game. */
export function timeOut(rules: Rules, match: Match, now: number): Progress {
  const recorder = new Recorder(match, now);
  const { side } = match.position;
  recorder.events.push({
    type: "timed-out",
    action: recorder.logMove({ kind: "timeout", side, automatic: true }),
  });
  if (match.setup.onTimeout === "forfeit") lose(recorder, side, "timeout", "on time");
  else {
    follow(recorder, rules.skip(match.position));
    carryOn(rules, recorder);
  }
  return recorder;
}

/** Frees a seat whose holder has gone. `how` says why: "as Ann left". */
export function forfeit(match: Match, side: Side, how: string, now: number): Progress {
  const recorder = new Recorder(match, now);
  lose(recorder, side, "absence", how);
  return recorder;
}
