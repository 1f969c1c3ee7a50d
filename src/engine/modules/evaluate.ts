// Runs a module's files afresh each time. Node's own loader could neither forget a file nor read TypeScript.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { transform } from "sucrase";
import { decode } from "../../areas/yaml/encoding.js";
import * as publicApi from "../../index.js";
import { sourceAt } from "./files.js";

interface Unit {
  exports: unknown;
}

function compile(file: string, source: string): string {
  try {
    const { code } = transform(source.replace(/^#!.*/, ""), {
      transforms: /ts$/i.test(file) ? ["typescript", "imports"] : ["imports"],
      disableESTransforms: true,
    });
    return code.replace(/(?<![\w"'`.])import\.meta\b/g, "__importMeta");
  } catch (error) {
    const { message, loc } = error as Error & { loc?: { line: number; column: number } };
    const fault = new SyntaxError(message.replace(/ \(\d+:\d+\)$/, ""));
    throw Object.assign(fault, { stack: `${fault}\n    at ${file}:${loc?.line ?? 1}:${loc?.column ?? 1}` });
  }
}

/** What `entry` exports. It alone may use `await` outside a function. `globals` shadow Node's in each file. */
export async function evaluate(entry: string, globals: object): Promise<unknown> {
  const units = new Map<string, Unit>();

  const requireFor =
    (file: string) =>
    (specifier: string): unknown => {
      if (specifier === "ospec-mud") return publicApi;
      if (!/^\.\.?(?:\/|$)/.test(specifier)) return createRequire(file)(specifier);
      const sibling = sourceAt(resolve(dirname(file), specifier));
      if (!sibling) throw new Error(`There is no file "${specifier}" to import.`);
      if (!units.has(sibling)) run(sibling);
      return units.get(sibling)?.exports;
    };

  const run = (file: string): unknown => {
    const { text } = decode(readFileSync(file));
    const isJson = file.endsWith(".json");
    const unit: Unit = { exports: isJson ? JSON.parse(text) : {} };
    units.set(file, unit);
    if (isJson) return undefined;
    const scope = {
      ...globals,
      module: unit,
      exports: unit.exports,
      require: requireFor(file),
      __filename: file,
      __dirname: dirname(file),
      __importMeta: { url: pathToFileURL(file).href, filename: file, dirname: dirname(file) },
    };
    // Two functions, so that the file may declare any of these names for itself.
    const opening = `((${Object.keys(scope).join()}) => ${file === entry ? "async " : ""}() => {`;
    const script = new Script(`${opening}\n${compile(file, text)}\n})`, { filename: file, lineOffset: -1 });
    return script.runInThisContext()(...Object.values(scope))();
  };

  await run(entry);
  return units.get(entry)?.exports;
}
