import { describe, expect, test } from "vitest";
import { alternate, parlour, X_WINS } from "./parlour.js";

describe("the board", () => {
  test("is drawn with its coordinates, and has cells, lines and check sets", async () => {
    const { ann } = await parlour();
    await ann.send("play c:1");
    expect((await ann.send("look board")).split("\n").slice(2, 6)).toEqual([
      "     0   1   2",
      " 0   . | X | .",
      "    ---+---+---",
      " 1   . | . | .",
    ]);
    expect(await ann.send("look here.board.c:1:0")).toBe("Cell c:1:0 holds Ann's X.");
    expect(await ann.send("look checkset")).toBe("A move on c:1:0 is checked against row:0 and column:1.");
    expect(await ann.send("look c:8")).toBe("Cell c:2:2 is empty.");
    expect(await ann.send("look row:0")).toBe("Row:0 holds c:0:0 empty, c:1:0 X, c:2:0 empty.");
  });

  test.each([
    ["tictactoe", "c:1:1", "Row 1: c:0:1 empty, c:1:1 X, c:2:1 empty."],
    ["connect-four", "3", "Row 4: all empty.\nRow 5: c:3:5 X; the rest empty."],
    ["reversi", "c:3:2", "Row 4: c:3:4 X and c:4:4 O; the rest empty."],
    ["morris", "c:3:1", "Row 1: c:1:1 empty, c:3:1 X, c:5:1 empty."],
  ])("of %s is labelled rows to a screen reader", async (type, move, row) => {
    const { guest } = await parlour(`{ type: ${type} }`);
    const reader = await guest("dot", { screenReader: true });
    const replies = [];
    for (const line of [`play ${move}`, "look board", "replay 1", "look board.row:1"])
      replies.push(await reader.send(line));
    expect([replies[1], replies[2]]).toEqual([expect.stringContaining(row), expect.stringContaining(row)]);
    expect(replies[3]).toMatch(/^Row:1 holds c:/);
    expect(replies.join("\n")).not.toMatch(/[|+]|--| \. /);
  });

  test("cannot be carried off by a spectator", async () => {
    const { ann, eve } = await parlour();
    await ann.send("play c:0");
    expect(await eve.send("get board")).toBe("A game is being played on the board.");
  });
});

describe("play", () => {
  test("seats the first two to move, tells spectators, and names the winning line", async () => {
    const { ann, bob, eve } = await parlour();
    expect(await alternate([ann, bob], X_WINS)).toContain("You win with diagonal:0.");
    expect(bob.heard()).toContain("Ann wins with diagonal:0.");
    expect(eve.heard()).toContain("Bob plays O on c:2:0 at the board.\nAnn plays X on c:2:2 at the board.");
  });

  test.each([
    ["ann", "play c:2:2", "It is not your turn. Bob is to play O."],
    ["eve", "play c:2:2", "You have no seat in this game."],
    ["eve", "play board against me", 'A game is being played on the board. Type "play board"'],
    ["eve", "play board against ann", "A game is being played on the board."],
    ["eve", "undo", "You have no seat in this game."],
    ["eve", "resign", "You have no seat in this game."],
    ["bob", "play c:0:0", "Cell c:0:0 is taken."],
    ["bob", "play c:3:0", "There is no c:3:0 on the board. Its cells run from c:0:0 to c:2:2."],
    ["bob", "play board.c:9", "There is no c:9 on the board."],
    ["bob", "play row:2", "That is not a move here."],
    ["bob", "play c:2:2 to c:2:1", "That is not a move here."],
    ["bob", "play eve", "You are in the middle of a game."],
    ["bob", "play a1", "Cell c:0:0 is taken."],
    ["bob", "play d1", "There is no d1 on the board. Its cells run from a1 to c3."],
    ["bob", "play __proto__", 'You see no "__proto__" here.'],
    ["bob", "play c:2:2 --time 5", "Those options are for starting a game"],
    ["bob", "play board against me", "You are in the middle of a game."],
    ["bob", "play board against wise computer", 'There is no level "wise".'],
    ["bob", "play board against computer --time soon", "A time limit is written like 30s"],
    ["bob", "undo --force", "Only builders can do that."],
    ["bob", "redo", "There is no move for you to redo."],
    ["bob", "accept", "Nothing is waiting for your answer."],
    ["bob", "replay 4", "from move 0 to move 3"],
    ["bob", "scores chess", 'There is no game called "chess".'],
  ])("refuses %s's `%s`, and changes nothing", async (name, line, reason) => {
    const game = await parlour();
    await alternate([game.ann, game.bob], X_WINS.slice(0, 3));
    const before = game.match();
    expect(await game[name].send(line)).toContain(reason);
    expect(game[name].outputs.at(-1).refused).toBe(true);
    expect(game.match()).toBe(before);
  });

  test("refuses a move after the end, until the board is cleared or left", async () => {
    const { ann, bob, eve, match, wait } = await parlour();
    await alternate([ann, bob], X_WINS);
    for (const player of [bob, eve]) expect(await player.send("play c:0:2")).toContain("The game is over.");
    await bob.send("play board");
    await alternate([bob, ann], X_WINS);
    expect(match()).toMatchObject({ id: 2, seats: [{ name: "Bob" }, { name: "Ann" }] });
    await wait(61_000);
    expect(await eve.send("play c:0:0")).toContain("You play X on c:0:0.");
  });

  test.each([
    "5",
    "2 1",
    "2,1",
    "c:5",
    "cell 5",
    "C:2:1",
    "board.c:2:1",
    "at c:2:1",
    "on 5",
    "right",
    "middle right",
  ])("reads `play %s`", async (words) => {
    const { ann, match } = await parlour();
    await ann.send(`play ${words}`);
    expect(match().position.cells).toBe(".....X...");
  });

  test.each([
    ["tictactoe", "centre", "X on c:1:1"],
    ["tictactoe", "in the Center", "X on c:1:1"],
    ["tictactoe", "top right", "X on c:2:0"],
    ["tictactoe", "at the bottom-left corner", "X on c:0:2"],
    ["tictactoe", "top middle", "X on c:1:0"],
    ["tictactoe", "corner", 'You see no "corner"'],
    ["tictactoe", "left right", "That is not a move here."],
    ["tictactoe, size: 4", "centre", 'You see no "centre"'],
    ["connect-four", "centre", "X in column:3"],
    ["tictactoe", "tictactoe against computer", "O is the computer"],
    ["morris", "nine mens morris against me", "Ann plays both sides"],
  ])("at %s, reads `play %s`", async (type, words, reply) => {
    const { ann } = await parlour(`{ type: ${type} }`);
    expect(await ann.send(`play ${words}`)).toContain(reply);
  });

  test.each(["ann", "bob", "eve"].flatMap((name) => ["me", "computer", "dot"].map((rival) => [name, rival])))(
    "once a game is over, %s starts one against %s at once",
    async (name, rival) => {
      const game = await parlour();
      await game.guest("dot");
      await alternate([game.ann, game.bob], X_WINS.slice(0, 2));
      // Asking too early must not put Eve in the queue, where she would hold the others up.
      await game.eve.send("play board against computer");
      await alternate([game.ann, game.bob], X_WINS.slice(2));
      await game[name].send(`play board against ${rival}`);
      expect(await game[name].send("play c:0:0")).toContain("You play X on c:0:0.");
    },
  );

  test("a lone cell is a move for those in a game, and no command for anyone else", async () => {
    const { ann, bob, eve, match } = await parlour();
    await ann.send("challenge bob", "c:0:0");
    await bob.send("1 1");
    await ann.send("8");
    expect(await eve.send("c:1:0")).toContain("There is no command");
    expect(await bob.send("0")).toBe("Cell c:0:0 is taken.");
    expect(bob.outputs.at(-1).refused).toBe(true);
    expect(match().position.cells).toBe("X...O...X");
    expect(await eve.send("play board", "play 1")).toContain("are waiting your turn");
  });

  test.each([
    ["tictactoe", "put x on c:1:0", "X on c:1:0"],
    ["tictactoe", "Play X at 1,2", "X on c:1:2"],
    ["tictactoe", "place an x in cell 4", "X on c:1:1"],
    ["tictactoe", "mark 2, 0", "X on c:2:0"],
    ["tictactoe", "move c:0:1", "X on c:0:1"],
    ["tictactoe", "put o on c:1:0", 'You see no "o" here.'],
    ["tictactoe", "drop 3", 'You see no "3" here.'],
    ["tictactoe", "take c:1:1", "fixed in place"],
    ["connect-four", "drop 3", "X in column:3"],
    ["connect-four", "drop a disc down column 2", "X in column:2"],
    ["connect-four", "col 6", "X in column:6"],
    ["connect-four", "drop 7", "There is no column:7"],
  ])("in a game of %s, %j is answered with %j", async (type, line, reply) => {
    const { ann } = await parlour(`{ type: ${type} }`);
    expect(await ann.send("play against me", line)).toContain(reply);
  });

  test("a man is taken and moved in those words, and an alias comes before them", async () => {
    const { ann, match } = await parlour("{ type: morris }");
    await ann.send("play against me", "0 0", "1 1", "3 0", "3 1", "6 0");
    expect(await ann.send("take c:1:1")).toContain("You capture c:1:1.");
    await ann.send(..."5:1 2:2 3:2 4:2 0:3 1:3 2:3 4:3 5:3 6:3 2:4 3:4 4:4".split(" "));
    expect(await ann.send("1,3 to 1,5")).toContain("You move c:1:3 to c:1:5.");
    expect(await ann.send("alias mark say $1", "mark 3")).toBe('You say, "3"');
    await ann.send("give up");
    expect(match().result).toBeDefined();
  });

  test.each(["resign", "undo", "draw"])("someone invited who types %s is told to answer", async (line) => {
    const { ann, bob } = await parlour();
    await ann.send("challenge bob");
    expect(await bob.send(line)).toBe(
      'You are invited to the game on the board. Type "accept" or "decline".',
    );
  });

  test("says how to move when a less familiar game begins", async () => {
    const { ann } = await parlour("{ type: reversi }");
    expect(await ann.send("play against me")).toMatch(
      /like "play c:\d:\d", column before row, and "help reversi"/,
    );
  });

  test("prefers the board that you sit at, and never drifts to another", async () => {
    const things =
      "big: { name: a big board, ids: [board, big], description: Wide., game: { type: tictactoe, size: 5 } }";
    const { ann, bob, match } = await parlour(undefined, { contents: "big", things });
    expect(await ann.send("play c:0:0")).toContain("Which do you mean");
    await ann.send("1", "play against me", "look big", "play c:1:1");
    expect(match().position.cells).toBe("X...O....");
    expect(await ann.send("play c:4:4")).toBe("You are playing on the board, which has no c:4:4.");
    expect(await bob.send("play c:4:4")).toContain("You play X on c:4:4.");
  });

  test("drops a disc by its column, or by any empty cell in it", async () => {
    const { ann } = await parlour("{ type: connect-four }");
    await ann.send("play against me");
    const reply = await alternate([ann], ["3", "column:3", "column 3", "c:3:0", "c:3:1", "c:3"]);
    expect(reply).toContain("You play O in column:3, landing on c:3:0.");
    expect(await ann.send("play 3")).toBe("Every cell of column:3 is taken.");
  });

  test("takes Morris from placing, through a capture, to moving", async () => {
    const { ann } = await parlour("{ type: morris }");
    await ann.send("play against me");
    expect(await alternate([ann], [0, 21, 1, 22, 2])).toContain("It is your turn (X) to capture a man.");
    expect(await ann.send("play c:6:6")).toBe("First name one O man to capture.");
    expect(await ann.send("capture c:3:6")).toContain("You capture c:3:6.");
    expect(await alternate([ann], [4, 3, 5, 6, 7, 9, 10, 12, 11, 13, 14, 18, 19])).toContain("to move a man");
    expect(await ann.send("play c:2:2")).toContain("Name one of your men and where it goes");
    expect(await ann.send("play c:4:3 c:6:6")).toBe("No line leads straight from c:4:3 to c:6:6.");
    expect(await ann.send("move c:4:3 to c:4:4")).toContain("You move c:4:3 to c:4:4.");
  });

  test("completes the moves that are open, and has help for each game", async () => {
    const { ann } = await parlour("{ type: reversi }");
    expect(ann.connection.complete("play c:").candidates).toEqual(["c:2:3", "c:3:2", "c:4:5", "c:5:4"]);
    expect(await ann.send("help games")).toContain("tictactoe, connect-four, reversi, morris");
    expect(await ann.send("help morris")).toContain("closing one captures");
  });
});

describe("opponents", () => {
  test("the computer answers in the same reply, and starts the rematch", async () => {
    const { ann } = await parlour();
    expect(await ann.send("play board against computer", "play c:0:0")).toContain(
      "The computer plays O on c:1:1.",
    );
    expect(await ann.send("play c:1:0", "play c:2:2")).toContain("The computer wins with diagonal:1.");
    expect(await ann.send("rematch")).toContain("The computer plays X on");
    expect(await ann.send("scores")).toBe("Tic-tac-toe\n  1. Ann: 0 wins, 0 draws, 1 loss");
  });

  test("others are served while the computer thinks", async () => {
    const { ann, bob, match } = await parlour("{ type: tictactoe, size: 19, run: 5 }");
    await ann.send("play against computer");
    const reply = ann.send("play c:9:9");
    for (let n = 0; n < 5; n++) await bob.send("look");
    expect(match().position.turn).toBe(1);
    expect(await reply).toContain("The computer plays O");
  });

  test("a move thought of for a position that has gone is not played", async () => {
    const { ann, builder, match } = await parlour("{ type: tictactoe, size: 19, run: 5 }");
    const dot = await builder("dot");
    await ann.send("play against computer");
    const reply = ann.send("play c:9:9");
    await dot.send("look", "undo --force");
    await reply;
    expect(match().position.cells).toMatch(/^\.+$/);
  });

  test.each(["accept", "play board against ann", "play c:0:0"])(
    "an invitation is taken up by `%s`",
    async (line) => {
      const { ann, bob, eve, match } = await parlour();
      await ann.send("play board against bob", "play c:1:1");
      expect(bob.heard()).toContain("Ann invites you to a game of Tic-tac-toe.");
      expect(await eve.send("play c:0:0")).toContain("You have no seat");
      expect(await bob.send(line)).toContain("You sit down as O.");
      expect(match().seats[1].invited).toBeUndefined();
    },
  );

  test("a free seat and an invitation each stand in the way of another game", async () => {
    const { ann, bob, eve } = await parlour();
    await ann.send("play c:0");
    expect(await eve.send("play against me")).toContain("Its free seat goes to the next to move.");
    await ann.send("play against bob");
    expect(await bob.send("play against me")).toContain("You are invited to the game on the board.");
  });

  test("someone who ignores you cannot be invited", async () => {
    const { ann, bob } = await parlour();
    await bob.send("ignore ann");
    expect(await ann.send("play board against bob")).toBe("Bob is ignoring you.");
  });

  test("an invitation can be declined from afar, which costs no one", async () => {
    const { ann, bob } = await parlour();
    await bob.send("south");
    await ann.send("play board against bob", "play c:1:1");
    expect(await bob.send("decline")).toBe("The game at the board is called off, as you declined.");
    expect(await ann.send("scores")).toBe("No one has a score yet.");
  });

  test.each([
    ["rotate", "Bob"],
    ["loser-first", "Ann"],
  ])("under the order %s, %s starts after Bob wins as O", async (order, starter) => {
    const { ann, bob, match } = await parlour(`{ type: tictactoe, order: ${order} }`);
    await alternate([ann, bob], [0, 4]);
    await ann.send("resign", "play again");
    await bob.send("rematch");
    expect(match().seats[0]).toEqual({ id: expect.any(String), name: starter });
    expect(await bob.send("scores")).toContain(
      "1. Bob: 1 win, 0 draws, 0 losses\n  2. Ann: 0 wins, 0 draws, 1 loss",
    );
  });
});

describe("undo", () => {
  test("needs consent to pass the opponent's move, and shows in the history", async () => {
    const { ann, bob, builder } = await parlour();
    await alternate([ann, bob], [0, 4, 8, 2]);
    expect(await ann.send("undo")).toBe("You ask to take back a move.");
    expect(await bob.send("moves")).toContain("You can type: undo, accept, decline, resign.");
    expect(await bob.send("accept")).toContain("Ann takes back c:2:2 and c:2:0.");
    expect(await (await builder("dot")).send("forcibly undo")).toBe("You take back c:1:1 at the board.");
    await bob.send("redo", "offer a draw");
    await ann.send("accept");
    expect((await ann.send("look board.history")).split("\n")).toEqual([
      "Game 1, Tic-tac-toe. X is Ann and O is Bob.",
      "  1. Ann plays X on c:0:0.",
      "  2. Bob plays O on c:1:1.",
      "     Ann asks to take back a move.",
      "     Bob accepts the undo.",
      "     Ann takes back a move.",
      "     Dot forces a move to be taken back.",
      "     Bob redoes a move.",
      "     Bob offers a draw.",
      "     Ann accepts the draw.",
      "The game is a draw by agreement.",
    ]);
    expect(await ann.send("replay 1")).toContain(" 0   X | . | .\n    ---+---+---\n 1   . | . | .");
  });

  test("is granted by the computer", async () => {
    const { ann, match } = await parlour();
    await ann.send("play against computer", "play c:0:0", "undo");
    expect(match().position.cells).toBe(".........");
    await ann.send("redo");
    expect(match().position.cells).toBe("X...O....");
  });
});
