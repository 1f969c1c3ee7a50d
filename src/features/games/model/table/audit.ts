// What `testGame` asks of a table game, besides what it asks of every game. Each returns the first fault.
import { type Match, seatsOf } from "../match/match.js";
import type { MatchPosition, Ruling, Seat } from "../referee.js";
import type { Chance } from "./chance.js";
import type { TableMove, TableState } from "./game.js";
import { tableMoveNamed, typedMove } from "./naming.js";
import { stateOf, type TableRules, viewOf } from "./rules.js";

const differ = (a: unknown, b: unknown): boolean => JSON.stringify(a) !== JSON.stringify(b);

const hasSecrets = ({ secrets, stock }: TableState): boolean => secrets !== undefined || stock !== undefined;

/** A position that differs only in what `seat` cannot know. */
function guessedBy({ game }: TableRules, position: MatchPosition, seat: Seat, chance: Chance): MatchPosition {
  return { ...position, data: game.guess?.(viewOf(stateOf(position), seat), chance) ?? position.data };
}

function shownTo(rules: TableRules, position: MatchPosition, seat: Seat): unknown[] {
  const view = viewOf(stateOf(position), seat);
  return [view, rules.game.zones(view), rules.game.status?.(view), rules.movesIn(view)];
}

export function faultInViews(rules: TableRules, match: Match, chance: Chance): string | undefined {
  const { position } = match;
  const state = stateOf(position);
  if (hasSecrets(state) && !rules.game.guess) return "It has secrets or a stock, so it needs a guess.";
  const seat = chance.pick(seatsOf(match));
  if (differ(shownTo(rules, position, seat), shownTo(rules, guessedBy(rules, position, seat, chance), seat)))
    return `Seat ${seat} is shown something else once the others' secrets are guessed.`;

  const onlooker = viewOf(state, undefined);
  rules.game.status?.(onlooker);
  const keys = rules.game.zones(onlooker).map((zone) => `${zone.seat} ${zone.key}`);
  if (new Set(keys).size < keys.length) return "Two zones have one key.";

  const view = viewOf(state, position.side);
  const advised = rules.keyOf(rules.advice(view, chance));
  return rules.movesIn(view).some((move) => rules.keyOf(move) === advised)
    ? undefined
    : `It advises ${advised}, which is no move.`;
}

/** Whether a move that could be undone would teach `watcher` something about a secret. */
function leaksTo(
  rules: TableRules,
  match: Match,
  move: TableMove,
  mover: Seat,
  watcher: Seat,
  chance: Chance,
): boolean {
  const { position, seed = "" } = match;
  const guessed = guessedBy(rules, position, watcher, chance);
  const key = rules.keyOf(move);
  const isLike = (other: TableMove): boolean =>
    move.disguise === undefined || watcher === mover
      ? rules.keyOf(other) === key
      : other.kind === move.kind && other.disguise === move.disguise;
  const like = rules.movesOf(guessed, mover).find(isLike);
  const seen = ({ position: after, record }: Ruling): unknown[] => [
    viewOf(stateOf(after), watcher),
    record?.what,
    record?.note,
    record?.reports,
  ];
  return (
    !like ||
    differ(seen(rules.rule(position, move, mover, seed)), seen(rules.rule(guessed, like, mover, seed)))
  );
}

export function faultInMove(
  rules: TableRules,
  match: Match,
  move: TableMove,
  seat: Seat,
  chance: Chance,
): string | undefined {
  const { position, seed = "" } = match;
  const name = rules.nameOf(move);
  if (!rules.game.verbs.includes(move.kind)) return `"${move.kind}" is not one of its verbs.`;
  const moves = rules.movesOf(position, seat);
  const key = rules.keyOf(move);
  for (const typed of [name, key]) {
    const found = tableMoveNamed(moves, typedMove(rules, typed));
    if (!found || rules.keyOf(found) !== key) return `Typing "${typed}" does not make that move.`;
  }
  if (!hasSecrets(stateOf(position)) || rules.rule(position, move, seat, seed).reveals) return undefined;
  const watcher = chance.pick(seatsOf(match));
  return leaksTo(rules, match, move, seat, watcher, chance)
    ? `"${name}" shows seat ${watcher} something that depends on a secret. If it should, return "reveals: true".`
    : undefined;
}
