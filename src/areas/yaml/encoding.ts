import { isUtf8 } from "node:buffer";
import { getBOMEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { windows1252fromString } from "@exodus/bytes/single-byte.js";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** A file's text with `\n` line ends, and how it was saved. */
export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
  /** The byte order mark as it reads in that encoding, or "". */
  readonly bom: string;
  readonly newline: string;
}

/** The second form is a UTF-8 mark on a file that is not UTF-8 after all. */
const BOM = /^(?:\ufeff+|ï»¿)?/;

/**
 * A fixed rule, as a detector's guess could change a world's text from one version to the next. Without a mark, UTF-16
 * shows in the zero byte of its first character.
 */
function encodingOf(bytes: Uint8Array): Encoding {
  const [first, second] = bytes;
  const unmarked = first && second === 0 ? "utf-16le" : first === 0 && second ? "utf-16be" : "utf-8";
  const unicode = getBOMEncoding(bytes) ?? unmarked;
  return unicode === "utf-8" && !isUtf8(bytes) ? "windows-1252" : unicode;
}

export function decode(bytes: Uint8Array): Decoded {
  const encoding = encodingOf(bytes);
  const raw = new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  const bom = BOM.exec(raw)?.[0] ?? "";
  const text = raw.slice(bom.length).replace(/\r\r\n|\r\n?/g, "\n");
  return {
    // Old editors end a file with Ctrl-Z.
    text: text.endsWith("\x1a") ? text.slice(0, -1) : text,
    encoding,
    bom,
    newline: /\r\n?|\n/.exec(raw)?.[0] ?? "\n",
  };
}

/**
 * Saves text as its file was saved before, or as UTF-8 if that cannot hold it. What reads as Windows-1252 may be
 * UTF-8 with one stray byte, whose accents converting it would garble for good.
 */
export function encode({ text, encoding, bom, newline }: Decoded): Uint8Array {
  const body = text.replaceAll("\n", newline);
  if (encoding === "utf-8") return Buffer.from(bom + body);
  if (encoding === "utf-16le") return Buffer.from(bom + body, "utf16le");
  if (encoding === "utf-16be") return Buffer.from(bom + body, "utf16le").swap16();
  try {
    return Buffer.from(windows1252fromString(bom + body));
  } catch {
    return Buffer.from((bom && "\ufeff") + body);
  }
}
