import { describe, expect, test } from "vitest";
import { branchLines } from "../../../../src/features/games/model/built-in/branch-lines.js";
import { BUILT_IN } from "../../../../src/features/games/model/built-in/catalogue.js";
import { hearts } from "../../../../src/features/games/model/built-in/hearts.js";
import { liarsDice } from "../../../../src/features/games/model/built-in/liars-dice.js";
import { knownTo, solve } from "../../../../src/features/games/model/computer/puzzle.js";
import { decided } from "../../../../src/features/games/model/computer/think.js";
import { act, blankMatch, start } from "../../../../src/features/games/model/match/cycle.js";
import { objectionTo } from "../../../../src/features/games/model/match/possible.js";
import { checkSetup } from "../../../../src/features/games/model/setup.js";
import { playingCards } from "../../../../src/features/games/model/table/cards.js";
import { chanceFrom, secretNumbers } from "../../../../src/features/games/model/table/chance.js";
import { tableMoveNamed, typedMove } from "../../../../src/features/games/model/table/naming.js";
import { TableRules } from "../../../../src/features/games/model/table/rules.js";
import { testGame } from "../../../../src/features/games/model/test-game.js";

/** A match whose state may be rigged, and which goes through JSON after every action. */
function seated(game, count, rig = (state) => state) {
  const rules = new TableRules(game);
  const seats = Array.from({ length: count }, (_, n) => ({ id: String(n), name: `P${n}` }));
  const blank = blankMatch(rules, { type: game.type }, seats, 1, 0, "seed");
  const table = {
    rules,
    match: start(rules, { ...blank, position: { ...blank.position, data: rig(blank.position.data) } }).match,
    open: () => table.match.position.data.open,
    acting: () => rules.acting(table.match.position),
    names: (seat) => rules.movesOf(table.match.position, seat).map((move) => String(move.args ?? move.kind)),
    objection: (seat, control) => objectionTo(rules, table.match, seats[seat], control),
    control(seat, choice) {
      const { match, events } = act(rules, table.match, seats[seat], choice, 0);
      table.match = JSON.parse(JSON.stringify(match));
      return events;
    },
    play: (seat, words) =>
      table.control(seat, tableMoveNamed(rules.movesOf(table.match.position, seat), typedMove(rules, words))),
  };
  return table;
}

describe("testGame", () => {
  test.each([...BUILT_IN.games, ...BUILT_IN.tables])("passes $type", (game) => {
    const { games, moves } = testGame(game, { games: 1 });
    expect(moves).toBeGreaterThan(4 * games);
  });

  /** Each seat has a secret number, and the game ends after six moves. */
  const counting = (round = {}, rest = {}) => ({
    type: "counting",
    title: "Counting",
    help: "",
    seats: { least: 2, most: 2 },
    verbs: ["count"],
    start: (_, chance) => ({ open: { n: 0 }, secrets: [chance.roll(99), chance.roll(99)] }),
    rounds: {
      only: {
        acting: ({ n }) => [n % 2],
        moves: () => [{ kind: "count" }],
        apply: ({ open }) => ({ open: { n: open.n + 1 } }),
        ...round,
      },
    },
    judge: ({ n }) => (n === 6 ? { ranks: [1, 1], how: "at six" } : undefined),
    zones: () => [],
    guess: ({ open, seat, secret }, chance) => ({
      open,
      secrets: [chance.roll(99), chance.roll(99)].with(seat, secret),
    }),
    ...rest,
  });
  const telling =
    (more) =>
    ({ open, secrets }) => ({ open: { n: open.n + 1 }, reports: [`${secrets[0]}`], ...more });
  let calls = 0;

  test("passes a game that says when it reveals", () => {
    expect(testGame(counting({ apply: telling({ reveals: true }) }))).toEqual({ games: 5, moves: 30 });
  });

  test.each([
    ["It has not ended", counting({}, { judge: () => undefined })],
    [
      "is acting, but has no move",
      counting({ moves: ({ open }) => (open.n < 3 ? [{ kind: "count" }] : []) }),
    ],
    ["listed twice", counting({ moves: () => [{ kind: "count" }, { kind: "count" }] })],
    ["cannot be made", counting({ apply: () => expect.unreachable("cannot be made") })],
    [
      "does not always do the same",
      counting({ apply: ({ open }) => ({ open: { n: open.n + 1, luck: calls++ } }) }),
    ],
    ["read only", counting({ apply: ({ open }) => ({ open: { n: ++open.n } }) })],
    ["depends on a secret", counting({ apply: telling() })],
    ["is shown something else", counting({}, { guess: ({ open }) => ({ open, secrets: [0, 0] }) })],
    ["needs a guess", counting({}, { guess: undefined })],
    ["not one of its verbs", counting({}, { verbs: [] })],
    ["which is no move", counting({ advise: () => ({ kind: "cheat" }) })],
    ["each seat a rank", counting({}, { judge: ({ n }) => (n ? { ranks: [1], how: "" } : undefined) })],
    [
      "does not replay",
      counting({
        apply: ({ open }) => ({ open: { n: open.n + 1, seen: new Set(), wasSet: open.seen instanceof Set } }),
      }),
    ],
  ])("fails with: %s", (fault, game) => {
    expect(() => testGame(game, { maxMoves: 50 })).toThrow(fault);
  });
});

test("a shuffle puts each item in each place about as often", () => {
  const chance = chanceFrom(secretNumbers("seed", 0));
  const counts = new Map();
  for (let n = 0; n < 6000; n++) {
    const order = chance.shuffle(["a", "b", "c"]).join("");
    counts.set(order, (counts.get(order) ?? 0) + 1);
  }
  expect([...counts.values()].map((count) => Math.abs(count - 1000) < 120)).toEqual(Array(6).fill(true));
});

test.each([
  ["queen of spades", "qs"],
  ["the 10 of hearts and q♠", "the 10h and qs"],
  ["two clubs, td, a diamonds", "2c, 10d, ad"],
  ["fours", "fours"],
])("%s is read as %s", (words, keys) => expect(playingCards.read(words)).toBe(keys));

test.each([
  [{ type: "hearts", seats: 5 }, "Hearts seats 4, not 5."],
  [{ type: "liars-dice", seats: 1 }, "Liar's Dice seats 2 to 6, not 1."],
  [{ type: "hearts", size: 3 }, 'Hearts has no board, so it takes no "size".'],
  [{ type: "morris", seats: 3 }, "Nine Men's Morris seats 2, not 3."],
])("%j is refused", (setup, message) => expect(checkSetup(setup)).toMatchObject([{ message }]));

describe("Hearts", () => {
  const rigged = (hands, open) =>
    seated(hearts, 4, (state) => ({
      open: { ...state.open, passing: [], ...open },
      secrets: hands.map((hand) => ({ hand: hand.split(" "), passed: [] })),
    }));

  test("cards are passed at once, to the left, and the two of clubs then leads", () => {
    const table = seated(hearts, 4);
    const hand = (seat) => table.match.position.data.secrets[seat].hand;
    const gifts = [0, 1, 2, 3].map((seat) => hand(seat).slice(0, 3));
    for (const seat of [2, 0, 3]) table.play(seat, `pass ${gifts[seat].join(" ")}`);
    expect([table.acting(), table.objection(3, "undo"), hand(0).length]).toEqual([[1], undefined, 10]);
    table.play(1, `pass ${gifts[1].join(" ")}`);
    for (const seat of [0, 1, 2, 3])
      expect(hand((seat + 1) % 4)).toEqual(expect.arrayContaining(gifts[seat]));
    expect([table.names(table.acting()[0]), table.objection(1, "undo")]).toEqual([["2c"], "revealed"]);
  });

  test("suit is followed, the first trick takes no points, and hearts wait to be broken", () => {
    const table = rigged(["2c 3d 4h", "ac 5d 5h", "qs 6d 6h", "7h 8h 9h"]);
    table.play(0, "2c");
    expect(table.names(1)).toEqual(["ac"]);
    table.play(1, "ac");
    expect(table.names(2)).toEqual(["6d"]);
    table.play(2, "6d");
    expect(table.names(3)).toEqual(["7h", "8h", "9h"]);
    table.play(3, "7h");
    expect([table.open().taken, table.names(1)]).toEqual([
      [0, 1, 0, 0],
      ["5d", "5h"],
    ]);
    expect(rigged(["3d 4h"], { played: ["2c", "3c", "4c", "5c"] }).names(0)).toEqual(["3d"]);
  });

  test.each([
    [
      [25, 0, 0, 0],
      [80, 106, 116, 96],
      [1, 3, 4, 2],
    ],
    [[9, 16, 0, 0], [90, 96, 90, 70], undefined],
    [
      [24, 0, 0, 1],
      [105, 80, 90, 71],
      [4, 2, 3, 1],
    ],
  ])("a deal that stands at %j before its last point scores %j", (taken, scores, ranks) => {
    const last = ["ac", "2c", "3c", "2h"];
    const played = playingCards.pack.filter((card) => !last.includes(card));
    const table = rigged(last, { played, taken, scores: [80, 80, 90, 70] });
    expect([table.open().scores, table.match.result?.ranks]).toEqual([scores, ranks]);
  });

  test("the computer's choice does not depend on the others' cards, and it ducks the queen", () => {
    const played = playingCards.pack.filter((card) => !"2s as qs 3s 4s 2d 3d 4d".split(" ").includes(card));
    const choices = [
      ["2d", "3d", "4d"],
      ["4d", "2d", "3d"],
    ].map((others) => {
      const { rules, match } = rigged([...others, "2s as"], {
        played: [...played, "3s", "qs", "4s"],
        trick: { leader: 0, cards: ["3s", "qs", "4s"] },
      });
      const known = knownTo(rules, match.position, 3);
      return [known, decided(solve(rules, { known, seed: 0.5 }))];
    });
    expect(choices[0]).toEqual(choices[1]);
    expect(choices[0][1]).toBe("play:2s");
  });
});

describe("Liar's Dice", () => {
  const rigged = (secrets) =>
    seated(liarsDice, secrets.length, () => ({
      open: { dice: secrets.map((cup) => cup.length), turn: 0, out: [] },
      secrets,
    }));

  test("ones are wild, a call can come out of turn, and the first out comes last", () => {
    const table = rigged([[4], [1], [2]]);
    table.play(0, "bid two fours");
    expect([table.names(0), table.names(2)]).toEqual([[], ["liar"]]);
    table.play(2, "liar");
    expect([table.open().dice, table.acting()]).toEqual([[1, 1, 0], [0]]);
    table.play(0, "bid 2 6");
    expect(table.names(2)).toEqual([]);
    table.play(1, "liar");
    expect(table.match.result.ranks).toEqual([2, 1, 3]);
  });

  test("undo needs everyone who has moved since, stops at a roll, and does not roll again", () => {
    const rolls = [false, true].map((dithers) => {
      const table = seated(liarsDice, 3, (state) => ({ ...state, open: { ...state.open, turn: 0 } }));
      if (dithers) {
        for (const seat of [0, 1, 2]) table.play(seat, `bid ${seat + 1} twos`);
        table.control(0, "undo");
        table.control(2, "accept");
        expect([table.open().bid.count, table.objection(2, "accept")]).toEqual([3, "no-offer"]);
        table.control(1, "accept");
      }
      table.play(0, "bid 15 sixes");
      table.play(1, "liar");
      expect([0, 1].map((seat) => table.objection(seat, "undo"))).toEqual(["revealed", "revealed"]);
      return table.match.position.data.secrets;
    });
    expect(rolls[0]).toEqual(rolls[1]);
  });
});

describe("Branch Lines", () => {
  const rigged = (open) =>
    seated(branchLines, 3, (state) => ({ open: { ...state.open, order: [0, 1, 2], turn: 0, ...open } }));
  const passAll = (table) => {
    while (table.open().round === "stock") table.play(table.acting()[0], "pass");
  };

  test("an offer waits for its answer, and moves the presidency", () => {
    const table = rigged();
    for (const [seat, move] of [
      [0, "buy red"],
      [1, "pass"],
      [2, "pass"],
      [0, "offer red to 3 for 40"],
    ])
      table.play(seat, move);
    expect([table.acting(), table.names(0)]).toEqual([[2], []]);
    table.play(2, "accept");
    expect(table.open()).toMatchObject({
      cash: [180, 170, 130],
      turn: 1,
      railways: { red: { shares: [0, 0, 1], president: 2, treasury: 30 } },
    });
  });

  test("a railway must buy a train, its president must sell to pay, and the poorest then plays first", () => {
    const table = rigged({ cash: [60, 500, 5] });
    for (const [seat, move] of [
      [0, "buy red"],
      [1, "buy blue"],
      [2, "pass"],
      [0, "buy blue"],
    ])
      table.play(seat, move);
    passAll(table);
    expect([table.open().round, table.open().cash[0], table.names(0)]).toEqual([
      "debt",
      -20,
      ["red", "blue"],
    ]);
    table.play(0, "sell blue");
    expect(table.open()).toMatchObject({
      round: "operating",
      cash: [10, 470, 5],
      railways: { red: { trains: 1, treasury: 0 } },
    });
    table.play(0, "pay");
    table.play(1, "build hythe");
    const { traffic } = table.open();
    table.play(1, "pay");
    expect(table.open()).toMatchObject({
      year: 2,
      order: [2, 0, 1],
      cash: [10, 470 + (10 + traffic) / 5, 5],
      railways: { blue: { price: 30 } },
    });
  });
});
