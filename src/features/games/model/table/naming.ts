import type { TableMove, TypedMove } from "./game.js";
import type { TableRules } from "./rules.js";

const FILLERS = new Set(["a", "an", "the", "my", "and", "of", "to", "for", "seat"]);

const wordsOf = (text: string): string[] => text.split(/[\s,:]+/).filter(Boolean);

/** Splits what a player typed into a kind and arguments. */
export function typedMove({ game }: TableRules, text: string): TypedMove {
  const lower = text.trim().toLowerCase();
  const [first = "", ...rest] = wordsOf(game.read?.(lower) ?? lower);
  return game.verbs.includes(first) ? { kind: first, args: rest } : { args: [first, ...rest] };
}

/** Drops the small words that are only English. */
export const withoutFillers = ({ kind, args }: TypedMove): TypedMove => ({
  kind,
  args: args.filter((word) => !FILLERS.has(word)),
});

function isNamedBy(move: TableMove, { kind, args }: TypedMove): boolean {
  const own = move.args ?? [];
  if (kind === undefined && !own.length) return String(args) === move.kind;
  if (kind !== undefined && kind !== move.kind) return false;
  // A hand has hundreds of ways to pass three cards, and this rules out most before any text is made.
  if (own.length !== args.length || !own.every((each) => args.includes(String(each)))) return false;
  return move.from === undefined
    ? String(own) === String(args)
    : String(own.map(String).sort()) === String(args.toSorted());
}

/** The move that was typed. Its kind may be left out where the arguments alone tell it from the others. */
export function tableMoveNamed(moves: readonly TableMove[], typed: TypedMove): TableMove | undefined {
  const fitting = (words: TypedMove): TableMove[] => moves.filter((move) => isNamedBy(move, words));
  const exact = fitting(typed);
  const [move, second] = exact.length ? exact : fitting(withoutFillers(typed));
  return second ? undefined : move;
}
