import { type Entity, GUEST, savedTable, type TurnContext, type World } from "../../sdk.js";
import { hasCells, latestSession, MATCH } from "./boards.js";
import type { GameEnd, Placing } from "./events.js";
import { levelNamed } from "./model/computer/levels.js";

export interface Score {
  /** The type of game. */
  readonly type: string;
  /** For games on a board that has a title of its own. */
  readonly title?: string;
  /** For games on a board with no title, whose rules are not the usual ones: "misere", "6×6/4". */
  readonly variant?: string;
  readonly won: number;
  readonly drawn: number;
  readonly lost: number;
  /** Absent from scores that were saved before there were ratings. */
  readonly rating?: number;
}

/** By the id of the character, so that a later guest of the same name starts from nothing. */
export const SCORES = savedTable<readonly Score[]>("scores");

export const scoresOf = (player: Entity): readonly Score[] =>
  player.world.records.get(SCORES, String(player.id)) ?? [];

export const scorers = (world: World): Entity[] =>
  [...world.records.all(SCORES).keys()].flatMap((id) => world.entity(Number(id)) ?? []);

export function forgetGuestScores({ world }: TurnContext, { actor }: { actor: Entity }): void {
  if (actor.get(GUEST)) world.records.set(SCORES, String(actor.id), undefined);
}

/** A guest who has left is about to be dissolved. */
const keepsScore = (who: Entity): boolean => who.isPlayer && (!who.get(GUEST) || who.world.isOnline(who));

const STARTING_RATING = 1500;
/** The most that one game can move a rating. */
const STAKE = 32;

export const ratingOf = (score: Score | undefined): number => score?.rating ?? STARTING_RATING;

/** Elo's system, with a game taken as one against each opponent, and the changes averaged. */
export function ratingChange(
  own: Placing & { rating: number },
  all: readonly (Placing & { rating: number })[],
): number {
  const opponents = all.filter(
    (other) => other !== own && (own.team === undefined || other.team !== own.team),
  );
  const surprises = opponents.map(
    ({ rank, rating }) =>
      (Math.sign(rank - own.rank) + 1) / 2 - 1 / (1 + 10 ** ((rating - own.rating) / 400)),
  );
  return Math.round((STAKE * surprises.reduce((sum, each) => sum + each, 0)) / Math.max(1, opponents.length));
}

/** How a board's rules differ from those of its type. It is saved, so it has no words but the area files' own. */
function variantAt(board: Entity): string | undefined {
  const session = latestSession(board);
  if (!hasCells(session) || session.match.setup.title) return undefined;
  const { game, board: grid } = session.rules;
  const { size = game.sizes?.usual, run, strategies: { add = [], remove = [] } = {} } = session.match.setup;
  const hasOwnRun = run !== undefined && run !== game.run?.(size ?? 0);
  const hasOwnShape = hasOwnRun || size !== game.sizes?.usual;
  const parts = [
    ...(hasOwnShape ? [`${grid.width}×${grid.height}${hasOwnRun ? `/${run}` : ""}`] : []),
    ...add.toSorted(),
    ...remove.toSorted().map((name) => `-${name}`),
  ];
  return parts.join(", ") || undefined;
}

export function recordScores(
  { world }: TurnContext,
  { gameType: type, board, draw, ranking = [] }: GameEnd,
): void {
  const title = board.get(MATCH)?.setup.title;
  const variant = variantAt(board);
  const scoreOf = (player: Entity | undefined): Score | undefined =>
    player &&
    scoresOf(player).find(
      (score) => score.type === type && score.title === title && score.variant === variant,
    );
  const rated = ranking.map((placing) => ({
    ...placing,
    rating: levelNamed(placing.level)?.rating ?? ratingOf(scoreOf(placing.player)),
  }));
  for (const placing of rated) {
    const { player, rank, rating } = placing;
    if (!player || !keepsScore(player)) continue;
    const before = scoreOf(player) ?? {
      type,
      ...(title && { title }),
      ...(variant && { variant }),
      won: 0,
      drawn: 0,
      lost: 0,
    };
    const column = rank > 1 ? "lost" : draw ? "drawn" : "won";
    const after = { ...before, [column]: before[column] + 1, rating: rating + ratingChange(placing, rated) };
    world.records.set(SCORES, String(player.id), [
      ...scoresOf(player).filter((score) => score !== before),
      after,
    ]);
  }
}
