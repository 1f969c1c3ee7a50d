import type { Host } from "../../engine/client.js";
import { clean } from "../../text/markup.js";
import { type Bytes, OPTION, subnegotiation, utf8 } from "./codes.js";

/** What crawlers for lists of MUDs are told. */
export function serverStatus(host: Host, tlsPort?: number): Bytes {
  const facts = {
    NAME: clean(host.title),
    PLAYERS: host.playerCount,
    UPTIME: Math.floor(host.startedAt / 1000),
    CODEBASE: "ospec-mud",
    ANSI: 1,
    "UTF-8": 1,
    "XTERM 256 COLORS": 1,
    "XTERM TRUE COLORS": 1,
    GMCP: 1,
    MCCP: 1,
    ...(tlsPort && { TLS: tlsPort, SSL: tlsPort }),
  };
  const pairs = Object.entries(facts).map(([name, value]) => `\x01${name}\x02${value}`);
  return subnegotiation(OPTION.MSSP, utf8(pairs.join("")));
}
