// Runs a module's files afresh each time. Node's own loader could neither forget a file nor read TypeScript.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename, dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { transform } from "sucrase";
import { CONVERT_TO_UTF8, decodeFile, SAVE_AS_UTF8 } from "../../areas/yaml/encoding.js";
import { closest } from "../../text/suggest.js";
import { packageEntry } from "./entries.js";
import { sourceAt } from "./files.js";

interface Unit {
  exports: unknown;
  /** Until it has run, as in a circle of imports, it may still export more. */
  hasRun?: boolean;
}

/** An error whose stack names a place in a module's file, which is where the loader looks for it. */
export function faultAt(message: string, file: string, line = 1, column = 1): Error {
  const fault = new SyntaxError(message);
  return Object.assign(fault, { stack: `${fault}\n    at ${file}:${line}:${column}` });
}

/** Turns TypeScript or an ES module into CommonJS, line for line. */
export function compile(file: string, source: string): string {
  try {
    const { code } = transform(source.replace(/^#!.*/, ""), {
      transforms: /ts$/i.test(file) ? ["typescript", "imports"] : ["imports"],
      disableESTransforms: true,
    });
    return code.replace(/(?<![\w"'`.])import\.meta\b/g, "__importMeta");
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    throw faultAt(message.replace(/ \(\d+:\d+\)$/, ""), file, loc?.line, loc?.column);
  }
}

/** The names that compiled code takes from a file or a package. Those of types are gone by then. */
function namesImported(code: string, specifier: string): string[] {
  return [...code.matchAll(/var (_[\w$]+) = require\('([^']+)'\)/g)]
    .filter((found) => found[2] === specifier)
    .flatMap(([, variable = ""]) => [
      ...code.matchAll(new RegExp(`(?<![\\w$.])${variable.replaceAll("$", "\\$")}\\.([\\w$]+)`, "g")),
    ])
    .map(([, name = ""]) => name);
}

/** A missing name would otherwise be `undefined`, and fail only when it is used. */
function withNames(exports: unknown, code: string, specifier: string): unknown {
  // Each name is read, because the main entry throws for one that is in "ospec-mud/unstable".
  const isMissing = (name: string): boolean =>
    Object(exports)[name] === undefined && !(name in Object(exports));
  const missing = namesImported(code, specifier).find(isMissing);
  if (missing === undefined) return exports;
  const meant = closest(missing, Object.keys(Object(exports)));
  throw new Error(`"${specifier}" does not export "${missing}".${meant ? ` Did you mean "${meant}"?` : ""}`);
}

/**
 * What `entry` exports. It alone may use `await` outside a function. `globals` shadow Node's in each file.
 * `files` keeps the text of each file that is read, and any that it already has is not read again.
 */
export async function evaluate(
  entry: string,
  globals: object,
  files = new Map<string, string>(),
): Promise<unknown> {
  const units = new Map<string, Unit>();

  const requireFor =
    (file: string, code: string) =>
    (specifier: string): unknown => {
      const ours = packageEntry(specifier);
      if (ours) return withNames(ours, code, specifier);
      if (!/^\.\.?(?:\/|$)/.test(specifier))
        return withNames(createRequire(file)(specifier), code, specifier);
      const sibling = sourceAt(resolve(dirname(file), specifier));
      if (!sibling) throw new Error(`There is no file "${specifier}" to import.`);
      if (!units.has(sibling)) run(sibling);
      const { exports, hasRun } = units.get(sibling) as Unit;
      return hasRun ? withNames(exports, code, specifier) : exports;
    };

  const run = (file: string): unknown => {
    const isJson = file.endsWith(".json");
    const cure = isJson ? SAVE_AS_UTF8 : CONVERT_TO_UTF8;
    const text = files.get(file) ?? decodeFile(basename(file), readFileSync(file), cure).text;
    files.set(file, text);
    const unit: Unit = { exports: isJson ? JSON.parse(text) : {} };
    units.set(file, unit);
    if (isJson) return undefined;
    const code = compile(file, text);
    const scope = {
      ...globals,
      module: unit,
      exports: unit.exports,
      require: requireFor(file, code),
      __filename: file,
      __dirname: dirname(file),
      __importMeta: { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) },
    };
    // Two functions, so that the file may declare any of these names for itself.
    const opening = `((${Object.keys(scope).join()}) => ${file === entry ? "async " : ""}() => {`;
    const script = new Script(`${opening}\n${code}\n})`, { filename: file, lineOffset: -1 });
    const result: unknown = script.runInThisContext()(...Object.values(scope))();
    unit.hasRun = file !== entry;
    return result;
  };

  await run(entry);
  return units.get(entry)?.exports;
}
