import { act, blankMatch, start } from "../../../../src/features/games/model/match/cycle.js";
import { CONTROLS } from "../../../../src/features/games/model/match/match.js";
import { rulesFor } from "../../../../src/features/games/model/setup.js";

export const ann = { id: "1", name: "Ann" };
export const bob = { id: "2", name: "Bob" };
export const eve = { id: "3", name: "Eve" };

export const opening = (rules) => ({ position: rules.start(), moves: rules.moves(rules.start()) });

export function moveNamed(rules, position, name) {
  const move = rules.moves(position).find((each) => rules.nameOf(each) === name);
  if (!move) throw new Error(`${name} is not a move.`);
  return move;
}

/** Plays the named moves from the start, and returns the last step. */
export const played = (rules, names) =>
  names.reduce(
    ({ position }, name) => rules.advance(position, moveNamed(rules, position, name)),
    opening(rules),
  );

/** A position with the cells given, by name, for each mark. */
export function arranged(rules, marks, rest = {}) {
  const markAt = (key) => Object.keys(marks).find((mark) => marks[mark].split(" ").includes(key)) ?? ".";
  return { ...rules.start(), cells: rules.board.cells.map(({ key }) => markAt(key)).join(""), ...rest };
}

/** A match that goes through JSON after every action, as a saved one does. */
export function table(setup = { type: "tictactoe" }, seats = [ann, bob], from = undefined) {
  const rules = rulesFor(setup);
  const blank = blankMatch(rules, setup, seats, 1, 1000);
  const game = {
    rules,
    ...start(rules, from ? { ...blank, position: from(rules) } : blank),
    keep({ match, events }) {
      Object.assign(game, { match: JSON.parse(JSON.stringify(match)), events });
      return events.map(({ type }) => type);
    },
    act(actor, name) {
      const choice = CONTROLS.includes(name) ? name : moveNamed(rules, game.match.position, name);
      return game.keep(act(rules, game.match, actor, choice, 1000 + game.match.lastId));
    },
    play(...names) {
      for (const name of names) game.act(game.match.seats[game.match.position.side], name);
    },
  };
  return game;
}
