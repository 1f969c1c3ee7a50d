import { once } from "node:events";
import { connect, createServer } from "node:net";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { WebSocket } from "ws";
import { plain } from "../../../src/text/markup.js";
import { Gate } from "../../../src/transports/sockets/gate.js";
import { listen } from "../../../src/transports/sockets/listen.js";
import { serveWeb } from "../../../src/transports/web/server.js";
import { openWorld } from "../../support/world.js";
import { eventually, Peer, serving } from "../telnet/peer.js";

export const HALL = fileURLToPath(new URL("../../fixtures/hall", import.meta.url));

/** The hall, served to browsers and to telnet behind one gate. */
export async function openSite({ limits, engineOptions, areas = HALL, ...options } = {}) {
  const world = openWorld(areas, engineOptions);
  const gate = new Gate(limits);
  const web = await serveWeb(world.engine, {
    port: 0,
    address: "127.0.0.1",
    gate,
    holdSeconds: 60,
    ...options,
  });
  onTestFinished(() => web.close());
  const telnetPort = (await serving(world.engine, { gate })).port;
  const telnet = async (login) => {
    const peer = await Peer.greeted(telnetPort, "login> ");
    await peer.ask(`${login}\r\n`, "here> ");
    return peer;
  };
  return { ...world, port: web.port, url: `http://127.0.0.1:${web.port}/`, telnetPort, telnet };
}

/** A network between the browser and the server, which a test can cut. */
export async function relayTo(port) {
  const sockets = new Set();
  let isUp = true;
  let deaf = "";
  const server = createServer((near) => {
    if (!isUp) return near.destroy();
    const far = connect(port, "127.0.0.1");
    for (const socket of [near, far]) sockets.add(socket.on("error", () => {}));
    near.on("data", (bytes) => deaf === "server" || far.write(bytes)).on("end", () => far.end());
    far.on("data", (bytes) => deaf === "page" || near.write(bytes)).on("end", () => near.end());
  });
  const cut = () => {
    isUp = false;
    for (const socket of sockets) socket.destroy();
  };
  const mend = () => {
    isUp = true;
    deaf = "";
  };
  /** Loses all that is sent to the "page" or to the "server", with neither end the wiser. */
  const deafen = (end) => {
    deaf = end;
  };
  onTestFinished(() => cut() ?? void server.close());
  return { url: `http://127.0.0.1:${await listen(server, 0, "127.0.0.1")}/`, cut, mend, deafen };
}

/** Speaks the protocol without a browser. Rejects if the handshake is refused. */
export async function dial(port, { hello = {}, scheme = "ws", ...options } = {}) {
  const socket = new WebSocket(`${scheme}://127.0.0.1:${port}/socket`, options);
  const messages = [];
  const closed = new Promise((resolve) => socket.on("close", resolve));
  socket.on("message", (json) => messages.push(JSON.parse(json)));
  await once(socket, "open");
  onTestFinished(() => socket.terminate());
  const send = (message) => socket.send(JSON.stringify(message));
  const next = (fits) =>
    eventually(() => {
      const at = messages.findIndex(typeof fits === "string" ? ({ type }) => type === fits : fits);
      if (at < 0) throw new Error(`Only these came: ${JSON.stringify(messages).slice(-600)}`);
      return messages.splice(at, 1)[0];
    });
  const reply = async () => plain((await next(({ prompt }) => prompt)).text);
  const ask = (text, more) => send({ type: "line", text, ...more }) ?? reply();
  if (hello) send({ type: "hello", ...hello });
  return { socket, messages, closed, send, next, reply, ask };
}

export async function dialAs(port, login, options) {
  const client = await dial(port, options);
  const { token } = await client.next("welcome");
  await client.reply();
  await client.ask(login);
  return { ...client, token };
}
