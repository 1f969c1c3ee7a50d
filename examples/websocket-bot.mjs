// A bot that logs in over the WebSocket, types some commands one by one, and prints each reply.
// Run `npm install ws`, start `ospec-mud serve`, and then:
//   node websocket-bot.mjs ws://127.0.0.1:4001/socket "guest Bot" "get backpack" inventory
import WebSocket from "ws";

const [address, ...lines] = process.argv.slice(2);
const socket = new WebSocket(address);
const send = (message) => socket.send(JSON.stringify(message));

// Text is marked up with spans. U+0001, a label and U+0002 open one, and U+0003 closes it.
// biome-ignore lint/suspicious/noControlCharactersInRegex: the protocol marks its spans with them
const withoutMarkup = (text) => text.replace(/\u0001[^\u0002]*\u0002|\u0003/g, "");

let id = 0;
socket.on("open", () => send({ type: "hello" }));
socket.on("message", (data) => {
  const { type, text, prompt } = JSON.parse(data);
  if (type !== "output") return;
  if (text) console.log(withoutMarkup(text));
  // The greeting and the reply to each line have a prompt. What others do meanwhile has none.
  if (prompt) send({ type: "line", text: lines.shift() ?? "quit", id: ++id });
});
