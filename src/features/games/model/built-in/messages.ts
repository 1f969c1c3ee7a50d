import { defineGameMessages } from "../game-messages.js";

export const says = defineGameMessages("games", {
  tictactoe: "Tic-tac-toe",
  connectFour: "Connect Four",
  landing: "landing on {cell}",
  withLine: "with {line}{family:}",
  rows: "A run along a row wins.",
  columns: "A run down a column wins.",
  diagonals: "A run along a diagonal wins.",
  corners: "Holding all four corners wins.",
  misere: "Whoever would have won loses instead.",
  playedToLoseHere:
    "This board is played to lose: wherever the rules above say that someone wins, they lose.",
  variant: "{title} ({variant})",
  completedLine: "as {mark} completed {line}",
  playedToLose: "as this game is played to lose",
  draw: "A full board is a draw.",
  boardFull: "as the board is full",
});
