import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-lite.js";
import { excerpt } from "../../text/grammar.js";
import { UserError } from "../../user-error.js";

/** A file's text with `\n` line ends, and how it was saved. */
export interface Decoded {
  readonly text: string;
  readonly encoding: string;
  /** The byte order mark, or "". */
  readonly bom: string;
  readonly newline: string;
}

/** Bytes that are not text in the encoding that they were read as. */
export class EncodingError extends UserError {
  constructor(
    encoding: string,
    /** All that could be read before the fault, with `\n` line ends. */
    readonly before: string,
  ) {
    super(`This is not ${encoding.toUpperCase()}.`);
  }

  get line(): number {
    return this.before.split("\n").length;
  }
}

/** Refuses what is not the name of an encoding. A multi-byte one, such as gbk, needs `@exodus/bytes/encoding.js` loaded. */
export function checkEncoding(name: string): void {
  if ([null, "replacement"].includes(normalizeEncoding(name)))
    throw new UserError(
      `There is no encoding "${excerpt(name)}". Name one such as koi8-r, windows-1251, ibm866, iso-8859-2, gbk or big5.`,
    );
}

const read = (bytes: Uint8Array, encoding: string, stream = false): string =>
  new TextDecoder(encoding, { fatal: true, ignoreBOM: true }).decode(bytes, { stream });

/** The decoder does not say where it failed, so this searches for the longest start that it takes. */
function textBeforeFault(bytes: Uint8Array, encoding: string): string {
  let [text, good, bad] = ["", 0, bytes.length];
  while (bad - good > 1) {
    const middle = (good + bad) >> 1;
    try {
      text = read(bytes.subarray(0, middle), encoding, true);
      good = middle;
    } catch {
      bad = middle;
    }
  }
  return text.replace(/^\ufeff/, "").replace(/\r*\n\r?|\r/g, "\n");
}

/** The exact text of a file. Its byte order mark, if it has one, outranks `named`. */
export function rawText(bytes: Uint8Array, named = "utf-8"): string {
  const encoding = getBOMEncoding(bytes) ?? named;
  try {
    return read(bytes, encoding);
  } catch (error) {
    if (!(error instanceof TypeError)) throw error;
    throw new EncodingError(encoding, textBeforeFault(bytes, encoding));
  }
}

/** Text without its byte order mark or the Ctrl-Z that old editors end it with, and with `\n` line ends. */
export function tidied(raw: string): string {
  const text = raw.replace(/^\ufeff+/, "").replace(/\r\r\n|\r\n?/g, "\n");
  return text.endsWith("\x1a") ? text.slice(0, -1) : text;
}

/** Reads UTF-8, or UTF-16 with its mark, unless an encoding is `named`. Throws an `EncodingError` at anything else. */
export function decode(bytes: Uint8Array, named?: string): Decoded {
  const raw = rawText(bytes, named);
  return {
    text: tidied(raw),
    encoding: getBOMEncoding(bytes) ?? "utf-8",
    bom: /^\ufeff*/.exec(raw)?.[0] ?? "",
    newline: /\r\n?|\n/.exec(raw)?.[0] ?? "\n",
  };
}

/** Saves text as its file was saved before. */
export function encode({ text, encoding, bom, newline }: Decoded): Uint8Array {
  const bytes = Buffer.from(bom + text.replaceAll("\n", newline), encoding === "utf-8" ? "utf8" : "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}

export const SAVE_AS_UTF8 = "Save the file as UTF-8.";

/** The cure for a file in an areas folder. */
export const CONVERT_TO_UTF8 =
  'Retype the character. If the whole file is in another encoding, convert it with "ospec-mud check DIR --fix --encoding NAME", where NAME is windows-1252, koi8-r or the like.';

/** As `decode`, with an error that names the file, the line and the cure. */
export function decodeFile(file: string, bytes: Uint8Array, cure = SAVE_AS_UTF8): Decoded {
  try {
    return decode(bytes);
  } catch (error) {
    throw error instanceof EncodingError
      ? new UserError(`${file}:${error.line}: ${error.message} ${cure}`)
      : error;
  }
}
