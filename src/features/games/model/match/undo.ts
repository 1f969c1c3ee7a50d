import {
  choicesIn,
  isAside,
  patchBetween,
  patched,
  positionAfter,
  withAsides,
  withoutAsides,
} from "./history.js";
import type { Action, OuterTurn, Undone } from "./match.js";
import type { Recorder } from "./recorder.js";

type Entry = Omit<Action, "id" | "at">;

/** The report keeps what was said during turns that it no longer holds. */
function carryAsides(recorder: Recorder, from: readonly OuterTurn[]): void {
  const asides = from.flatMap((turn) => turn.actions.filter(isAside));
  recorder.amendTurn((turn) => withAsides(turn, asides));
}

/** Goes back to the start of the turn at `index`. */
export function takeBack(recorder: Recorder, index: number, entry: Entry): void {
  const { match } = recorder;
  const removed = match.turns.slice(index);
  const position = positionAfter(match, index);
  const undone = { turns: removed.map(withoutAsides), forward: patchBetween(position, match.position) };
  recorder.update({
    position,
    turns: match.turns.slice(0, index),
    undone: [...match.undone, undone],
    undos: match.undos + 1,
    offer: undefined,
  });
  recorder.beginTurn();
  carryAsides(recorder, removed);
  recorder.events.push({ type: "undone", action: recorder.logAside(entry), moves: choicesIn(removed) });
}

/** Brings back what was last taken back. */
export function redo(recorder: Recorder, entry: Entry): void {
  const { match } = recorder;
  const { turns, forward } = match.undone.at(-1) as Undone;
  recorder.update({
    position: patched(match.position, forward),
    turns: [...match.turns.slice(0, -1), ...turns],
    undone: match.undone.slice(0, -1),
    offer: undefined,
  });
  carryAsides(recorder, match.turns.slice(-1));
  recorder.events.push({ type: "redone", action: recorder.logAside(entry), moves: choicesIn(turns) });
}
