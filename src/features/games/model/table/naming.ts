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

/** The move that was typed. Its kind may be left out where the arguments alone tell it from the others. */
export function tableMoveNamed(moves: readonly TableMove[], typed: TypedMove): TableMove | undefined {
  const fitting = ({ kind, args }: TypedMove): TableMove[] =>
    moves.filter((move) => {
      const own = (move.args ?? []).map(String);
      if (kind === undefined && !own.length) return String(args) === move.kind;
      if (kind !== undefined && kind !== move.kind) return false;
      return move.from === undefined
        ? String(own) === String(args)
        : String(own.sort()) === String(args.toSorted());
    });
  const exact = fitting(typed);
  const [move, second] = exact.length ? exact : fitting(withoutFillers(typed));
  return second ? undefined : move;
}
