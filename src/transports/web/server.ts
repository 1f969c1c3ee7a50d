import { createServer, type IncomingMessage, type Server } from "node:http";
import { createServer as createSecureServer } from "node:https";
import type { Socket } from "node:net";
import type { Duplex } from "node:stream";
import type { WebSocketServer } from "ws";
import type { Engine } from "../../engine/engine.js";
import { linkText } from "../../engine/link-messages.js";
import { clean } from "../../text/markup.js";
import { GUEST } from "../../world/fields.js";
import { findPlayer } from "../../world/players.js";
import type { Certificate } from "../sockets/certificate.js";
import { Gate, plainAddress } from "../sockets/gate.js";
import { listen } from "../sockets/listen.js";
import { pageServer, pathOf } from "./assets.js";
import { Link } from "./link.js";
import { loginWays, webModule } from "./logins.js";
import { allowsOrigin, readOrigin } from "./origins.js";
import { type Hello, SOCKET_PATH } from "./protocol.js";
import { Proxies } from "./proxies.js";
import { WebSession } from "./session.js";
import { Site } from "./site.js";

export interface WebOptions {
  /** 0 lets the system choose. */
  readonly port: number;
  readonly address: string;
  /** The limits, and the count of connections that is shared with other listeners. */
  readonly gate?: Gate;
  /** Makes it speak HTTPS. */
  readonly certificate?: Certificate;
  /** Addresses and ranges of reverse proxies. */
  readonly trustedProxies?: readonly string[];
  readonly allowedOrigins?: readonly string[];
  /** How long a player whose link broke stays in the world. */
  readonly holdSeconds: number;
}

export interface WebServer {
  readonly port: number;
  close(): Promise<void>;
}

const REQUEST_MS = 10_000;
const TIMEOUTS = {
  headersTimeout: REQUEST_MS,
  requestTimeout: REQUEST_MS,
  connectionsCheckingInterval: 2000,
};
/** A browser opens several connections to load one page. */
const SPARE_CONNECTIONS = 64;
/** JSON may spell one character as `\u0000`. */
const largestMessage = (lineLength: number): number => lineLength * 6 + 1024;
const WARN_EVERY_MS = 60_000;
/** How often open pages are brought up to date with the wording, the look and the panels. */
const FOLLOW_EVERY_MS = 500;

function turnAway(socket: Duplex, status: string): void {
  socket.end(`HTTP/1.1 ${status}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`, () => socket.destroy());
}

/** Bounds the connections that are not yet players: those loading the page, and those that say nothing. */
function limitConnections(server: Server, { limits }: Gate, proxies: Proxies): Set<Socket> {
  const open = new Set<Socket>();
  const gate = new Gate({
    connections: limits.connections + SPARE_CONNECTIONS,
    connectionsPerAddress: limits.connectionsPerAddress + SPARE_CONNECTIONS,
  });
  server.on("connection", (socket: Socket) => {
    const address = plainAddress(socket.remoteAddress);
    open.add(socket.once("close", () => open.delete(socket)));
    // A proxy speaks for many, so each of its connections counts apart.
    if (gate.admit(proxies.has(address) ? `${address} ${socket.remotePort}` : address, socket))
      socket.destroy();
  });
  return open;
}

export async function serveWeb(engine: Engine, options: WebOptions): Promise<WebServer> {
  const { gate = new Gate(), certificate } = options;
  const proxies = new Proxies(options.trustedProxies);
  const origins = options.allowedOrigins?.map(readOrigin) ?? [];
  const site = new Site(engine);
  const shared = {
    front: () => site.current.front,
    host: engine,
    logins: () => loginWays(engine.world),
    isGuest: (name: string) => findPlayer(engine.world, name)?.get(GUEST) === true,
    holdMs: options.holdSeconds * 1000,
  };
  const sessions = new Map<string, WebSession>();
  let upgrader: Promise<WebSocketServer> | undefined;
  let warnedAt = -Infinity;

  function greet(link: Link, hello: Hello, address: string): void {
    const held = sessions.get(hello.resume ?? "");
    if (held) return void held.attach(link, hello);
    const session = new WebSession(shared, address);
    const refusal = gate.admit(address, session);
    if (refusal) return void link.refuse(linkText(engine.world, refusal));
    sessions.set(session.token, session);
    session.once("close", () => sessions.delete(session.token)).attach(link, { ...hello, seen: 0 });
  }

  function warnOfOrigin(origin = ""): void {
    if (Date.now() - warnedAt < WARN_EVERY_MS) return;
    warnedAt = Date.now();
    const named = clean(origin).slice(0, 200);
    engine.log.warn("web", `Refused a page from ${named}. If it is yours, name it with --allow-origin.`);
  }

  async function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    socket.on("error", () => socket.destroy());
    if (pathOf(request) !== `/${SOCKET_PATH}`) return turnAway(socket, "404 Not Found");
    if (!allowsOrigin(request, origins)) {
      warnOfOrigin(request.headers.origin);
      return turnAway(socket, "403 Forbidden");
    }
    const address = proxies.clientOf(request);
    const maxPayload = largestMessage(engine.lineLength);
    upgrader ??= import("ws").then(
      (ws) => new ws.WebSocketServer({ noServer: true, clientTracking: false, maxPayload }),
    );
    (await upgrader).handleUpgrade(request, socket, head, (webSocket) => {
      const link = new Link(webSocket, gate.limits, engine.world);
      link.listener = {
        message: (message) =>
          message.type === "hello"
            ? greet(link, message, address)
            : link.refuse(linkText(engine.world, "helloFirst")),
        closed: () => {},
      };
    });
  }

  const server = certificate
    ? certificate.secure(
        createSecureServer({ ...TIMEOUTS, handshakeTimeout: REQUEST_MS }, pageServer(engine.world, site)),
      )
    : createServer(TIMEOUTS, pageServer(engine.world, site));
  server.setTimeout(REQUEST_MS).on("upgrade", upgrade);
  const open = limitConnections(server, gate, proxies);
  const port = await listen(server, options.port, options.address);
  const uninstall = engine.install(webModule);
  const follower = setInterval(() => {
    if (!sessions.size) return;
    const { front } = site.current;
    for (const session of sessions.values()) session.offer(front);
  }, FOLLOW_EVERY_MS).unref();
  return {
    port,
    async close() {
      clearInterval(follower);
      uninstall();
      const closed = new Promise((resolve) => server.close(resolve));
      for (const session of [...sessions.values()]) session.close("stopping");
      // Long enough for the goodbyes to leave.
      const timer = setTimeout(() => {
        for (const socket of open) socket.destroy();
      }, 500);
      await closed;
      clearTimeout(timer);
    },
  };
}
