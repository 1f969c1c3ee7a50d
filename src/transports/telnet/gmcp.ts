import type { DataMessage } from "../../commands/feed.js";
import { type Bytes, OPTION, subnegotiation, utf8 } from "./codes.js";

/** For a client that agrees to GMCP and names no packages: those that MUD clients know, and the host's default feeds. */
export const feedsUnasked = (defaultFeeds: readonly string[]): ReadonlySet<string> =>
  new Set(["Room", "Char", "Comm", ...defaultFeeds.map((name) => name.split(".")[0] as string)]);

const MAX_FEEDS = 100;
const PACKAGE = /^[a-z][\w.-]{0,60}/i;

export const gmcpMessage = ([name, value]: DataMessage): Bytes =>
  subnegotiation(OPTION.GMCP, utf8(value === undefined ? name : `${name} ${JSON.stringify(value)}`));

/** The name comes back in lower case. A message with broken JSON gives nothing. */
export function readGmcp(payload: Buffer): DataMessage | undefined {
  const text = payload.toString().trim();
  const name = PACKAGE.exec(text)?.[0] ?? "";
  const json = text.slice(name.length);
  try {
    return [name.toLowerCase(), json ? JSON.parse(json) : undefined];
  } catch {
    return undefined;
  }
}

/** "char.items 1" names `Char.Items`. */
const packageOf = (entry: unknown): string[] => {
  const name = typeof entry === "string" ? PACKAGE.exec(entry)?.[0] : undefined;
  return name ? [name.toLowerCase().replace(/\b[a-z]/g, (letter) => letter.toUpperCase())] : [];
};

/** The feeds that are wanted after a message, if it is one of `Core.Supports`. */
export function feedsAfter(feeds: ReadonlySet<string>, [name, value]: DataMessage): Set<string> | undefined {
  if (!Array.isArray(value)) return undefined;
  const named = value.flatMap(packageOf).slice(0, MAX_FEEDS);
  if (name === "core.supports.set") return new Set(named);
  if (name === "core.supports.add") return new Set([...feeds, ...named].slice(0, MAX_FEEDS));
  if (name === "core.supports.remove") return new Set([...feeds].filter((feed) => !named.includes(feed)));
  return undefined;
}
