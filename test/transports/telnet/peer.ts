import { connect, type Socket } from "node:net";
import { expect, onTestFinished, vi } from "vitest";
import type { Host } from "../../../src/engine/client.js";
import { serveTelnet, type TelnetOptions } from "../../../src/transports/telnet/server.js";

export const [WILL, WONT, DO, DONT] = ["\xff\xfb", "\xff\xfc", "\xff\xfd", "\xff\xfe"];
export const [ECHO, TTYPE, EOR, NAWS, CHARSET, MSSP, MCCP2, GMCP] = "\x01\x18\x19\x1f\x2a\x46\x56\xc9";
export const [GA, EOR_MARK] = ["\xff\xf9", "\xff\xef"];
export const sub = (option: string, payload = "") => `\xff\xfa${option}${payload}\xff\xf0`;
export const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 20_000, interval: 5 });

/** A client that says only what a test tells it to. Its strings hold one byte in each character. */
export class Peer {
  received = "";
  closed = false;

  constructor(readonly socket: Socket) {
    socket.setNoDelay().setEncoding("latin1");
    socket.on("data", (bytes) => {
      this.received += bytes;
    });
    socket.on("error", () => {});
    socket.on("close", () => {
      this.closed = true;
    });
    onTestFinished(() => void socket.destroy());
  }

  static async greeted(port: number, prompt = "name: ") {
    const peer = new Peer(connect(port, "127.0.0.1"));
    return Object.assign(peer, { greeting: await peer.until(prompt) });
  }

  send(bytes: string) {
    this.socket.write(bytes, "latin1");
  }

  /** Waits for `bytes`, then returns and forgets all that has arrived. */
  async until(bytes: string) {
    await eventually(() => {
      if (!this.received.includes(bytes))
        throw new Error(JSON.stringify({ wanted: bytes, got: this.received.slice(-300) }));
    });
    const { received } = this;
    this.received = "";
    return received;
  }

  ask(bytes: string, ending = "> ") {
    this.send(bytes);
    return this.until(ending);
  }

  hungUp() {
    return eventually(() => expect(this.closed).toBe(true));
  }
}

export async function serving(host: Host, options: Partial<TelnetOptions> = {}) {
  const server = await serveTelnet(host, { port: 0, address: "127.0.0.1", ...options });
  onTestFinished(() => server.close());
  return server;
}
