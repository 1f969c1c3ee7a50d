// How the operator's commands reach a running server: a local socket that only its own user can open.
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readFileSync, rmdirSync, rmSync, writeFileSync } from "node:fs";
import { connect, createServer, type Socket } from "node:net";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { UserError } from "../../user-error.js";
import type { Engine } from "../engine.js";
import { carryOutLive, type Order } from "./orders.js";

/** Who has a data folder. After a crash this is left over, so only the lock says whether anyone does. */
export interface Holder {
  readonly pid: number;
  readonly command: string;
  readonly socket: string;
}

/** The least that any system allows a socket's path. */
const LONGEST_PATH = 100;
const MOST_BYTES = 65_536;
const PATIENCE = 30_000;

const noteFile = (data: string): string => join(data, "running.json");

export function holderOf(data: string): Holder | undefined {
  try {
    return JSON.parse(readFileSync(noteFile(data), "utf8"));
  } catch {
    return undefined;
  }
}

function socketFor(data: string): string {
  if (process.platform === "win32") return `\\\\.\\pipe\\ospec-mud-${randomUUID()}`;
  const inside = join(data, "control");
  if (Buffer.byteLength(inside) > LONGEST_PATH)
    return join(mkdtempSync(join(tmpdir(), "ospec-mud-")), "control");
  rmSync(inside, { force: true });
  return inside;
}

function readLine(socket: Socket, most: number): Promise<string> {
  return new Promise((resolve, reject) => {
    let text = "";
    socket
      .setEncoding("utf8")
      .setTimeout(PATIENCE, () => socket.destroy())
      .on("error", reject)
      .on("close", () => reject(new Error("No answer came.")))
      .on("data", (chunk: string) => {
        text += chunk;
        if (chunk.endsWith("\n")) resolve(text);
        else if (text.length > most) socket.destroy();
      });
  });
}

/** Takes orders until the returned function is called. This process must hold the folder's lock. */
export function takeOrders(engine: Engine, data: string, command: string): () => void {
  const complain = (error: unknown): void =>
    engine.log.warn("admin", "The operator's commands cannot reach this server while it runs.", { error });
  const server = createServer((link) => {
    readLine(link, MOST_BYTES)
      .then((line) => carryOutLive(engine, JSON.parse(line)))
      .then(
        (reply) => ({ reply }),
        (error: Error) => ({ fault: error.message }),
      )
      .then((answer) => link.end(`${JSON.stringify(answer)}\n`));
  });
  let socket = "";
  try {
    socket = socketFor(data);
    server.on("error", complain).listen(socket).unref();
    if (process.platform !== "win32") chmodSync(socket, 0o600);
    writeFileSync(noteFile(data), JSON.stringify({ pid: process.pid, command, socket } satisfies Holder));
  } catch (error) {
    complain(error);
  }
  return () => {
    server.close();
    rmSync(noteFile(data), { force: true });
    if (process.platform === "win32" || !socket) return;
    rmSync(socket, { force: true });
    if (dirname(socket) !== data) rmdirSync(dirname(socket));
  };
}

/** Resolves with the server's reply, or with nothing if no server is listening. */
export async function sendOrder(data: string, order: Order): Promise<string | undefined> {
  const address = holderOf(data)?.socket;
  if (!address) return undefined;
  const socket = connect(address);
  try {
    await once(socket, "connect");
  } catch {
    return undefined;
  }
  socket.write(`${JSON.stringify(order)}\n`);
  const line = await readLine(socket, Infinity).catch(() => {
    throw new UserError("The server did not answer, so the order may or may not have been carried out.");
  });
  socket.destroy();
  const { reply, fault } = JSON.parse(line);
  if (fault) throw new UserError(fault);
  return reply;
}
