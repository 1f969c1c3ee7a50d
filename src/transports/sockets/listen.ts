import { once } from "node:events";
import type { AddressInfo, Server, Socket } from "node:net";
import { UserError } from "../../user-error.js";

const LINGER_MS = 2000;
/** Room for everyone to come back at once after a restart. */
const WAITING_CONNECTIONS = 4096;

function explain({ code, message }: NodeJS.ErrnoException, port: number, address: string): string {
  if (code === "EADDRINUSE") return `Port ${port} is already in use on ${address}. Choose another port.`;
  if (code === "EACCES") return `This user may not listen on port ${port}. Choose a port above 1023.`;
  if (code === "EADDRNOTAVAIL" || code === "ENOTFOUND" || code === "EAI_AGAIN")
    return `Cannot listen on ${address}: it is not an address of this machine.`;
  return `Cannot listen on port ${port} of ${address}: ${message}`;
}

/** Starts listening and returns the port, which the system chooses if `port` is 0. */
export async function listen(server: Server, port: number, address: string): Promise<number> {
  try {
    await once(server.listen({ port, host: address, backlog: WAITING_CONNECTIONS }), "listening");
  } catch (error) {
    throw new UserError(explain(error as NodeJS.ErrnoException, port, address));
  }
  // A failed accept, such as for want of file descriptors, costs only that one connection.
  server.on("error", () => {});
  return (server.address() as AddressInfo).port;
}

/** Gives a socket that is being ended a moment to take its last words, and then destroys it. */
export function linger(socket: Socket): void {
  if (socket.destroyed) return;
  const timer = setTimeout(() => socket.destroy(), LINGER_MS);
  // Closing with input unread would reset the link, and the client could lose those words.
  socket.once("close", () => clearTimeout(timer)).resume();
}
