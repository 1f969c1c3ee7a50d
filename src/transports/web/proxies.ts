import type { IncomingMessage } from "node:http";
import { BlockList, isIP } from "node:net";
import { familyOf } from "../../engine/subscriber.js";
import { UserError } from "../../user-error.js";
import { plainAddress } from "../sockets/gate.js";

/** Some proxies add the client's port. */
const withoutPort = (hop: string): string =>
  hop.match(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/)?.findLast(Boolean) ?? hop;

/** The reverse proxies whose word on a client's address is believed. */
export class Proxies {
  readonly #trusted = new BlockList();

  /** Each is an address, or a range such as `10.0.0.0/8`. */
  constructor(ranges: readonly string[] = []) {
    for (const range of ranges) {
      const [, address = "", bits] = range.match(/^([^/]+)(?:\/(\d+))?$/) ?? [];
      const most = isIP(address) === 6 ? 128 : 32;
      if (!isIP(address) || Number(bits) > most)
        throw new UserError(`"${range}" is not a proxy's address. Write it as 127.0.0.1 or 10.0.0.0/8.`);
      this.#trusted.addSubnet(address, Number(bits ?? most), familyOf(address));
    }
  }

  has(address: string): boolean {
    return isIP(address) !== 0 && this.#trusted.check(address, familyOf(address));
  }

  /** Reads `X-Forwarded-For` from the right, as all that is left of the first untrusted hop may be forged. */
  clientOf({ socket, headers }: IncomingMessage): string {
    const hops = String(headers["x-forwarded-for"] ?? "").split(",");
    let address = plainAddress(socket.remoteAddress);
    while (this.has(address)) {
      const hop = plainAddress(withoutPort(hops.pop()?.trim() ?? ""));
      if (!isIP(hop)) break;
      address = hop;
    }
    return address;
  }
}
