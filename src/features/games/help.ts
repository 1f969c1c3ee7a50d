import {
  fold,
  link,
  type Markup,
  type ModuleApi,
  styled,
  TOPICS,
  type Topic,
  topicTextOf,
  type World,
  withCode,
} from "../../sdk.js";
import { GAMES, gamesIn, TABLE_GAMES } from "./boards.js";
import type { Game } from "./model/game.js";
import type { TableGame } from "./model/table/game.js";

const HOW_TO_PLAY = [
  "`look board` draws a board, and `play c:1:1` moves on it. The first to move takes X and the next takes O.",
  "To choose your opponent, `play board against computer`, `against me` or `against NAME`. The computer can be easy, medium, hard or best: `play board against easy computer`.",
  "`moves` lists all that you can do, among them `undo`, `redo`, `draw` and `resign`.",
  "A board has parts to look at: `look board.c:1:1`, `board.row:0`, `board.rules` and `board.history`. `replay 3` shows it after the third move.",
  "Card and dice games are played at tables. `join table` takes a seat and `leave table` gives it up. The game begins when the table is full, or at `start`, and `play table against computer` fills the empty seats. Then `look table.hand`, `table.seat:2` and so on.",
  "Afterwards there are `rematch` and `scores`.",
].join("\n");

/** A game's title and rules. A world that rewords its help topic has reworded these too. */
export const rulesText = ({ type, title, help }: Pick<Game, "type" | "title" | "help">): Markup =>
  topicTextOf({ name: type, text: `${title}. ${withCode(help)}` });

/** What a player may call a game: `morris`, `nine men's morris` or `nine mens morris`. */
export function namesOf({ type, title }: Pick<Game, "type" | "title">): string[] {
  const full = fold(title);
  return [...new Set([type, full, full.replaceAll("-", " "), full.replaceAll("'", "")])];
}

/** Makes a game playable on any board of its type, and gives it a page of help. */
export function addGame<Data>(api: ModuleApi, game: Game<Data> | TableGame): void {
  const topic = {
    name: game.type,
    aliases: namesOf(game).slice(1),
    text: `${styled("title", game.title)}\n${withCode(game.help)}`,
  };
  if ("layout" in game) api.add(GAMES, game);
  else api.add(TABLE_GAMES, game);
  api.add(TOPICS, topic);
}

export const gamesTopic = (world: World): Topic => ({
  name: "games",
  get text() {
    const types = gamesIn(world).map(({ type }) => type);
    const links = types.map((type) => link(styled("code", type), `help ${type}`));
    return `${withCode(HOW_TO_PLAY)}\nThere is help on each game: ${links.join(", ")}.`;
  },
});
