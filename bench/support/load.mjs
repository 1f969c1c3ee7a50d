// Line-at-a-time clients, and the loops that drive them for a bounded time.
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

const PROMPT = /> (?:\xff[\xf9\xef])?(?:\r\n|$)/;
const SHARED_BUFFER = Buffer.allocUnsafe(1 << 16);

/** A name of letters alone for each number. */
export const nameFor = (number) =>
  `zz${[...number.toString(26)].map((digit) => String.fromCharCode(97 + Number.parseInt(digit, 26))).join("")}`;

export class Client {
  #text = "";
  #tail = "";
  #waiter;

  constructor(port, localAddress) {
    const callback = (length) => {
      if (!this.#waiter) return;
      const piece = SHARED_BUFFER.latin1Slice(0, length);
      // Only what is new is searched, or a long reply would cost its square.
      this.#tail = this.#tail.slice(-8) + piece;
      this.#text += piece;
      if (!PROMPT.test(this.#tail)) return;
      const [{ resolve }, text] = [this.#waiter, this.#text];
      this.#waiter = undefined;
      resolve(text);
    };
    this.socket = connect({
      host: "127.0.0.1",
      port,
      localAddress,
      noDelay: true,
      onread: { buffer: SHARED_BUFFER, callback },
    });
    this.socket
      .on("error", () => {})
      .on("close", () => this.#waiter?.reject(new Error(`The link closed after: ${this.#text.slice(-200)}`)));
    this.greeted = this.#reply();
  }

  /** Resolves with the reply once its prompt has come. */
  send(line) {
    const reply = this.#reply();
    this.socket.write(`${line}\r\n`);
    return reply;
  }

  close() {
    this.#waiter = undefined;
    this.socket.destroy();
  }

  #reply() {
    this.#text = this.#tail = "";
    return new Promise((resolve, reject) => (this.#waiter = { resolve, reject }));
  }
}

/** Connects `count` clients, a few at a time, each of which first sends the lines of `opening(index)`. */
export async function connectAll(port, count, opening = () => [], localAddress = undefined) {
  const clients = [];
  const open = async () => {
    while (clients.length < count) {
      const client = new Client(port, localAddress);
      const lines = opening(clients.push(client) - 1);
      await client.greeted;
      for (const line of lines) await client.send(line);
    }
  };
  await Promise.all(Array.from({ length: 10 }, open));
  return clients;
}

export const median = (values) => quantile(values, 0.5);
export const quantile = (values, share) =>
  Float64Array.from(values).sort()[Math.ceil(share * values.length) - 1];

/**
 * Each client goes round `script`, a list of [line, pattern that the reply must match], with one command in
 * flight: at once, or one every `everyMs`. A wrong reply fails the run, so that errors are never counted as speed.
 * A client's own `script`, of the same length, takes its place.
 */
export async function drive(server, clients, script, { seconds = 4, warmUp = 2, everyMs = 0 } = {}) {
  const latencies = [];
  let phase = "warming";
  const loop = async (client, index) => {
    let due = performance.now() + (everyMs * index) / clients.length;
    // A client keeps its place between runs, since a script may leave things in its hands.
    for (client.step ??= 0; phase !== "done"; client.step++, due += everyMs) {
      if (everyMs) await sleep(Math.max(0, due - performance.now()));
      const [line, pattern] = (client.script ?? script)[client.step % script.length];
      const sent = performance.now();
      const reply = await client.send(line);
      if (phase === "measuring") latencies.push(performance.now() - sent);
      if (pattern && !pattern.test(reply)) throw new Error(`"${line}" was answered with: ${reply}`);
    }
  };
  const time = async () => {
    await sleep(warmUp * 1000);
    const [before, start] = [await server.usage(), performance.now()];
    phase = "measuring";
    await sleep(seconds * 1000);
    phase = "done";
    const [count, elapsed, after] = [latencies.length, performance.now() - start, await server.usage()];
    return {
      perSecond: (count * 1000) / elapsed,
      cpuMicros: (after.cpuMicros - before.cpuMicros) / count,
      p99: quantile(latencies, 0.99),
      peakMb: after.peakMb,
    };
  };
  const [figures] = await Promise.all([time(), ...clients.map(loop)]);
  return figures;
}

/** Measures each side in turn, several times over, and gives the round whose ratio is the median. */
export async function compare(first, second, figure, rounds = 3) {
  const pairs = [];
  for (let round = 0; round < rounds; round++)
    pairs.push([figure(await first(round)), figure(await second(round))]);
  const [a, b] = pairs.sort(([a1, b1], [a2, b2]) => a1 / b1 - a2 / b2)[Math.floor(rounds / 2)];
  return { a, b, ratio: a / b };
}
