// A module may read any file, so a backup takes the whole areas folder and names only what it leaves out.

import { accessSync, constants, readdirSync, readFileSync, realpathSync } from "node:fs";
import { join, posix, sep } from "node:path";
import { isAreaFile, listAreaFiles, statOf } from "../../areas/files.js";
import { EDIT_NOTE } from "../../areas/unfinished-edit.js";
import type { AreaFolder } from "../../store/area-copies.js";
import { isSavedWorld } from "../../store/format.js";
import { isDraft } from "../../whole-file.js";
import { FEATURES } from "../features.js";

const MAX_ENTRIES = 100_000;
/** These two bound the files other than areas and modules. */
const MAX_FILE_MB = 32;
const MAX_TOTAL_MB = 256;

/** Version control, packages that no module imports, logs, and what editors and backups leave while they work. */
const NOT_THE_WORLDS =
  /^(?:\.(?:git|hg|svn|jj)|node_modules|__MACOSX|\..*\.sw[a-p]|.*\.log(?:\.\d+)?(?:\.gz)?|.*\.part(?:-\w+)?)$/;
/** It holds this machine's ports and folders, which a copy of the world must not share. */
const CONFIG = /^ospec-mud\.config\.ya?ml$/;
/** Never opened here: closing a file gives up this process's locks on it. */
const DATA = /^(?:world\.db(?:-\w+)?|lock|running\.json|restoring\.json|backups)$/;
const SOURCE = /\.[cm]?[jt]s$/i;
const IMPORT = /\b(?:from|import|require)\s*\(?\s*["']([^"'\n]+)["']/g;

export interface WorldFiles extends AreaFolder {
  /** What the world may read and a backup cannot hold, each with its reason. */
  readonly leftOut: readonly string[];
  /** Temporary files of writes that are under way, or were cut short. */
  readonly drafts: readonly string[];
}

class Survey {
  readonly names = new Set<string>();
  readonly leftOut: string[] = [];
  readonly drafts: string[] = [];
  readonly #packages = new Set<string>();
  #entries = 0;
  #bytes = 0;

  constructor(private readonly dir: string) {}

  /** `above` has the real paths of the folders that led here, so that a link back to one is not followed. */
  addFolder(folder: string, above: readonly string[] = []): void {
    this.#reading(folder, (path) => {
      const real = join(realpathSync(path), sep);
      if (above.some((each) => each.startsWith(real))) return;
      const entries = readdirSync(path).sort();
      const isData = entries.includes("world.db") || ["lock", "backups"].every((it) => entries.includes(it));
      for (const entry of entries) {
        if (++this.#entries === MAX_ENTRIES) this.leftOut.push(`all from ${path} on (too many files)`);
        if (this.#entries >= MAX_ENTRIES) return;
        if (NOT_THE_WORLDS.test(entry) || CONFIG.test(entry) || (isData && DATA.test(entry))) continue;
        const name = posix.join(folder, entry);
        const stats = statOf(join(path, entry));
        if (isDraft(entry)) this.drafts.push(join(path, entry));
        else if (stats?.isDirectory()) this.addFolder(name, [...above, real]);
        // Area files have a list of their own, in which a folder with two names counts once.
        else if (stats?.isFile() && !isAreaFile(name)) this.#addFile(name, stats.size);
      }
    });
  }

  /** Follows imports from the modules, for the packages that they use and the files outside the folder. */
  addImports(): void {
    const sources = new Set([...this.names].filter((name) => isModuleFile(name) && SOURCE.test(name)));
    for (const source of sources)
      this.#reading(source, (path) => {
        const folder = posix.dirname(source);
        for (const [, specifier = ""] of readFileSync(path, "utf8").matchAll(IMPORT)) {
          const target = posix.join(folder, specifier);
          if (!specifier.startsWith(".")) this.#addPackage(folder, specifier);
          else if (target.startsWith("../"))
            this.leftOut.push(`${specifier}, which ${source} imports (outside the areas folder)`);
          else
            for (const name of this.names)
              if (name.startsWith(target.replace(SOURCE, "")) && SOURCE.test(name)) sources.add(name);
        }
      });
  }

  #addPackage(from: string, specifier: string): void {
    const name = /^(?:@[\w.-]+\/)?\w[\w.-]*/.exec(specifier)?.[0];
    if (!name || name === "ospec-mud") return;
    const folder = posix.join(from, "node_modules", name);
    if (!statOf(join(this.dir, folder))?.isDirectory()) {
      if (from !== ".") this.#addPackage(posix.dirname(from), name);
      return;
    }
    const real = realpathSync(join(this.dir, folder));
    if (this.#packages.has(real)) return;
    this.#packages.add(real);
    this.addFolder(folder);
    if (!this.names.has(`${folder}/package.json`)) return;
    this.#reading(`${folder}/package.json`, (path) => {
      const { dependencies, optionalDependencies, peerDependencies } = JSON.parse(readFileSync(path, "utf8"));
      for (const each of Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies }))
        this.#addPackage(folder, each);
    });
  }

  #addFile(name: string, size: number): void {
    this.#reading(name, (path) => {
      accessSync(path, constants.R_OK);
      if (isSavedWorld(path, size)) return;
      const isBounded = !isModuleFile(name) && name !== EDIT_NOTE;
      if (isBounded && size > MAX_FILE_MB * 2 ** 20) this.leftOut.push(`${name} (over ${MAX_FILE_MB} MB)`);
      else if (isBounded && this.#bytes + size > MAX_TOTAL_MB * 2 ** 20)
        this.leftOut.push(`${name} (past ${MAX_TOTAL_MB} MB in all)`);
      else {
        this.names.add(name);
        if (isBounded) this.#bytes += size;
      }
    });
  }

  #reading(name: string, read: (path: string) => void): void {
    try {
      read(join(this.dir, name));
    } catch (error) {
      this.leftOut.push(`${name} (cannot be read: ${(error as NodeJS.ErrnoException).code ?? "not valid"})`);
    }
  }
}

const isModuleFile = (name: string): boolean => /^modules(?:\/(?!\.|node_modules\/)[^/]+)+$/.test(name);

/** The files that a backup holds. Nothing, if the folder cannot be read. */
export function listWorldFiles(dir: string): WorldFiles | undefined {
  try {
    const areas = listAreaFiles(dir);
    const survey = new Survey(dir);
    survey.addFolder(".");
    survey.addImports();
    return { dir, names: [...areas, ...survey.names], leftOut: survey.leftOut, drafts: survey.drafts };
  } catch {
    return undefined;
  }
}

/**
 * Whether a restore removes this file if the backup lacks it: only if the world would take it up just for being
 * there. Early backups held only areas and modules, so they say nothing of the rest.
 */
export function isRemovable(dir: string, name: string, isWholeFolder: boolean): boolean {
  if (isAreaFile(name) || name === EDIT_NOTE) return true;
  if (!isModuleFile(name)) return isWholeFolder && FEATURES.some(({ files }) => files?.includes(name));
  // A folder that is linked into the modules may be another world's too.
  const folder = posix.dirname(name).slice("modules".length);
  return realpathSync(join(dir, "modules", folder)) === join(realpathSync(join(dir, "modules")), folder);
}
