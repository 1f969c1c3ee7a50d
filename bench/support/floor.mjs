// The least that a Node server can do: one fixed reply for each line, in one write. A line that starts
// with "say" also goes to every other connection, as bare writes.
import { createServer } from "node:net";

const REPLY = Buffer.from(
  `${"Nothing was parsed, looked up or put together to make this line.\r\n".repeat(6)}> `,
);
const SPEECH = Buffer.from('\r\nSomeone says, "Nothing was put together for this either."\r\n');
const SAY = "s".charCodeAt(0);
const sockets = new Set();

createServer({ noDelay: true }, (socket) => {
  sockets.add(socket);
  socket.on("error", () => {}).on("close", () => sockets.delete(socket));
  socket.on("data", (chunk) => {
    if (chunk[0] === SAY && chunk[1] === 0x61)
      for (const other of sockets) if (other !== socket) other.write(SPEECH);
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1)) socket.write(REPLY);
  });
  socket.write("> ");
}).listen({ port: Number(process.argv.at(-1)), host: "127.0.0.1", backlog: 4096 });
