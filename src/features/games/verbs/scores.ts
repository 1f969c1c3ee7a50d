import {
  alike,
  type Blueprint,
  blueprintsWhere,
  defineCommand,
  type Entity,
  flag,
  fold,
  indented,
  optional,
  phrase,
  shown,
  styled,
} from "../../../sdk.js";
import { GAMES, gamesIn, TABLE_GAMES } from "../boards.js";
import { unknownGame } from "../checks.js";
import { namesOf } from "../help.js";
import { says } from "../messages.js";
import { says as ofRules } from "../model/built-in/messages.js";
import { ratingOf, type Score, scorers, scoresOf } from "../scoring.js";

const LEADERS = 10;

interface Standing extends Score {
  readonly name: string;
  readonly place: number;
  readonly isRated: boolean;
}

const tableOf = ({ type, title = "", variant = "" }: Score): string => `${type} ${title} ${variant}`;

const scoresShown = shown<{ actor: Entity; standings: readonly Standing[] }>(
  "scores",
  ({ actor, standings }) => {
    const tables = alike(standings, tableOf).map((rows) => {
      const title =
        rows[0].title ??
        gamesIn(actor.world).find(({ type }) => type === rows[0].type)?.title ??
        rows[0].type;
      const lines = rows.map((row) => says.standing({ ...row, rating: ratingOf(row) }));
      const { variant } = rows[0];
      return indented(styled("title", variant ? ofRules.variant({ title, variant }) : title), lines);
    });
    return tables.join("\n") || says.noScores();
  },
);

const hasBoard = ({ game }: Blueprint): unknown => game;

export const scores = defineCommand({
  verb: "scores",
  aliases: ["score"],
  summary: "Show the best players of each game, and where you stand.",
  help: "Every finished game against someone else, or against the computer, counts. An account keeps its scores; a guest's go when they leave.",
  group: "Games",
  options: [flag("ratings", "rank every game by rating, as games at tables always are", { short: "r" })],
  args: { game: optional(phrase()) },
  complete: (actor) => gamesIn(actor.world).map(({ type }) => type),
  perform(turn, { game: wanted, ratings }) {
    const { actor, world } = turn;
    const games = gamesIn(world);
    const isRated = ({ type }: Score): boolean =>
      ratings || (!world.registry(GAMES).get(type) && world.registry(TABLE_GAMES).get(type) !== undefined);
    const game = games.find((each) => namesOf(each).includes(fold(wanted ?? "")));
    const isTitled = ({ title }: { title?: string } = {}): boolean =>
      title !== undefined && fold(title) === fold(wanted ?? "");
    if (
      wanted !== undefined &&
      !game &&
      !blueprintsWhere(world, hasBoard).some((each) => isTitled(each.game))
    )
      return unknownGame(
        wanted,
        games.map(({ type }) => type),
      );
    const rows = scorers(world)
      .flatMap((player) =>
        scoresOf(player).map((score) => ({ ...score, name: player.name, isRated: isRated(score) })),
      )
      .filter((row) => wanted === undefined || isTitled(row) || row.type === game?.type)
      .sort((a, b) => b.won - a.won || a.lost - b.lost || b.drawn - a.drawn);
    const ranked = (table: typeof rows): typeof rows =>
      table[0]?.isRated ? table.toSorted((a, b) => ratingOf(b) - ratingOf(a)) : table;
    const standings = alike(rows, tableOf)
      .flatMap((table) => ranked(table).map((row, index) => ({ ...row, place: index + 1 })))
      .filter(({ place, name }) => place <= LEADERS || name === actor.name);
    return turn.emit(scoresShown, { actor, standings });
  },
});
