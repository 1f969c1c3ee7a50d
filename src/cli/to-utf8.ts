// `check --fix`: rewrites as UTF-8 the files of a world that are in an encoding which their owner names.
import "@exodus/bytes/encoding.js";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { listAreaFiles, listModuleSources, readAreaFile } from "../areas/files.js";
import { checkEncoding, EncodingError, rawText, tidied } from "../areas/yaml/encoding.js";
import { UserError, writing } from "../user-error.js";
import { writeWhole } from "../whole-file.js";

export interface Converted {
  readonly file: string;
  /** The file that keeps the bytes as they were. */
  readonly original: string;
  /** The first line that is not plain ASCII, which shows whether the right encoding was named. */
  readonly sample?: string;
}

function textOrFault(bytes: Buffer, encoding?: string): string | EncodingError {
  try {
    return rawText(bytes, encoding);
  } catch (error) {
    if (error instanceof EncodingError) return error;
    throw error;
  }
}

/** Nothing, for a file that needs no converting. UTF-16 without its mark can pass for UTF-8 that is full of NULs. */
function converted(file: string, bytes: Buffer, encoding: string): string | undefined {
  const asIs = textOrFault(bytes);
  const isWide = rawText(Buffer.from("aa"), encoding).length === 1;
  if (typeof asIs === "string" && !(isWide && asIs.includes("\0"))) return undefined;
  // Some editors keep a UTF-8 mark on a file that they save in another encoding.
  const body = getBOMEncoding(bytes) === "utf-8" ? bytes.subarray(3) : bytes;
  const text = textOrFault(body, encoding);
  if (typeof text !== "string")
    throw new UserError(`${file}:${text.line}: ${text.message} No file was changed.`);
  // Almost any bytes can be read as UTF-16, and UTF-16 as almost anything, but only as nonsense.
  if (text.includes("\0") || (isWide && !body.includes(0)))
    throw new UserError(`${file}:1: This is not ${encoding.toUpperCase()}. No file was changed.`);
  return text;
}

function freeName(dir: string, file: string): string {
  let name = `${file}.orig`;
  for (let count = 2; existsSync(join(dir, name)); count++) name = `${file}.${count}.orig`;
  return name;
}

/** Converts the area files and modules that cannot be read as they are. If any is not in `encoding`, it changes none. */
export function convertToUtf8(dir: string, encoding: string): Converted[] {
  checkEncoding(encoding);
  const files = [...listAreaFiles(dir), ...listModuleSources(dir).map((file) => `modules/${file}`)];
  const due = files.flatMap((file) => {
    const bytes = readAreaFile(dir, file);
    const text = typeof bytes === "string" ? undefined : converted(file, bytes, encoding);
    return text === undefined ? [] : { file, bytes, text };
  });
  return due.map(({ file, bytes, text }) => {
    const original = freeName(dir, file);
    writing(original, () => writeWhole(join(dir, original), bytes));
    writing(file, () => writeWhole(join(dir, file), text));
    const sample = tidied(text)
      .split("\n")
      .find((line) => /\P{ASCII}/u.test(line));
    return { file, original, sample: sample?.trim() };
  });
}
