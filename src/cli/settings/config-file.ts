import { isMap, isNode, isScalar, isSeq, parseDocument } from "yaml";
import { formatProblem } from "../../areas/problems.js";
import { decodeFile } from "../../areas/yaml/encoding.js";
import { Source } from "../../areas/yaml/source.js";
import { explainSyntax, refuseEarly } from "../../areas/yaml/syntax.js";
import { UserError } from "../../user-error.js";

export interface Setting {
  readonly key: string;
  readonly line: number;
  /** As they would be typed after the flag, once for each: a list repeats it, and a map gives `name=value`. */
  readonly values: readonly string[];
}

const MAX_BYTES = 2 ** 20;

function valuesOf(node: unknown): string[] {
  if (isSeq(node)) return node.items.flatMap(valuesOf);
  if (isMap(node))
    return node.items.flatMap(({ key, value }) => valuesOf(value).map((each) => `${key}=${each}`));
  return isScalar(node) && node.value ? [String(node.value)] : [];
}

export function readSettings(file: string, bytes: Buffer): Setting[] {
  if (bytes.length > MAX_BYTES) throw new UserError(`${file} is too large to be a config file.`);
  const source = new Source(file, decodeFile(file, bytes).text);
  const early = refuseEarly(source);
  if (early) throw new UserError(formatProblem(early));
  // Every value is read as text, as a flag's is.
  const document = parseDocument(source.text, { schema: "failsafe", prettyErrors: false });
  const [fault] = explainSyntax(source, document);
  if (fault) throw new UserError(formatProblem(fault));
  const { contents } = document;
  if (!contents || (isScalar(contents) && !contents.value)) return [];
  if (!isMap(contents))
    throw new UserError(`${file}:1: A config file has one setting a line, such as "port: 4000".`);
  return contents.items.map(({ key, value }) => ({
    key: String(key),
    line: source.locate((isNode(key) && key.range?.[0]) || 0).line,
    values: valuesOf(value),
  }));
}
