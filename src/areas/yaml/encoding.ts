import { isUtf8 } from "node:buffer";

export type Encoding = "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";

/** A file's text with `\n` line ends, and how it was saved. */
export interface Decoded {
  readonly text: string;
  readonly encoding: Encoding;
  readonly bom: boolean;
  readonly newline: string;
}

/** Bytes 0x80 to 0x9f, which some releases of Node decode as Latin-1. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

function encodingOf(bytes: Buffer): Encoding {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second)) return "utf-16be";
  return isUtf8(bytes) ? "utf-8" : "windows-1252";
}

export function decode(bytes: Buffer): Decoded {
  const encoding = encodingOf(bytes);
  const raw =
    encoding === "windows-1252"
      ? bytes
          .toString("latin1")
          .replace(/^\xef\xbb\xbf/, "\ufeff")
          .replace(/[\x80-\x9f]/g, (char) => WINDOWS_1252.charAt(char.charCodeAt(0) - 0x80))
      : new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
  const text = raw.replace(/^\ufeff+/, "").replace(/\r\r\n|\r\n?/g, "\n");
  return {
    // Old editors end a file with Ctrl-Z.
    text: text.endsWith("\x1a") ? text.slice(0, -1) : text,
    encoding,
    bom: raw.startsWith("\ufeff"),
    newline: /\r\n?|\n/.exec(raw)?.[0] ?? "\n",
  };
}

/** Nothing, if the text has a character that Windows-1252 lacks. */
function inWindows1252(raw: string): Buffer | undefined {
  const latin = raw.replace(/^\ufeff/, "\xef\xbb\xbf").replace(/[\u0100-\uffff]/g, (char) => {
    const index = WINDOWS_1252.indexOf(char);
    return index < 0 ? char : String.fromCharCode(0x80 + index);
  });
  return /[\u0100-\uffff]/.test(latin) ? undefined : Buffer.from(latin, "latin1");
}

/**
 * Saves text as its file was saved before, or as UTF-8 if that cannot hold it. What reads as Windows-1252 may be
 * UTF-8 with one stray byte, whose accents converting it would garble for good.
 */
export function encode({ text, encoding, bom, newline }: Decoded): Buffer {
  const raw = (bom ? "\ufeff" : "") + text.replaceAll("\n", newline);
  if (encoding === "windows-1252") return inWindows1252(raw) ?? Buffer.from(raw);
  if (encoding === "utf-16le") return Buffer.from(raw, "utf16le");
  return encoding === "utf-16be" ? Buffer.from(raw, "utf16le").swap16() : Buffer.from(raw);
}
