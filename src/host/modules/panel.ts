// Makes a module's `panel.ts` and the files that it imports into one script for the browser.
import { readFileSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import type { ModuleSource } from "../../actions/services.js";
import { CONVERT_TO_UTF8, decodeFile } from "../../areas/yaml/encoding.js";
import type { ModulePanel } from "../../engine/page.js";
import { compile, faultAt } from "./evaluate.js";
import { panelFiles, sourceAt } from "./files.js";

const KIT = "ospec-mud/panel";
const IMPORT = /\brequire\('([^']+)'\)/g;

/** Runs in the browser, after `units`: for each file, where its imports lead and its code. */
const RUNNER = `export default (kit) => {
  const loaded = [];
  const load = (index) => {
    const [imports, run] = units[index];
    if (!loaded[index]) run((name) => (name === "${KIT}" ? kit : load(imports[name])), (loaded[index] = {}));
    return loaded[index];
  };
  load(0);
};`;

/** The panel beside a module's `index` file, if it has one. The source keeps the text of each file that is read. */
export function readPanel({ entry, files }: ModuleSource): ModulePanel | undefined {
  const { script, style } = panelFiles(entry);
  if (!script) return undefined;
  const folder = dirname(entry);
  const read = (file: string): string => {
    const { text } = decodeFile(basename(file), readFileSync(file), CONVERT_TO_UTF8);
    files.set(file, text);
    return text;
  };
  const css = style && read(style);
  const order = [script];
  const units: string[] = [];
  for (const file of order) {
    const text = read(file);
    const code = file.endsWith(".json")
      ? `exports.default = ${text}; exports.__esModule = true;`
      : compile(file, text);
    const imports: Record<string, number> = {};
    for (const { 1: specifier = "", index } of code.matchAll(IMPORT)) {
      if (specifier === KIT) continue;
      const refuse = (why: string): Error => faultAt(why, file, code.slice(0, index).split("\n").length);
      const other = specifier.startsWith(".") ? sourceAt(resolve(dirname(file), specifier)) : "";
      if (other === undefined) throw refuse(`There is no file "${specifier}" to import.`);
      // Anyone can download what a panel imports, so the module's own code must not be drawn in.
      if (!other.startsWith(join(folder, sep)) || other === entry)
        throw refuse(
          `A panel runs in the browser, so it cannot import "${specifier}". It can import "${KIT}", and files in its module's folder other than ${basename(entry)}.`,
        );
      if (!order.includes(other)) order.push(other);
      imports[specifier] = order.indexOf(other);
    }
    const name = JSON.stringify(relative(folder, file));
    units.push(`// ${name}\n[${JSON.stringify(imports)}, (require, exports) => {${code}\n}]`);
  }
  return {
    name: basename(folder),
    script: `const units = [\n${units.join(",\n")}];\n${RUNNER}\n`,
    style: css,
  };
}
