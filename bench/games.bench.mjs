// How long the computer takes at its best, and how long another player waits while it thinks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const BIN = fileURLToPath(new URL("../bin/ospec-mud.js", import.meta.url));
const MOVES = 4;
const BOARDS = {
  small: { type: "tictactoe", size: 4 },
  gomoku: { type: "tictactoe", size: 19, run: 5 },
  frame: { type: "connect-four" },
  reversi: { type: "reversi" },
  morris: { type: "morris" },
};

function writeWorld(folder) {
  const boards = Object.entries(BOARDS).map(([id, game]) => [
    id,
    { name: `a ${id}`, description: "Wood.", game },
  ]);
  const rooms = {
    hall: { title: "Hall", description: "Boards.", exits: { north: "porch" }, contents: Object.keys(BOARDS) },
    porch: { title: "Porch", description: "Quiet.", exits: { south: "hall" } },
  };
  const area = { title: "Bench", start: "hall", rooms, things: Object.fromEntries(boards) };
  writeFileSync(join(folder, "bench.yaml"), JSON.stringify(area));
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return String(port);
}

/** Returns the function that sends a line, and resolves with the reply and the time it took. */
async function logIn(port, name, tries = 200) {
  const socket = connect(port, "127.0.0.1").setNoDelay().setEncoding("latin1");
  try {
    await once(socket, "connect");
  } catch (error) {
    if (!tries) throw error;
    return sleep(50).then(() => logIn(port, name, tries - 1));
  }
  const send = async (line) => {
    const began = performance.now();
    socket.write(`${line}\r\n`);
    let reply = "";
    while (!reply.includes("here> ")) reply += await once(socket, "data");
    return { reply, took: performance.now() - began };
  };
  await send(`guest ${name}`);
  return send;
}

async function timeBoard(id, player, bystander) {
  const [replies, waits] = [[], []];
  await player(`play ${id} against computer`);
  for (let n = 0; n < MOVES; n++) {
    const moves = (await player("moves")).reply.match(/c(?:olumn)?:[\d:]+/g);
    if (!moves) break;
    const answered = player(`play ${moves[moves.length >> 1]}`).then(({ took }) => replies.push(took));
    for (; replies.length === n; await sleep(2)) waits.push((await bystander("look")).took);
    await answered;
  }
  await player("resign");
  const [slowest, wait] = [
    Math.max(...replies),
    waits.sort((a, b) => a - b)[Math.floor(waits.length * 0.99)],
  ];
  return {
    work: `the computer's slowest of ${replies.length} answers at ${Object.values(BOARDS[id]).join(" ")}`,
    figure: `${slowest.toFixed(0)} ms; meanwhile another player's p99 is ${(wait / slowest).toFixed(2)} of that`,
    target: "under 1 s; at most 0.1",
    met: slowest < 1000 && wait <= slowest / 10,
  };
}

export default async function measure() {
  const folder = mkdtempSync(join(tmpdir(), "ospec-mud-bench-"));
  writeWorld(folder);
  const ports = ["--port", await freePort(), "--web-port", await freePort()];
  const server = spawn(process.execPath, [BIN, "serve", "--scratch", "--areas", folder, ...ports], {
    stdio: "ignore",
  });
  try {
    const [player, bystander] = [await logIn(ports[1], "ann"), await logIn(ports[1], "bob")];
    await bystander("north");
    const rows = [];
    for (const id of Object.keys(BOARDS)) rows.push(await timeBoard(id, player, bystander));
    return rows;
  } finally {
    server.kill();
    rmSync(folder, { recursive: true });
  }
}
