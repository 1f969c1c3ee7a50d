import { createServer, type Socket } from "node:net";
import { TLSSocket } from "node:tls";
import type { Host } from "../../engine/client.js";
import { linkText } from "../../engine/link-messages.js";
import type { Certificate } from "../sockets/certificate.js";
import { Gate, plainAddress } from "../sockets/gate.js";
import { linger, listen } from "../sockets/listen.js";
import { serverStatus } from "./mssp.js";
import { TelnetSession } from "./session.js";

export interface TelnetOptions {
  /** 0 lets the system choose. */
  readonly port: number;
  readonly address: string;
  /** The limits, and the count of connections that is shared with other listeners. */
  readonly gate?: Gate;
  /** Makes this port speak TLS. */
  readonly certificate?: Certificate;
  /** Another port that speaks TLS, which clients are told of through MSSP. */
  readonly tlsPort?: number;
}

export interface TelnetServer {
  readonly port: number;
  /** Stops listening, and hangs up on everyone once they have what was waiting for them. */
  close(): Promise<void>;
}

const HANDSHAKE_MS = 10_000;
/** Past this many refusals under way, a connection is dropped without a word. */
const MAX_REFUSALS = 200;

function whenSecure(socket: TLSSocket, start: () => void): void {
  const timer = setTimeout(() => socket.destroy(), HANDSHAKE_MS);
  socket.once("close", () => clearTimeout(timer));
  socket.once("secure", () => {
    clearTimeout(timer);
    start();
  });
}

export async function serveTelnet(host: Host, options: TelnetOptions): Promise<TelnetServer> {
  const { gate = new Gate(), certificate } = options;
  const listener = { host, limits: gate.limits, status: () => serverStatus(host, options.tlsPort) };
  const links = new Map<Socket, TelnetSession | undefined>();
  let refusing = 0;

  function refuse(socket: Socket, refusal: string): void {
    socket.once("close", () => refusing--);
    if (++refusing > MAX_REFUSALS) socket.destroy();
    else linger(socket.end(`${refusal}\r\n`));
  }

  function accept(raw: Socket): void {
    const address = plainAddress(raw.remoteAddress);
    const socket = certificate
      ? new TLSSocket(raw, { isServer: true, secureContext: certificate.context })
      : raw;
    links.set(socket, undefined);
    socket.on("error", () => socket.destroy()).on("close", () => links.delete(socket));
    const start = (): void => void links.set(socket, new TelnetSession(listener, socket, address));
    const refusal = gate.admit(address, socket);
    if (refusal) refuse(socket, linkText(host.world, refusal));
    else if (socket instanceof TLSSocket) whenSecure(socket, start);
    else start();
  }

  const keepAliveInitialDelay = gate.limits.keepaliveSeconds * 1000;
  const keepAlive = Number.isFinite(keepAliveInitialDelay) ? { keepAlive: true, keepAliveInitialDelay } : {};
  const server = createServer({ noDelay: true, allowHalfOpen: true, ...keepAlive }, accept);
  return {
    port: await listen(server, options.port, options.address),
    close: () =>
      new Promise((closed) => {
        server.close(() => closed());
        for (const [socket, session] of links) {
          if (session) session.hangUp();
          else socket.destroy();
        }
      }),
  };
}
