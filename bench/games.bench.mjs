// How long the computer takes at its best, and how long another player waits while it thinks.
import { setTimeout as sleep } from "node:timers/promises";
import { connectAll, quantile } from "./support/load.mjs";
import { startMud, using } from "./support/servers.mjs";
import { room, writeWorld } from "./support/worlds.mjs";

const MOVES = 4;
const BOARDS = {
  small: { type: "tictactoe", size: 4 },
  gomoku: { type: "tictactoe", size: 19, run: 5 },
  frame: { type: "connect-four" },
  reversi: { type: "reversi" },
  morris: { type: "morris" },
};

async function timed(client, line) {
  const began = performance.now();
  await client.send(line);
  return performance.now() - began;
}

async function timeBoard(id, player, bystander) {
  const [replies, waits] = [[], []];
  await player.send(`play ${id} against computer`);
  for (let n = 0; n < MOVES; n++) {
    const moves = (await player.send("moves")).match(/c(?:olumn)?:[\d:]+/g);
    if (!moves) break;
    const answered = timed(player, `play ${moves[moves.length >> 1]}`).then((took) => replies.push(took));
    for (; replies.length === n; await sleep(2)) waits.push(await timed(bystander, "look"));
    await answered;
  }
  await player.send("resign");
  const [slowest, wait] = [Math.max(...replies), quantile(waits, 0.99)];
  return {
    work: `the computer's slowest of ${replies.length} answers at ${Object.values(BOARDS[id]).join(" ")}`,
    figure: `${slowest.toFixed(0)} ms; meanwhile another player's p99 is ${wait.toFixed(1)} ms, of ${waits.length} looks`,
    target: "under 1 s; under 10 ms",
    met: slowest < 1000 && wait < 10,
  };
}

export default function measure() {
  const things = Object.fromEntries(
    Object.entries(BOARDS).map(([id, game]) => [id, { name: `a ${id}`, description: "Wood.", game }]),
  );
  const rooms = {
    hall: room("Hall", Object.keys(BOARDS), { north: "porch" }),
    porch: room("Porch", [], { south: "hall" }),
  };
  return using(
    startMud("--scratch", "--areas", writeWorld({ bench: { start: "hall", rooms, things } })),
    async ({ port }) => {
      const [player, bystander] = await connectAll(port, 2, (i) =>
        i ? ["guest bob", "north"] : ["guest ann"],
      );
      const rows = [];
      for (const id of Object.keys(BOARDS)) rows.push(await timeBoard(id, player, bystander));
      return rows;
    },
  );
}
