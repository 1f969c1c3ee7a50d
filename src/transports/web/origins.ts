import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { UserError } from "../../user-error.js";

const parse = (text: string): URL | undefined => {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  return url && /^https?:$/.test(url.protocol) ? url : undefined;
};

/** `https://mud.example.org`, from that or from any address on that site. */
export function readOrigin(text: string): string {
  const url = parse(text);
  if (url && !url.host.includes("*")) return url.origin;
  throw new UserError(`"${text}" is not an origin. Write one in full, such as https://mud.example.org.`);
}

const isLoopback = (address = ""): boolean => /^(?:::1$|(?:::ffff:)?127\.)/.test(address);

/** No stranger's DNS server can point one of these at this machine. */
const isLocalName = (name: string): boolean =>
  /(?:^|\.)localhost$/.test(name) || isIP(name.replace(/^\[|\]$/g, "")) !== 0;

/**
 * Whether the page that opens a socket may play: it came from this server, or from a listed origin.
 * On loopback, a page that only seems to be ours because its name was pointed at 127.0.0.1 is refused.
 */
export function allowsOrigin({ headers, socket }: IncomingMessage, listed: readonly string[]): boolean {
  // Only a program sends none, and it could as well claim any.
  if (headers.origin === undefined) return true;
  const page = parse(headers.origin);
  if (!page) return false;
  if (listed.includes(page.origin)) return true;
  const isOurs = page.host === parse(`${page.protocol}//${headers.host ?? ""}`)?.host;
  return isOurs && (isLocalName(page.hostname) || !(listed.length || isLoopback(socket.localAddress)));
}
