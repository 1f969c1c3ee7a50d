import pluralize from "pluralize";
import {
  alike,
  type Blueprint,
  blueprintsWhere,
  defineCommand,
  type Entity,
  fold,
  indented,
  optional,
  phrase,
  shown,
  styled,
} from "../../../sdk.js";
import { GAMES } from "../boards.js";
import { unknownGame } from "../checks.js";
import { namesOf } from "../help.js";
import { type Score, scorers, scoresOf } from "../scoring.js";

const LEADERS = 10;

interface Standing extends Score {
  readonly name: string;
  readonly place: number;
}

const tally = ({ won, drawn, lost }: Score): string =>
  [pluralize("win", won, true), pluralize("draw", drawn, true), pluralize("loss", lost, true)].join(", ");

const tableOf = ({ type, title = "" }: Score): string => `${type} ${title}`;

const scoresShown = shown<{ actor: Entity; standings: readonly Standing[] }>(
  "scores",
  ({ actor, standings }) => {
    const tables = alike(standings, tableOf).map((rows) => {
      const title = rows[0].title ?? actor.world.registry(GAMES).get(rows[0].type)?.title ?? rows[0].type;
      const lines = rows.map((row) => `${row.place}. ${row.name}: ${tally(row)}`);
      return indented(styled("title", title), lines);
    });
    return tables.join("\n") || "No one has a score yet.";
  },
);

const hasBoard = ({ game }: Blueprint): unknown => game;

export const scores = defineCommand({
  verb: "scores",
  aliases: ["score"],
  summary: "Show the best players of each game, and where you stand.",
  help: "Every finished game against someone else, or against the computer, counts. An account keeps its scores; a guest's go when they leave.",
  group: "Games",
  args: { game: optional(phrase()) },
  complete: (actor) => actor.world.registry(GAMES).names(),
  perform(turn, { game: wanted }) {
    const { actor, world } = turn;
    const games = world.registry(GAMES);
    const game = games.all().find((each) => namesOf(each).includes(fold(wanted ?? "")));
    const isTitled = ({ title }: { title?: string } = {}): boolean =>
      title !== undefined && fold(title) === fold(wanted ?? "");
    if (
      wanted !== undefined &&
      !game &&
      !blueprintsWhere(world, hasBoard).some((each) => isTitled(each.game))
    )
      return unknownGame(wanted, games.names());
    const rows = scorers(world)
      .flatMap((player) => scoresOf(player).map((score) => ({ ...score, name: player.name })))
      .filter((row) => wanted === undefined || isTitled(row) || row.type === game?.type)
      .sort((a, b) => b.won - a.won || a.lost - b.lost || b.drawn - a.drawn);
    const standings = alike(rows, tableOf)
      .flatMap((table) => table.map((row, index) => ({ ...row, place: index + 1 })))
      .filter(({ place, name }) => place <= LEADERS || name === actor.name);
    return turn.emit(scoresShown, { actor, standings });
  },
});
