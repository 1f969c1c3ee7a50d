import { memoised } from "../../text/memo.js";
import { type Bytes, doubleIac, utf8 } from "./codes.js";

/** Best first. */
export const CHARSETS = ["UTF-8", "ISO-8859-1", "US-ASCII"] as const;
export type Charset = (typeof CHARSETS)[number];

const REQUEST = "\x01";
const ACCEPTED = "\x02";
const REJECTED = "\x03";
export const CHARSET_REQUEST: Bytes = `${REQUEST};${CHARSETS.join(";")}`;

const SPELLINGS: readonly [RegExp, Charset][] = [
  [/^utf-?8$/i, "UTF-8"],
  [/^(?:iso[-_ ]?8859-1|latin-?1)$/i, "ISO-8859-1"],
  [/^(?:us-)?ascii$/i, "US-ASCII"],
];

/** Reads a CHARSET message: the client's answer to our request, or a request of its own. */
export function readCharsetMessage(message: Bytes): { agreed?: Charset; reply?: Bytes } {
  const list = message.slice(1).replace(/^\[TTABLE\]./s, "");
  const names = message[0] === REQUEST ? list.slice(1).split(list[0] ?? ";") : [list];
  for (const [spelling, agreed] of SPELLINGS) {
    const name = names.find((each) => spelling.test(each.trim()));
    if (name && message[0] === ACCEPTED) return { agreed };
    if (name && message[0] === REQUEST) return { agreed, reply: ACCEPTED + name };
  }
  return message[0] === REQUEST ? { reply: REJECTED } : {};
}

const LOOKALIKES: readonly [RegExp, string][] = [
  [/[‘’]/, "'"],
  [/[“”]/, '"'],
  [/[‐-―─━═]/, "-"],
  [/[│┃║]/, "|"],
  [/[\u2500-\u257f]/, "+"],
  [/[·•]/, "."],
];

const approximate = memoised(16_384, (character) => {
  const bare = character.normalize("NFKD").replace(/\p{M}/gu, "");
  if (/^[ -~]*$/.test(bare)) return bare;
  return LOOKALIKES.find(([pattern]) => pattern.test(character))?.[1] ?? "?";
});

/** Text as the client reads it. A character that its charset lacks becomes the nearest one that it has. */
export function encodeText(text: string, charset: Charset): Bytes {
  if (charset === "UTF-8") return utf8(text);
  const missing = charset === "US-ASCII" ? /\P{ASCII}/gu : /[\u0100-\u{10ffff}]/gu;
  return doubleIac(text.normalize("NFC").replace(missing, approximate));
}

export const encodeLines = (lines: string, charset: Charset): Bytes =>
  encodeText(lines.replaceAll("\n", "\r\n"), charset);
