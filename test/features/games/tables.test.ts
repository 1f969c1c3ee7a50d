import { describe, expect, test, vi } from "vitest";
import { complete } from "../../../src/commands/complete.js";
import {
  addGame,
  gameEnded,
  gameMoved,
  gameSessionAt,
  playingCards,
  tableViewAt,
} from "../../../src/features/games/index.js";
import { runWorld } from "../../../src/host/embedding/run-world.js";
import { folderOf, openWorld } from "../../support/world.js";
import { parlour, parlourFiles } from "./parlour.js";

const WATCHING = { feeds: new Set(["Game"]), wantsEvents: true };
const stateOf = (player) =>
  player.outputs.flatMap(({ data = [] }) => data).findLast(([name]) => name === "Game.State")[1];
const secretOf = ({ board }, player) => tableViewAt(board, player.entity).secret;
const nameOf = (card) => playingCards.item(card).name;

/** Ann and Bob against two of the computer, which has passed its cards. */
async function heartsFor(game, [first, second] = [game.ann, game.bob]) {
  await second.send("join board");
  await first.send("play board against medium computer");
  return { ...game, hand: (player) => secretOf(game, player).hand };
}

/** Sends what a panel would for an action of the feed. */
function take(player, { command, pick }) {
  const items = stateOf(player).zones.flatMap((zone) => zone.items);
  const names = pick?.from.slice(0, pick.count).map((key) => items.find((item) => item.key === key).name);
  return player.send(names ? `${command} ${names.join(", ")}` : command);
}

describe("gathering", () => {
  test("players join and leave, and a full table starts", async () => {
    const { ann, bob, eve, guest, match } = await parlour("{ type: liars-dice, seats: 3 }");
    expect(await ann.send("join board")).toContain("Liar's Dice needs two more.");
    expect(await ann.send("start")).toContain("Liar's Dice needs three players.");
    expect(await ann.send("play 3 fours")).toContain("No game has begun");
    expect(await bob.send("play board", "leave board")).toBe("You leave the board.");
    await eve.send("join game", "south");
    expect(ann.heard()).toContain("Eve leaves the board.");
    expect(await eve.send("north", "look board")).toContain("Ann is waiting to play.");
    await ann.send("challenge bob");
    await bob.send("yes");
    expect(await eve.send("play board")).toContain("the players are Ann, Bob and Eve.");

    const before = match();
    const dot = await guest("dot");
    expect(await dot.send("join board")).toBe(
      'Every seat at the board is taken. Type "play board" to wait for the next game.',
    );
    expect(await dot.send("play board against computer")).toContain("Every seat at the board is taken.");
    expect(await ann.send("play against computer")).toContain("You are in the middle of a game.");
    expect(match()).toBe(before);
  });

  test.each([
    ["play board against computer", 4],
    ["play board against 5 easy computers", 6],
    ["play board against computer --seats 2", 2],
  ])("%s seats %i", async (line, count) => {
    const { ann, match } = await parlour("liars-dice");
    await ann.send(line);
    expect(match().seats).toHaveLength(count);
  });

  test.each([
    ["play board against 6 computers", "Liar's Dice at the board seats 2 to 6, not 7."],
    ["play board --seats many", "Liar's Dice at the board seats 2 to 6, not many."],
    ["play board against me", "At a table each player has one seat."],
    ["leave board", "You have no seat at the board."],
    ["join (", 'There is no channel "(".'],
    ["join nowhere", 'There is no channel "nowhere".'],
  ])("%s seats no one", async (line, reason) => {
    const { ann } = await parlour("liars-dice");
    expect(await ann.send(line)).toContain(reason);
    expect(await ann.send("look board")).toContain("No game has begun. Liar's Dice seats 2 to 6.");
  });

  test("a character takes a seat, and plays by the same commands", async () => {
    const things = "cat: { name: a cat, description: Sly., living: true, plays: { level: medium } }";
    const { ann, match } = await parlour("{ type: hearts, level: easy }", { contents: "cat", things });
    expect(await ann.send("play against cat")).toContain("The cat takes a seat at the board.");
    expect(await ann.send("play against computer")).toContain("The cat passes three cards.");
    expect(match().seats.map(({ level }) => level)).toEqual([undefined, "medium", "easy", "easy"]);
  });
});

describe("secrets", () => {
  test("nothing that another seat, an onlooker or a builder can ask for shows a card", async () => {
    const opened = await parlour("hearts");
    const others = [
      await opened.guest("dot", WATCHING),
      await opened.guest("fay", WATCHING),
      await opened.builder("root", WATCHING),
    ];
    const heard = [];
    opened.engine.install({
      name: "spy",
      setup: (api) => api.on(gameMoved, (_, { action, what }) => heard.push(action, what)),
    });
    const { ann, hand, board } = await heartsFor(opened, [opened.ann, others[0]]);
    const cards = hand(ann);
    expect(await ann.send(`pass ${cards.slice(-3).map(nameOf).join(", ")}`)).toContain(nameOf(cards.at(-1)));
    const parts = [
      "",
      ".hand",
      ".history",
      ".history.whole",
      ".rules",
      ".seat:2",
      ".seat:2.hand",
      ".seat:2.passed",
      ".all",
    ];
    const lines = [
      ...parts.map((part) => `look board${part}`),
      "replay 0",
      "replay",
      "moves --all",
      "stat board",
      "expand board.seat:2.hand.all",
      "undo",
      "why",
      "explain board.seat:2.hand.all",
      "explain board.seat:2.hand.joker",
    ];
    for (const other of others) await other.send(...lines);
    const seen = JSON.stringify([heard, others.map(({ outputs }) => outputs)]).toLowerCase();
    // The rules name a few cards, whoever holds them.
    const named = ["qs", "kh", "10d", "2c"];
    const shown = (card) => seen.includes(nameOf(card)) || new RegExp(`[ .:"]${card}[ .:"\\\\]`).test(seen);
    expect(cards.filter((card) => !named.includes(card) && shown(card))).toEqual([]);
    expect(hand(others[0]).every(shown)).toBe(true);
    expect([gameSessionAt(board), tableViewAt(board).secret]).toEqual([undefined, undefined]);
    expect(await others[2].send("stat board")).toContain("match: (secret)");
  });

  test.each(["passing", "playing"])(
    "a card that you do not hold reads the same whoever holds it, in %s",
    async (round) => {
      const game = await heartsFor(await parlour("hearts"));
      const { hand, match } = game;
      if (round === "playing")
        for (const each of [game.ann, game.bob]) await each.send(`pass ${hand(each).slice(0, 3).join(" ")}`);
      const ann = match().position.side ? game.ann : game.bob;
      const before = match();
      const [own, second] = hand(ann);
      for (const form of [
        "play %",
        "%",
        "play board.hand.%",
        "look board.hand.%",
        "look board.seat:1.hand.%",
        "play board.seat:1.hand.%",
        `pass ${own} ${second} %`,
      ]) {
        const replies = new Set();
        for (const card of playingCards.pack.filter((each) => !hand(ann).includes(each)))
          for (const name of form.startsWith("look") ? [nameOf(card)] : [nameOf(card), card])
            replies.add(
              (await ann.send(form.replace("%", name)))
                .replaceAll(nameOf(card), "%")
                .replace(new RegExp(`\\b${card}\\b`), "%"),
            );
        expect([form, ...replies]).toHaveLength(2);
      }
      expect(match()).toBe(before);
    },
  );

  test("ospecs, completion and an area's rules find no card in another's hand", async () => {
    const sums = playingCards.pack.slice(0, 13).map((card) => `{= count(here.board.seat:2.hand.${card})}`);
    const things = `spy: { name: a spy, rules: [{ on: use, do: { tell: "Found ${sums.join("")} of {= count(here.board.seat:2.hand)}." } }] }`;
    const game = await parlour("hearts", { contents: "spy", things });
    const root = await game.builder("root");
    const { ann, bob, hand } = await heartsFor(game);
    expect(await ann.send("use spy")).toBe("Found 0000000000000 of 1.");
    const [held, other] = [
      hand(ann)[0],
      playingCards.pack.find((card) => ![...hand(ann), ...hand(bob)].includes(card)),
    ];
    for (const player of [bob, root]) {
      const explained = async (card) =>
        (await player.send(`explain board.seat:2.hand.${nameOf(card)}`))
          .replaceAll(nameOf(card), "%")
          .replace(/ +/g, " ");
      expect(await explained(held)).toBe(await explained(other));
    }
    const completed = ({ entity }) => complete(entity, "look board.seat:2.hand.").candidates.join(" ");
    expect([ann, bob, root].map((player) => completed(player).includes(held))).toEqual([true, false, false]);
  });

  test("what has been revealed cannot be taken back, even by force", async () => {
    const game = await parlour("hearts");
    const root = await game.builder("root");
    const { ann, bob, hand } = await heartsFor(game);
    const pass = (player) => player.send(`pass ${hand(player).slice(0, 3).join(" ")}`);
    expect(await pass(ann)).toContain("It is Bob's turn to pass three cards.");
    expect(await ann.send("undo")).toContain("You take back three cards.");
    await pass(ann);
    expect(await pass(bob)).toMatch(/Computer 4 passes you the \w+ of/);
    for (const [player, line] of [
      [bob, "undo"],
      [root, "undo --force"],
    ])
      expect(await player.send(line)).toContain("That cannot be taken back");
    expect(await ann.send("replay 0")).toMatch(/Before the first move:.*Your hand:( \w+){13}\./s);
  });

  test("an engine with no seed deals what nothing predicts, and one with a seed repeats", async () => {
    const dealt = async (seed) => {
      const { guest, world } = openWorld(parlourFiles("{ type: hearts, level: easy }"), { seed });
      const ann = await guest("ann");
      await ann.send("play against computer");
      return String(tableViewAt(world.find("/inn/board"), ann.entity).secret.hand);
    };
    const stuck = vi.spyOn(Math, "random").mockReturnValue(0.5);
    const hands = [await dealt(undefined), await dealt(undefined), await dealt(7), await dealt(7)];
    stuck.mockRestore();
    expect([hands[0] === hands[1], hands[2] === hands[3]]).toEqual([false, true]);
  });
});

test("cards, zones and seats can be named, and are read out in words", async () => {
  const game = await parlour("hearts");
  const dot = await game.guest("dot", { screenReader: true });
  const { bob, hand, board } = await heartsFor(game, [dot, game.bob]);
  expect(await dot.send("look board.hand")).toBe(`Your hand: ${hand(dot).map(nameOf).join(", ")}.`);
  expect(await bob.send("look board.hand")).toBe(`Your hand: ${hand(bob).join(" ").toUpperCase()}.`);
  expect(await bob.send("look board.seat:2")).toContain("Seat 2, Dot.\nDot's hand: 13 cards hidden.");
  for (const player of [dot, bob]) await player.send(`pass ${hand(player).slice(0, 3).join(" ")}`);
  const player = [bob, dot].find(
    (each) =>
      (tableViewAt(board).open.trick.leader + tableViewAt(board).open.trick.cards.length) % 4 ===
      tableViewAt(board, each.entity).seat,
  );
  const [, card] = /You can play: the ([\w ]+)/.exec(await player.send("moves"));
  expect(await player.send(`play board.hand.${card}`)).toContain(`You play the ${card}`);
  expect((await dot.send("look board.trick")) + (await dot.send("look board.last trick"))).toContain(card);
});

test("a bad bid and a move out of turn get a reason, and change nothing", async () => {
  const { ann, bob, board, match } = await parlour("{ type: liars-dice, seats: 2 }");
  for (const player of [ann, bob]) await player.send("play board");
  const [first, second] = tableViewAt(board).open.turn ? [bob, ann] : [ann, bob];
  expect(await first.send("liar")).toBe("There is no bid to doubt yet.");
  await first.send("bid three 4s");
  const before = match();
  const replies = [];
  for (const line of [
    "bid 3 fours",
    "bid 2 6",
    "bid 4 ones",
    "bid 11 2",
    "bid 4 7",
    "bid 0 2",
    "bid",
    "bid (4) {5}!",
    "play high",
  ])
    replies.push(await second.send(line));
  expect(replies).toEqual([
    ...Array(2).fill("The bid is 3 fours. Bid more dice, or as many of a higher face."),
    "Ones are wild, and cannot be bid.",
    "There are only 10 dice on the table.",
    "Bid on a face from two to six.",
    "Bid at least one die.",
    ...Array(2).fill('A bid is a number of dice and a face: "bid 3 fours".'),
    'That is not a move here. Type "moves" to see what is.',
  ]);
  expect(await first.send("bid 5 5")).toBe(`It is not your turn. It is ${second.entity.name}'s turn.`);
  expect(match()).toBe(before);
});

test("a trade is offered by name, and answered by accept", async () => {
  const { ann, bob, eve, board } = await parlour("branch-lines");
  for (const player of [ann, bob, eve]) await player.send("join board");
  await eve.send("start");
  const [first, second, third] = tableViewAt(board).open.order.map((seat) => [ann, bob, eve][seat]);
  expect(await first.send("buy purple")).toContain("Name one of the railways");
  expect(await first.send("buy a share of red; look board.holdings")).toContain("cash 140, Red 1");
  for (const player of [second, third]) await player.send("pass");
  expect(await first.send(`offer red to ${third.entity.name} for 90`)).toBe(
    "For Red you may ask 20, 25, 30, 35, 40.",
  );
  await first.send(`offer red to ${third.entity.name} for 35`);
  expect(await second.send("accept")).toBe("Nothing is waiting for your answer.");
  expect(await third.send("accept")).toContain(
    "You accept, paying 35 for a share of Red.\nYou are now president of Red.",
  );
  expect(await first.send("offer draw")).toBe("You offer a draw.");
});

describe("leaving, and time", () => {
  test("the computer takes over from a player who leaves, who then sees no more and scores a loss", async () => {
    const { ann, bob, wait, match } = await heartsFor(await parlour("{ type: hearts, level: medium }"));
    expect(await bob.send("leave board")).toBe(
      "You leave the game at the board, and the computer takes over.",
    );
    await wait(1000);
    expect(ann.heard()).toContain("Computer 1 passes three cards.");
    expect(await bob.send("look board")).not.toContain("Your hand");
    await ann.send("resign");
    expect(match().result).toMatchObject({ cause: "resignation", ranks: [1, 4, 1, 1] });
    expect(await ann.send("scores hearts")).toMatch(
      /Ann: rated 14\d\d; 0 wins, 0 draws, 1 loss\n.*Bob: rated 14|Bob: rated 14.*\n.*Ann: rated 14/,
    );
  });

  test("one who stays away, or stops playing, is replaced after the grace", async () => {
    const { ann, bob, eve, wait, match, board } = await parlour("{ type: hearts, grace: 1m, level: easy }");
    for (const player of [bob, eve]) await player.send("join board");
    await ann.send("play against computer");
    for (const player of [ann, bob])
      await player.send(`pass ${secretOf({ board }, player).hand.slice(0, 3).join(" ")}`);
    expect(await bob.send("south")).toContain("You give it up if you stay away for");
    await wait(70_000);
    expect(eve.heard()).toContain("left to move");
    expect(match().seats.map(({ name }) => name)).toEqual(["Computer 1", "Computer 2", "Ann", "Computer 4"]);
  });

  test("every late seat has a move made for it", async () => {
    const { ann, wait, board } = await heartsFor(await parlour("{ type: hearts, time-limit: 30s }"));
    await wait(31_000);
    expect(ann.heard()).toMatch(
      /Bob runs out of time.\nBob passes three cards.\nYou run out of time.\nYou pass the /,
    );
    expect(tableViewAt(board).open.passing).toEqual([]);
  });
});

test.each([
  ["hearts", "{ type: hearts, level: easy }"],
  ["liars-dice", "{ type: liars-dice, level: medium }"],
  ["branch-lines", "{ type: branch-lines, level: medium }"],
])("%s can be played to its end from the feed alone, and again", async (_, setup) => {
  const { guest, wait } = await parlour(setup);
  const dot = await guest("dot", WATCHING);
  const press = (label) =>
    take(
      dot,
      stateOf(dot).actions.find((action) => action.label === label),
    );
  await press("Join");
  expect(stateOf(dot)).toMatchObject({ state: "open", turn: null, zones: [], cells: [] });
  await press("Play the computer");
  for (let n = 0; stateOf(dot).state === "playing"; n++) {
    const { actions, zones } = stateOf(dot);
    const keys = zones.flatMap(({ items }) => items.map(({ key }) => key));
    expect(keys).toEqual(
      expect.arrayContaining(actions.flatMap(({ item, pick }) => item ?? pick?.from ?? [])),
    );
    const moves = actions.filter(({ command }) => command.startsWith("play "));
    if (!moves.length) await wait(1000);
    else await take(dot, moves[(n * 7) % moves.length]);
    expect(dot.outputs.at(-1).refused).toBeFalsy();
  }
  const { seats, zones } = stateOf(dot);
  expect(Math.min(...seats.map(({ rank }) => rank))).toBe(1);
  for (const { ospec } of zones) expect(await dot.send(`look ${ospec}`)).toMatch(/^[\w' ]+: /);
  expect(await dot.send("scores")).toMatch(/Dot: rated 1\d{3}/);
  expect(await press("Rematch")).toContain("begins");
});

describe("a module's game", () => {
  /** Everyone names a number at once, and the highest wins for their team. */
  const highest = (seats, teams) => ({
    type: "highest",
    title: "Highest",
    help: "Name a number.",
    seats,
    teams,
    verbs: ["name"],
    start: (count) => ({ open: { named: Array(count).fill(0) } }),
    rounds: {
      naming: {
        acting: ({ named }) => named.flatMap((number, seat) => (number ? [] : seat)),
        moves: () => [1, 2].map((number) => ({ kind: "name", args: [number] })),
        apply: ({ open }, { args }, seat) => ({ open: { named: open.named.with(seat, args[0]) } }),
      },
    },
    judge({ named }) {
      const sides = teams?.() ?? named.map((_, seat) => seat);
      const ranks = sides.map((side) =>
        named.some((number, seat) => sides[seat] === side && number === 2) ? 1 : 2,
      );
      return named.includes(0) ? undefined : { ranks, how: "at once" };
    },
    zones: () => [],
  });

  async function installed(game) {
    const opened = await parlour();
    const ends = [];
    const setup = (api) => {
      addGame(api, game);
      api.on(gameEnded, (_, end) => ends.push(end));
    };
    opened.engine.install({ name: "highest", setup });
    await opened.engine.turn(({ world }) =>
      world.rebase(opened.board, { ...opened.board.blueprint, game: { type: "highest" } }),
    );
    return { ...opened, ends };
  }

  test("may have one seat", async () => {
    const { ann } = await installed(highest({ least: 1, most: 1 }));
    expect(await ann.send("play board", "name 1")).toContain("You lose at once.");
    expect(await ann.send("rematch", "name 2")).toContain("You win at once.");
    expect(await ann.send("scores")).toBe("No one has a score yet.");
  });

  test("may have eight, and ties", async () => {
    const { ann, ends } = await installed(highest({ least: 2, most: 8, usual: 8 }));
    expect(await ann.send("play against computer", "name 1")).toMatch(
      /Computer 7 and Computer 8 win at once. Second: you\./,
    );
    expect(ends[0].ranking.map(({ rank }) => rank)).toEqual([2, 1, 1, 1, 1, 1, 1, 1]);
  });

  test("may have teams, whose players are rated against the other team alone", async () => {
    const { ann, bob, eve, guest } = await installed(
      highest({ least: 4, most: 4 }, () => ["red", "blue", "red", "blue"]),
    );
    const players = [ann, bob, eve, await guest("dot")];
    for (const player of players) await player.send("play board");
    for (const player of players) await player.send(`name ${player === eve ? 2 : 1}`);
    expect(ann.heard()).toContain("You and Eve win at once. Second: Bob and Dot.");
    expect(await ann.send("scores")).toMatch(/Ann: rated 1516; 1 win.*Eve: rated 1516.*Bob: rated 1484/s);
    await ann.send("rematch");
    for (const player of [bob, eve]) await player.send("rematch");
    expect(await players[3].send("accept")).toContain("A game of Highest begins.");
  });

  const threaded = (setUp) => `
    import { isMainThread } from "node:worker_threads";
    import { addGame, defineGame, withPiece } from "ospec-mud";
    import { capitalise } from "ospec-mud/unstable";
    const game = defineGame({
      type: "threads", title: capitalise("threads"), help: "The last cell is played only from the main thread.",
      layout: () => ({ width: 3, height: 1 }),
      rounds: { only: {
        moves: ({ cells }) => [0, 1, 2].filter((cell) => cells[cell] === ".").map((cell) => ({ kind: "play", cells: [cell] })),
        apply: ({ cells }, move) => ({ cells: withPiece(cells, move.cells[0], "X") }),
      } },
      shortlist: (_, moves) => moves.filter(({ cells }) => cells[0] === (isMainThread ? 2 : 1)).concat(moves.length < 2 ? moves : []),
    });
    export default { setup(api) { ${setUp}; addGame(api, game); } };`;

  test.each([
    ["in another thread", "", "c:1:0", 0],
    [
      "in the main thread, if it cannot be set up in another",
      "if (!isMainThread) throw new Error('No.')",
      "c:2:0",
      1,
    ],
  ])("is searched %s", async (_, setUp, cell, warnings) => {
    const areas = folderOf({ ...parlourFiles("threads"), "modules/threads.ts": threaded(setUp) });
    const log = { info() {}, warn: vi.fn(), error: expect.unreachable };
    const running = await runWorld({ areas, log });
    const ann = await running.join("ann");
    await ann.send("play against computer");
    expect((await ann.send("play c:0")).text).toContain(`The computer plays O on ${cell}.`);
    expect(log.warn).toHaveBeenCalledTimes(warnings);
    await running.close();
  });
});

test("board games are rated too, which scores shows when asked", async () => {
  const { ann, bob } = await parlour();
  await ann.send("play 0");
  await bob.send("play 4", "resign");
  expect(await ann.send("scores")).toContain("1. Ann: 1 win");
  expect(await ann.send("scores --ratings")).toMatch(/1. Ann: rated 1516; 1 win.*2. Bob: rated 1484/s);
});
