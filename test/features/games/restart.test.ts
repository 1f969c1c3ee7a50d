import { expect, test } from "vitest";
import { ManualClock } from "../../../src/engine/clock.js";
import { MATCH, RUNNING } from "../../../src/features/games/boards.js";
import { gameMoved } from "../../../src/features/games/events.js";
import { createEngine } from "../../../src/host/engine.js";
import { plain } from "../../../src/text/markup.js";
import { restore, rowOf } from "../../../src/world/changes.js";
import { World } from "../../../src/world/world.js";
import { startServer } from "../../support/server.js";
import { folderOf } from "../../support/world.js";
import { alternate, parlour, parlourFiles } from "./parlour.js";
import releasedMatch from "./released-match.json" with { type: "json" };

test("a game, its undo history and the scores outlast a crash", async () => {
  const args = ["--areas", folderOf(parlourFiles()), "--data", folderOf(), "--no-rate-limit"];
  const logIn = async (server, word) => [
    await server.login(`${word} ann long-enough-secret`),
    await server.login(`${word} bob long-enough-secret`),
  ];
  const first = await startServer(args);
  let [ann, bob] = await logIn(first, "create");
  await ann.send("play 0", /You play/);
  await bob.send("play 4", /You play/);
  await bob.send("resign", /resigned/);
  await ann.send("play board", /No game has begun/);
  for (const [n, cell] of [0, 4, 8].entries()) await [ann, bob][n % 2].send(`play ${cell}`, /You play/);
  await ann.send("undo", /You take back/);
  await first.stop("SIGKILL");

  [ann, bob] = await logIn(await startServer(args), "connect");
  expect(await bob.send("undo", /take back|no move/)).toContain("You take back c:1:1.");
  expect(await bob.send("redo", /redo/)).toContain("You redo c:1:1.");
  expect(await ann.send("redo", /You redo|no move/)).toContain("You redo c:2:2.");
  expect(await ann.send("scores", /win|No one/)).toContain("1. Ann: 1 win, 0 draws, 0 losses");
}, 30_000);

/** The world as a store would give it back a day later, with everyone logged out. */
function nextDay({ world, clock }) {
  const copy = new World();
  const copied = (value) => value && JSON.parse(JSON.stringify(value));
  const entities = [...world.entities()].map(rowOf).map((row) => ({ ...row, fields: copied(row.fields) }));
  const records = [...world.records.all(RUNNING)].map(([key, value]) => ({
    table: RUNNING.name,
    key,
    value,
  }));
  restore(copy, { counter: world.counter, definitions: world.definitions, entities, destroyed: [], records });
  const later = new ManualClock(clock.now() + 86_400_000);
  const engine = createEngine({ world: copy, clock: later, scratch: true });
  return { engine, wait: (milliseconds) => later.advance(milliseconds, () => engine.settled()) };
}

/** Comes in as a character that is no guest, and so is kept. */
async function enter(engine, name) {
  const texts = [];
  const client = { address: "test", deliver: ({ text }) => texts.push(plain(text)), close() {} };
  const connection = engine.connect(client, { name });
  await connection.idle();
  const send = (line) => {
    connection.input(line);
    return connection.idle();
  };
  return { send, heard: () => texts.join("\n") };
}

test("no one is charged for the downtime, or for the time before they are back", async () => {
  const before = await parlour("{ type: tictactoe, time-limit: 30s, on-timeout: forfeit }");
  await alternate([await enter(before.engine, "dot"), await enter(before.engine, "fay")], [0, 4]);
  await before.wait(25_000);
  const { engine, wait } = nextDay(before);
  await wait(120_000);
  const dot = await enter(engine, "dot");
  expect(dot.heard()).toContain("Your game at the board goes on. It is your turn (X).");
  expect((await enter(engine, "gus")).heard()).not.toContain("Your game");
  await wait(29_000);
  expect(dot.heard()).not.toContain("out of time");
  await wait(3000);
  expect(dot.heard()).toContain("Fay wins on time.");
});

test("the computer makes the move that it was thinking of when the server stopped", async () => {
  const before = await parlour("{ type: tictactoe, size: 4 }");
  const { send } = await enter(before.engine, "dot");
  await send("play against computer");
  const stopped = new Promise((resolve) => {
    before.engine.install({
      name: "crash",
      setup: (api) => api.on(gameMoved, () => resolve(nextDay(before))),
    });
  });
  await send("play c:0");
  const { engine, wait } = await stopped;
  const dot = await enter(engine, "dot");
  await wait(1000);
  expect(dot.heard()).toContain("The computer plays");
});

test("a game that release b251d7e saved goes on, with its offer, its undos and its redo", async () => {
  const { ann, bob, board, engine } = await parlour("morris");
  const seats = [ann, bob].map(({ entity }) => ({ id: String(entity.id), name: entity.name }));
  const load = () => engine.turn(({ world }) => world.set(board, MATCH, { ...releasedMatch, seats }));
  await load();
  expect(await bob.send("redo")).toContain("You redo c:1:1.");
  await load();
  expect(await bob.send("accept")).toBe("Nothing is waiting for your answer.");
  expect(await ann.send("accept")).toContain("Bob takes back c:3:6, c:6:0 and c:3:6.");
  expect(await bob.send("play c:6:0", "resign")).toContain("Ann wins, as you resigned.");
});
