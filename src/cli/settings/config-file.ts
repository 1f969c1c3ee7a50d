import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { decode } from "../../areas/yaml/encoding.js";
import { UserError } from "../../user-error.js";

export interface Setting {
  readonly key: string;
  readonly line: number;
  /** As they would be typed after the flag, once for each: a list repeats it, and a map gives `name=value`. */
  readonly values: readonly string[];
}

const MOST_BYTES = 2 ** 20;

function valuesOf(node: unknown): string[] {
  if (isSeq(node)) return node.items.flatMap(valuesOf);
  if (isMap(node))
    return node.items.flatMap(({ key, value }) => valuesOf(value).map((each) => `${key}=${each}`));
  return isScalar(node) && node.value ? [String(node.value)] : [];
}

export function readSettings(file: string, bytes: Buffer): Setting[] {
  if (bytes.length > MOST_BYTES) throw new UserError(`${file} is too large to be a config file.`);
  const lineCounter = new LineCounter();
  const lineOf = (offset = 0): number => lineCounter.linePos(offset).line;
  // Every value is read as text, as a flag's is.
  const { contents, errors } = parseDocument(decode(bytes).text, {
    schema: "failsafe",
    lineCounter,
    prettyErrors: false,
  });
  if (errors[0]) throw new UserError(`${file}:${lineOf(errors[0].pos[0])}: ${errors[0].message}`);
  if (!contents || (isScalar(contents) && !contents.value)) return [];
  if (!isMap(contents))
    throw new UserError(`${file}:1: A config file has one setting a line, such as "port: 4000".`);
  return contents.items.map(({ key, value }) => ({
    key: String(key),
    line: lineOf(isNode(key) ? key.range?.[0] : 0),
    values: valuesOf(value),
  }));
}
