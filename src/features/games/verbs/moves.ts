import { defineCommand, type Entity, link, type Markup, MORE_MENU, shown, styled } from "../../../sdk.js";
import { isMove } from "../model/match/possible.js";
import { boardArg, withBoard } from "../nearby.js";
import { choicesOf, commandFor, verbFor } from "../possible.js";
import { statusText } from "../wording.js";

const movesListed = shown<{ actor: Entity; board: Entity; moves: string[]; controls: string[] }>(
  "moves",
  ({ actor, board }, { links }) => {
    const { session, choices } = choicesOf(actor, board);
    const command = commandFor(actor, session);
    const list = (heading: string, wanted: boolean): Markup[] => {
      const names = choices
        .filter((choice) => isMove(choice) === wanted)
        .map((choice) => {
          const name = styled("code", isMove(choice) ? session.rules.nameOf(choice) : verbFor(choice));
          return links ? link(name, command(choice)) : name;
        });
      return names.length ? [`${heading}: ${names.join(", ")}.`] : [];
    };
    const lines = [...list("You can play", true), ...list("You can type", false)];
    return [statusText(session, actor), ...(lines.length ? lines : ["You have no move to make."])].join("\n");
  },
);

export const moves = defineCommand({
  verb: "moves",
  summary: "List all that you can do in a game just now.",
  group: "Games",
  menu: { under: MORE_MENU },
  args: { board: boardArg },
  perform: (turn, { board: named }) =>
    withBoard(turn.actor, named, (board) => {
      const { actor } = turn;
      const { session, choices } = choicesOf(actor, board);
      const moves = choices.filter(isMove).map((move) => session.rules.nameOf(move));
      const controls = choices.flatMap((choice) => (isMove(choice) ? [] : verbFor(choice)));
      turn.emit(movesListed, { actor, board, moves, controls });
    }),
});
