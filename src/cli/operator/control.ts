// How the operator's commands reach a running server: a local socket, and a secret that only its own user can read.
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { join } from "node:path";
import type { Engine } from "../../engine/engine.js";
import { UserError } from "../../user-error.js";
import { carryOutLive, type Order } from "./orders.js";

/** Who has a data folder. After a crash this is left over, so only the lock says whether anyone does. */
export interface Holder {
  readonly pid: number;
  readonly command: string;
  /** A port on loopback. */
  readonly socket?: number;
  readonly secret: string;
}

const MAX_BYTES = 65_536;
const MAX_LINKS = 256;
const PATIENCE = 30_000;

const noteFile = (data: string): string => join(data, "running.json");

export function holderOf(data: string): Holder | undefined {
  try {
    return JSON.parse(readFileSync(noteFile(data), "utf8"));
  } catch {
    return undefined;
  }
}

const randomWord = (): string => randomBytes(16).toString("base64url");

/**
 * A port, since nothing else is named alike by all: a socket's path may be too long for the data folder or hidden by
 * a private /tmp, and releases of Node disagree about abstract names.
 */
const LOOPBACK = "127.0.0.1";

async function reach(port: number): Promise<Socket | undefined> {
  try {
    const socket = connect({ port, host: LOOPBACK });
    await once(socket, "connect");
    return socket;
  } catch {
    return undefined;
  }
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
  const holder: Holder = { pid: process.pid, command, secret: randomWord() };
  const obey = (line: string): Promise<string> => {
    const { secret, order } = JSON.parse(line);
    if (secret !== holder.secret) throw new Error("That order was not meant for this server.");
    return carryOutLive(engine, order);
  };
  const server = createServer((link) => {
    link.unref();
    readLine(link, MAX_BYTES)
      .then(obey)
      .then(
        (reply) => ({ reply }),
        (error: Error) => ({ fault: error.message }),
      )
      .then((answer) => link.end(`${JSON.stringify(answer)}\n`));
  });
  const removeNote = (): void => rmSync(noteFile(data), { force: true });
  const writeNote = (): void => {
    const note = { ...holder, socket: (server.address() as AddressInfo | null)?.port };
    try {
      // A new file, so that it has this mode whatever the old one had.
      removeNote();
      writeFileSync(noteFile(data), JSON.stringify(note), { mode: 0o600, flag: "wx" });
    } catch (error) {
      complain(error);
    }
  };
  server.maxConnections = MAX_LINKS;
  server.on("error", complain).listen(0, LOOPBACK, writeNote).unref();
  return () => {
    server.close();
    removeNote();
  };
}

/** Resolves with the server's reply, or with nothing if no server is listening. */
export async function sendOrder(data: string, order: Order): Promise<string | undefined> {
  const holder = holderOf(data);
  if (!holder?.socket) return undefined;
  const socket = await reach(holder.socket);
  if (!socket) return undefined;
  socket.write(`${JSON.stringify({ secret: holder.secret, order })}\n`);
  const line = await readLine(socket, Infinity).catch(() => {
    throw new UserError("The server did not answer, so the order may or may not have been carried out.");
  });
  socket.destroy();
  const { reply, fault } = JSON.parse(line);
  if (fault) throw new UserError(fault);
  return reply;
}
