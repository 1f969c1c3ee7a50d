import {
  advice,
  closest,
  compact,
  defineComponent,
  excerpt,
  fold,
  listed,
  seconds,
  spelling,
  warnUnlessLiving,
} from "../../sdk.js";
import { GAMES, STRATEGIES, TABLE_GAMES, TURN_ORDERS } from "./boards.js";
import { LEVELS } from "./model/computer/levels.js";
import { checkSetup, type Setup } from "./model/setup.js";
import { MAX_SEATS } from "./model/table/game.js";

export const game = defineComponent({
  key: "game",
  on: ["thing"],
  shorthand: "type",
  addsDetails: true,
  schema: ({ z, keys, word, words, whole, duration }) =>
    z
      .union([
        word,
        keys({
          type: word.describe(
            "The game that is played on it. Built in are tictactoe, connect-four, reversi and morris, and the table games hearts, liars-dice and branch-lines.",
          ),
          title: word.describe("What the game is called and scored as here, such as Gomoku."),
          size: whole(1, 1000).describe(
            "The side of a board: 3 to 19 in tictactoe (3 by default), 5 to 12 columns in connect-four (7), and an even 4 to 12 in reversi (8).",
          ),
          seats: whole(1, MAX_SEATS).describe("How many seats a table has, where its game allows a choice."),
          run: whole(1, 1000).describe(
            "How many in a line win, from 3 up. By default it is the size, or 4 in connect-four.",
          ),
          strategies: keys({
            add: words.describe("The ways to add, such as `corners`."),
            remove: words.describe("The usual ways to do without, such as `diagonals`."),
          }).describe(
            "Ways to end a game, added to the usual rows, columns, diagonals and draw, or removed. With corners, holding all four wins. With misere, the winner loses instead.",
          ),
          order: word.describe("Who moves first in each game: rotate (the default), loser-first or random."),
          "time-limit": duration.describe(
            "The time for each turn, up to a week. There is no limit by default.",
          ),
          "on-timeout": z
            .enum(["pass", "forfeit"])
            .describe("Whether a late player loses the turn (the default) or the game."),
          grace: duration.describe(
            "How long a player may be away or idle before the seat is freed. Five minutes by default.",
          ),
          level: word.describe(
            "The computer's level, unless the player names one: easy, medium, hard or best (the default).",
          ),
        }),
      ])
      .describe("It is a board or a table on which this game is played."),
  read(written): Partial<Setup> {
    const input = typeof written === "string" ? { type: written } : written;
    const { type, size, run, strategies, grace, level } = input;
    return compact({
      type: type && fold(type),
      title: input.title,
      size,
      seats: input.seats,
      run,
      strategies:
        strategies && compact({ add: strategies.add?.map(fold), remove: strategies.remove?.map(fold) }),
      order: input.order && fold(input.order),
      timeLimit: input["time-limit"] ? seconds(input["time-limit"]) : undefined,
      onTimeout: input["on-timeout"],
      grace: grace ? seconds(grace) : undefined,
      level: level && fold(level),
    });
  },
  check({ uses, registered, isPartial, problems }) {
    const catalogue = {
      games: registered(GAMES),
      tables: registered(TABLE_GAMES),
      strategies: registered(STRATEGIES),
      orders: registered(TURN_ORDERS),
    };
    for (const { value, isInherited, locate } of uses) {
      if (isInherited) continue;
      if (!value.type) {
        problems.push(locate().error('"game" needs a "type", such as tictactoe.'));
        continue;
      }
      for (const { path, message, unknown } of checkSetup({ ...value, type: value.type }, catalogue)) {
        const location = locate(spelling(String(path[0])));
        const meant = unknown && closest(unknown.name, unknown.choices);
        const text = meant ? `${message} Did you mean "${meant}"?` : message;
        // A name that a module might supply is only doubted if it looks like a slip.
        if (!unknown || !isPartial || path[0] === "level") problems.push(location.error(text));
        else if (meant) problems.push(location.warning(text));
      }
    }
  },
});

export const plays = defineComponent({
  key: "plays",
  on: ["thing"],
  replaces: true,
  schema: ({ z, flag, keys, word, words }) =>
    z
      .union([
        flag,
        keys({
          level: word.describe("How well it plays."),
          games: words.describe("The only games that it plays."),
        }),
      ])
      .describe("It can be challenged to a game."),
  read(input, { reader }): { level?: string; games?: string[] } | undefined {
    if (typeof input !== "object") return input ? {} : undefined;
    const level = input.level && fold(input.level);
    const levels = LEVELS.map(({ name }) => name);
    if (level && !levels.includes(level))
      reader.error(
        reader.valueAt(input, "level"),
        `There is no level "${excerpt(level)}". The levels are ${listed(levels)}.`,
      );
    return compact({ level, games: input.games?.map(fold) });
  },
  check(context) {
    warnUnlessLiving("plays", context);
    const types = [...context.registered(GAMES), ...context.registered(TABLE_GAMES)].map(({ type }) => type);
    for (const { value, draft } of context.uses) {
      for (const game of value.games ?? []) {
        const help = types.includes(game) ? "" : advice(game, types);
        if (help)
          context.problems.push(
            draft.location.warning(`"plays" names no built-in game "${excerpt(game)}".${help}`),
          );
      }
    }
  },
});

declare module "../../sdk.js" {
  interface Blueprint {
    readonly game?: Setup;
    readonly plays?: { readonly level?: string; readonly games?: readonly string[] };
  }
}
