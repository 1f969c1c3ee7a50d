import { says } from "../messages.js";
import type { AnyMove, Referee, Ruling, Seat } from "../referee.js";
import type { Setup } from "../setup.js";
import { lastChoiceBy, patchBetween, patched } from "./history.js";
import { lose } from "./leaving.js";
import {
  awaitedBy,
  type Control,
  type Match,
  type Offer,
  type Player,
  type Progress,
  sideOf,
  sidesOf,
} from "./match.js";
import {
  type Actor,
  type Choice,
  forcedUndoIndex,
  isMove,
  objectionTo,
  seatsToConsent,
  seatToMove,
} from "./possible.js";
import { Recorder } from "./recorder.js";
import { redo, takeBack } from "./undo.js";

const MAX_FORCED_MOVES = 1000;

const askActing = (rules: Referee, recorder: Recorder): void =>
  recorder.ask(rules.acting(recorder.match.position));

/** Takes the match to where a ruling leads, and opens whatever turn comes next. */
function follow(recorder: Recorder, { position, outcome, reveals }: Ruling): void {
  const before = recorder.match.position;
  if (reveals) recorder.settle();
  else recorder.amendTurn((turn) => ({ ...turn, back: patchBetween(position, patched(before, turn.back)) }));
  recorder.update({ position, undone: [], offer: undefined });
  if (outcome) recorder.end(outcome, "rules");
  else if (position.turn > before.turn) recorder.beginTurn();
  else if (position.nested !== before.nested) recorder.beginNestedTurn();
}

function makeMove(rules: Referee, recorder: Recorder, move: AnyMove, side: Seat, automatic?: true): void {
  const { position, seed = "" } = recorder.match;
  const ruling = rules.rule(position, move, side, seed);
  // Where several may move, the turn belongs to whoever does.
  if (side !== position.side) recorder.amendTurn((turn) => ({ ...turn, side }));
  const action = recorder.logMove({ kind: move.kind, side, ...ruling.record, automatic });
  recorder.events.push({ type: "moved", action, cells: "cells" in move ? move.cells : [] });
  follow(recorder, ruling);
}

function makeForcedMove(rules: Referee, recorder: Recorder): boolean {
  const { position } = recorder.match;
  for (const seat of rules.acting(position)) {
    const [only, second] = rules.movesOf(position, seat);
    if (!only?.forced || second) continue;
    makeMove(rules, recorder, only, seat, true);
    return true;
  }
  return false;
}

/** Makes every move that leaves no choice, and asks for the next. Seats that were `waiting` have been asked already. */
function carryOn(rules: Referee, recorder: Recorder, waiting: readonly Seat[] = []): void {
  let count = 0;
  while (!recorder.match.result && makeForcedMove(rules, recorder)) {
    if (++count > MAX_FORCED_MOVES) throw new Error(`The forced moves of ${rules.game.type} never end.`);
  }
  if (recorder.match.result) return;
  recorder.ask(rules.acting(recorder.match.position).filter((seat) => count > 0 || !waiting.includes(seat)));
}

function propose(recorder: Recorder, offer: Offer): void {
  recorder.update({ offer });
  const action = recorder.logAside({ kind: offer.kind === "undo" ? "ask-undo" : "draw", side: offer.from });
  recorder.events.push({ type: "offered", action });
}

function answer(recorder: Recorder, side: Seat, kind: "accept" | "decline"): void {
  const offer = recorder.match.offer as Offer;
  const awaited = awaitedBy(recorder.match).filter((seat) => seat !== side);
  recorder.update({ offer: kind === "accept" && awaited.length ? { ...offer, awaited } : undefined });
  const action = recorder.logAside({ kind, side, what: says.offer({ kind: offer.kind }) });
  recorder.events.push({ type: kind === "accept" ? "accepted" : "declined", action });
  if (kind === "decline" || awaited.length) return;
  if (offer.kind === "draw") recorder.end({ how: says.byAgreement() }, "agreement");
  else takeBack(recorder, lastChoiceBy(recorder.match, [offer.from]), { kind: "undo", side: offer.from });
}

function answerInvitation(rules: Referee, recorder: Recorder, side: Seat, actor: Actor, kind: Control): void {
  if (kind === "accept") {
    sit(recorder, side, actor);
    askActing(rules, recorder);
  } else recorder.end({ how: says.byDeclining({ name: actor.name }) }, "abandoned");
}

function control(rules: Referee, recorder: Recorder, actor: Actor, kind: Control): void {
  const { match } = recorder;
  const side = sideOf(match, actor.id) as Seat;
  if (kind === "force-undo") takeBack(recorder, forcedUndoIndex(match), { kind, by: actor.name });
  else if (match.seats[side]?.invited) answerInvitation(rules, recorder, side, actor, kind);
  else if (kind === "redo") redo(recorder, { kind, side });
  else if (kind === "draw") propose(recorder, { kind, from: side });
  else if (kind === "accept" || kind === "decline") answer(recorder, side, kind);
  else if (kind === "resign") {
    recorder.logAside({ kind, side });
    lose(rules, recorder, side, "resignation", says.byResigning({ name: actor.name }));
  } else {
    const index = lastChoiceBy(match, sidesOf(match, actor.id));
    const awaited = seatsToConsent(match, index, actor.id);
    if (awaited.length) propose(recorder, { kind, from: side, awaited });
    else takeBack(recorder, index, { kind, side });
  }
  if (recorder.match.position !== match.position) askActing(rules, recorder);
}

function sit(recorder: Recorder, side: Seat, { id, name, level, invited }: Player): void {
  recorder.update({ seats: recorder.match.seats.with(side, { id, name, level, invited }) });
  recorder.events.push({ type: "seated", side });
}

/** A match in which nothing has happened yet, not even its start. Only a table game has a `seed`. */
export function blankMatch(
  rules: Referee,
  setup: Setup,
  seats: Match["seats"],
  id: number,
  now: number,
  seed?: string,
): Match {
  const position = rules.opening(seats.length, seed ?? "");
  const recorder = new Recorder(
    { id, at: now, setup, seats, seed, position, turns: [], undone: [], undos: 0, lastId: 0 },
    now,
  );
  recorder.beginTurn();
  return recorder.match;
}

export function start(rules: Referee, blank: Match): Progress {
  const recorder = new Recorder(blank, blank.at);
  recorder.events.push({ type: "started" });
  carryOn(rules, recorder);
  return recorder;
}

/** The action cycle. Throws if `objectionTo` has one. */
export function act(rules: Referee, match: Match, actor: Actor, choice: Choice, now: number): Progress {
  const objection = objectionTo(rules, match, actor, choice);
  if (objection) throw new Error(`${actor.name} may not do that: ${objection}.`);
  const recorder = new Recorder(match, now);
  if (!isMove(choice)) control(rules, recorder, actor, choice);
  else {
    const side = seatToMove(match, actor) as Seat;
    if (match.seats[side]?.invited ?? !match.seats[side]) sit(recorder, side, actor);
    const acting = rules.acting(match.position);
    makeMove(rules, recorder, choice, side);
    const isSameTask =
      acting.includes(side) && rules.roundName(recorder.match.position) === rules.roundName(match.position);
    carryOn(rules, recorder, isSameTask ? acting.filter((seat) => seat !== side) : []);
  }
  return recorder;
}

/** Gives the empty seat to a player. */
export function fillSeat(match: Match, player: Player, now: number): Progress {
  const recorder = new Recorder(match, now);
  sit(recorder, match.seats.indexOf(null), player);
  recorder.ask([match.position.side]);
  return recorder;
}

/** Every person who is acting has run out of time, and loses the turn or the game. */
export function timeOut(rules: Referee, match: Match, now: number): Progress {
  const recorder = new Recorder(match, now);
  const forfeits = match.setup.onTimeout === "forfeit";
  for (const side of rules.acting(match.position).filter((seat) => !match.seats[seat]?.level)) {
    const { position, result } = recorder.match;
    if (result || !rules.acting(position).includes(side)) continue;
    recorder.events.push({
      type: "timed-out",
      action: recorder.logMove({ kind: "timeout", side, automatic: true }),
    });
    if (forfeits) {
      lose(rules, recorder, side, "timeout", says.onTime());
      continue;
    }
    const late = rules.late(position, side);
    if ("position" in late) follow(recorder, late);
    else makeMove(rules, recorder, late, side, true);
  }
  if (!forfeits) carryOn(rules, recorder);
  return recorder;
}

/** Frees a seat whose holder has gone. `how` says why: "as Ann left". */
export function forfeit(rules: Referee, match: Match, side: Seat, how: string, now: number): Progress {
  const recorder = new Recorder(match, now);
  lose(rules, recorder, side, "absence", how);
  return recorder;
}
