import type { LinkMessage } from "../../engine/link-messages.js";
import { subscriber } from "../../engine/subscriber.js";
import { SOCKET_LIMITS, type SocketLimits } from "./limits.js";

/** An IPv4 address reads the same whether or not it came through an IPv6 socket. */
export const plainAddress = (address = "unknown"): string => address.replace(/^::ffff:(?=\d+\.)/i, "");

/** Counts open connections. Give every listener the same gate, so that they share its limits. */
export class Gate {
  readonly limits: SocketLimits;
  readonly #open = new Map<string, number>();
  #total = 0;

  constructor(limits: Partial<SocketLimits> = {}) {
    this.limits = { ...SOCKET_LIMITS, ...limits };
  }

  /** Counts `link` until it closes; or, if there is no room for it, returns the name of the refusal to send. */
  admit(
    address: string,
    link: { once(event: "close", listener: () => void): unknown },
  ): LinkMessage | undefined {
    const key = subscriber(address);
    if (this.#total >= this.limits.connections) return "full";
    if ((this.#open.get(key) ?? 0) >= this.limits.connectionsPerAddress) return "tooManyFromAddress";
    this.#count(key, 1);
    link.once("close", () => this.#count(key, -1));
    return undefined;
  }

  #count(key: string, change: number): void {
    const count = (this.#open.get(key) ?? 0) + change;
    this.#total += change;
    if (count) this.#open.set(key, count);
    else this.#open.delete(key);
  }
}
