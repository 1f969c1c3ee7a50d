import {
  alike,
  defineCommand,
  type Entity,
  flag,
  link,
  type Markup,
  MORE_MENU,
  shown,
  shownWord,
  styled,
} from "../../../sdk.js";
import { isTable, type TableSession } from "../boards.js";
import { says } from "../messages.js";
import { isMove } from "../model/match/possible.js";
import type { TableMove } from "../model/table/game.js";
import { boardArg, withBoard } from "../nearby.js";
import { choicesOf, commandFor, verbFor } from "../possible.js";
import { pickAmong } from "../tables/feed.js";
import { movesFor, zonesFor } from "../tables/view.js";
import { statusText } from "../wording.js";

/** More moves of one kind than this are cut short, unless all are asked for. */
const MAX_LISTED = 15;

/** A line for each kind of move. */
function tableMoves(
  session: TableSession,
  actor: Entity,
  isWhole: boolean,
  linked: (move: TableMove, name: string) => Markup,
): Markup[] {
  const { rules } = session;
  const kinds = alike(movesFor(session, actor), ({ kind }) => kind);
  const items = zonesFor(session, actor).flatMap((zone) => zone.items);
  const named = (move: TableMove): Markup => linked(move, rules.nameOf(move));
  const long = kinds.filter((moves) => !isWhole && moves.length > MAX_LISTED);
  const short = kinds.filter((moves) => !long.includes(moves)).flat();
  const summaries = long.map((moves) => {
    const pick = pickAmong(moves);
    const names = pick?.from.map((key) => items.find((item) => item.key === key)?.name ?? key);
    if (pick) return says.canPick({ kind: moves[0].kind, count: pick.count, names: names?.join(", ") });
    return says.canPlay({
      moves: moves.slice(0, MAX_LISTED).map(named).join(", "),
      more: moves.length - MAX_LISTED,
    });
  });
  return [
    ...(short.length ? [says.canPlay({ moves: short.map(named).join(", "), more: 0 })] : []),
    ...summaries,
  ];
}

const movesListed = shown<{ actor: Entity; board: Entity; moves: string[]; controls: string[]; all?: true }>(
  "moves",
  ({ actor, board, all = false }, { links }) => {
    const { session, choices } = choicesOf(actor, board);
    const command = commandFor(actor, session);
    const list = (wanted: boolean): Markup[] => {
      const names = choices
        .filter((choice) => isMove(choice) === wanted)
        .map((choice) => {
          const name = styled(
            "code",
            isMove(choice) ? session.rules.nameOf(choice) : shownWord(verbFor(choice)),
          );
          // Resigning cannot be undone, so no single tap does it.
          return links && choice !== "resign" ? link(name, command(choice)) : name;
        });
      if (!names.length) return [];
      const all = names.join(", ");
      return [wanted ? says.canPlay({ moves: all, more: 0 }) : says.canType({ commands: all })];
    };
    const linked = (move: TableMove, name: string): Markup =>
      links ? link(styled("code", name), command(move)) : styled("code", name);
    const lines = [
      ...(isTable(session) ? tableMoves(session, actor, all, linked) : list(true)),
      ...list(false),
    ];
    return [statusText(session, actor), ...(lines.length ? lines : [says.noMoves()])].join("\n");
  },
);

export const moves = defineCommand({
  verb: "moves",
  summary: "List all that you can do in a game just now.",
  group: "Games",
  menu: { under: MORE_MENU },
  options: [flag("all", "list every move, however many there are", { short: "a" })],
  args: { board: boardArg },
  perform: (turn, { board: named, all }) =>
    withBoard(turn.actor, named, (board) => {
      const { actor } = turn;
      const { session, choices } = choicesOf(actor, board);
      const moves = choices.filter(isMove).map((move) => session.rules.nameOf(move));
      const controls = choices.flatMap((choice) => (isMove(choice) ? [] : verbFor(choice)));
      turn.emit(movesListed, { actor, board, moves, controls, all: all || undefined });
    }),
});
