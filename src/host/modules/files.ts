import { readdirSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";

const EXTENSIONS = [".ts", ".mts", ".cts", ".js", ".mjs", ".cjs"];
const SOURCE = /\.[cm]?[jt]s$/i;
const NO_MODULE = /^[._]|^node_modules$|\.(?:d|test|spec)\.[cm]?[jt]s$/i;

const isFile = (path: string): boolean => {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
};

const indexOf = (folder: string): string | undefined =>
  EXTENSIONS.map((extension) => join(folder, `index${extension}`)).find(isFile);

/** The file that a relative import means. As in TypeScript, `./dice.js` may be dice.ts. */
export const sourceAt = (path: string): string | undefined =>
  [path.replace(/\.([cm]?)js$/, ".$1ts"), path, ...EXTENSIONS.map((extension) => path + extension)].find(
    isFile,
  ) ?? indexOf(path);

export const moduleName = (entry: string): string => entry.replace(SOURCE, "").toLowerCase();

/** The files that could be each module, by its name. No typed name is ever made into a path. */
export function moduleFiles(folder: string | undefined): Map<string, string[]> {
  const files = new Map<string, string[]>();
  if (!folder || !statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return files;
  for (const entry of readdirSync(folder).sort()) {
    if (NO_MODULE.test(entry)) continue;
    const path = join(folder, entry);
    const file = SOURCE.test(entry) && isFile(path) ? path : indexOf(path);
    if (file) files.set(moduleName(entry), [...(files.get(moduleName(entry)) ?? []), file]);
  }
  return files;
}

/** The files of the panel of the module that `entry` starts. Only a module with a folder of its own has any. */
export function panelFiles(entry: string): { script?: string; style?: string } {
  const folder = dirname(entry);
  if (basename(folder) === "modules" || indexOf(folder) !== entry) return {};
  const script = EXTENSIONS.map((extension) => join(folder, `panel${extension}`)).find(isFile);
  return script ? { script, style: [join(folder, "panel.css")].find(isFile) } : {};
}
