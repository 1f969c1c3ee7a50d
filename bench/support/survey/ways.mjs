// The four ways in. Each gives a player whose `send` resolves with `{ text, refused }` once the prompt has come.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { WebSocket } from "ws";
import { connectAll } from "../load.mjs";
import { BIN } from "../servers.mjs";

/** Every panel of the web page, and all else that a client can ask for. */
const FEEDS = ["Room", "Char", "Comm", "Game", "Nearby", "Build", "Panel"];

/** Telnet does not say whether a line was refused. */
export async function byTelnet(port, login) {
  const [client] = await connectAll(port, 1, () => [login]);
  return { send: async (line) => ({ text: await client.send(line) }), leave: () => client.close() };
}

export async function byWebSocket(url, login) {
  const socket = new WebSocket(`${url.replace("http", "ws")}socket`);
  let [id, text, answer] = [0, "", undefined];
  socket.on("message", (json) => {
    const message = JSON.parse(json);
    text += message.text ?? "";
    if (message.answers === id) answer({ text, refused: message.refused ?? false });
  });
  await once(socket, "open");
  socket.send(JSON.stringify({ type: "hello", feeds: FEEDS }));
  const send = (line) =>
    new Promise((resolve) => {
      [text, answer] = ["", resolve];
      socket.send(JSON.stringify({ type: "line", text: line, id: ++id }));
    });
  await send(login);
  return { send, leave: () => socket.close() };
}

export function byPlay(flags) {
  const child = spawn(process.execPath, [BIN, "play", "--json", ...flags], {
    stdio: ["pipe", "pipe", "inherit"],
  });
  const replies = createInterface(child.stdout)[Symbol.asyncIterator]();
  return {
    pid: child.pid,
    async send(line) {
      child.stdin.write(`${line}\n`);
      return JSON.parse((await replies.next()).value);
    },
    leave: () => once(child.stdin.end() && child, "exit"),
  };
}
