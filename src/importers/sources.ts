// Finds the files of a world, and which family of formats they are in.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import "@exodus/bytes/encoding.js";
import type { Problem } from "../areas/problems.js";
import { checkEncoding, EncodingError, rawText, tidied } from "../areas/yaml/encoding.js";
import { Source } from "../areas/yaml/source.js";
import { UserError } from "../user-error.js";
import { LIB_FILES, type LibSources } from "./circle/lib-text.js";

export interface Found {
  readonly family: "circle" | "merc";
  readonly sources: readonly Source[];
  readonly problems: readonly Problem[];
  /** What a whole CircleMUD has beside its world. */
  readonly lib?: LibSources;
}

const MAX_BYTES = 64 * 2 ** 20;
const CIRCLE_KINDS = ["zon", "wld", "obj", "mob", "shp", "trg", "qst"];
/** tbaMUD ships both, and reads the first. */
const SOCIAL_FILES = ["socials.new", "socials"];
const AREA_START = /^#(?:AREA|AREADATA|HELPS|MOBILES|OBJECTS|ROOMS|SOCIALS|FUSSAREA)\b/m;
/** A comment, the first word of a line, or a later word, which may be a remark rather than a file. */
const INDEX_WORD = /[*#].*|^[ \t]*([^\s*#]\S*)|([^\s*#]\S*)/gm;
/** Where a world lies within a whole distribution. */
const WORLD_FOLDERS = [".", "world", "lib/world", "area", "areas"];

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
const kindOf = (name: string): string => extname(name).slice(1).toLowerCase();

/** An index may list a file of any name, which is then of the kind of its folder. */
export function circleKindOf(file: string): string {
  const folder = basename(dirname(file)).toLowerCase();
  if (folder === "misc" && SOCIAL_FILES.includes(basename(file))) return "socials";
  if (CIRCLE_KINDS.includes(kindOf(file))) return kindOf(file);
  return CIRCLE_KINDS.includes(folder) ? folder : "hlp";
}

const inOrder = new Intl.Collator("en", { numeric: true }).compare;

const namesIn = (folder: string): string[] =>
  isFolder(folder)
    ? readdirSync(folder)
        .filter((name) => !name.startsWith("."))
        .sort()
        .sort(inOrder)
    : [];

/** Worlds that have been through DOS have their names in any letter case. */
function entryIn(folder: string, name: string): string {
  if (existsSync(join(folder, name))) return join(folder, name);
  return join(folder, namesIn(folder).find((other) => other.toLowerCase() === name.toLowerCase()) ?? name);
}

class Finder {
  readonly problems: Problem[] = [];

  constructor(
    private readonly root: string,
    private readonly encoding?: string,
  ) {}

  /** Nothing, for a file that is not text. That is listed among the problems. */
  read(path: string): Source | undefined {
    const stats = statSync(path);
    if (!stats.isFile()) throw new UserError(`${path} is not an ordinary file.`);
    if (stats.size > MAX_BYTES)
      throw new UserError(`${path} is too large: the limit is ${MAX_BYTES / 2 ** 20} MB.`);
    const file = relative(this.root, path).split(sep).join("/");
    try {
      const raw = rawText(readFileSync(path), this.encoding);
      // Merc ends its lines with LF CR, which would otherwise count as two line ends.
      return new Source(file, tidied(raw.includes("\n\r") ? raw.replaceAll("\r", "") : raw).normalize());
    } catch (error) {
      if (!(error instanceof EncodingError)) throw error;
      const { before, message } = error;
      const cure = "Name the encoding of the files, as in --encoding windows-1252 or --encoding koi8-r.";
      if (!this.problems.some((problem) => problem.file === file))
        this.problems.push(new Source(file, before).at(before.length).error(`${message} ${cure}`));
      return undefined;
    }
  }

  /** The files that a folder's index lists or, if it has none, all those of these kinds. */
  filesIn(folder: string, indexName: string, kinds: readonly string[]): Source[] {
    const all = namesIn(folder)
      .filter((name) => kinds.includes(kindOf(name)))
      .map((name) => join(folder, name));
    // Some worlds have an index for each kind, such as index.wld.
    const own = all.filter(
      (path) => /^index\.\w+$/i.test(basename(path)) && !/^\s*#\d/.test(this.read(path)?.text ?? ""),
    );
    const present = all.filter((path) => !own.includes(path));
    const indexPath = entryIn(folder, indexName);
    if (existsSync(indexPath)) return this.#listedIn(indexPath, present);
    return [
      ...own.flatMap((index) =>
        this.#listedIn(
          index,
          present.filter((path) => kindOf(path) === kindOf(index)),
        ),
      ),
      ...present
        .filter((path) => !own.some((index) => kindOf(index) === kindOf(path)))
        .flatMap((path) => this.read(path) ?? []),
    ];
  }

  #listedIn(indexPath: string, present: readonly string[]): Source[] {
    const folder = dirname(indexPath);
    const index = this.read(indexPath);
    if (!index) return [];
    const listed = new Set<string>();
    for (const { 1: first, 2: name = first, index: at } of index.text.matchAll(INDEX_WORD)) {
      if (name === undefined) continue;
      if (name.startsWith("$")) break;
      const path = entryIn(folder, name);
      if (existsSync(path) && (first || !isFolder(path))) listed.add(path);
      else if (first)
        this.problems.push(index.at(at).error(`${name} is listed here, but there is no such file.`));
    }
    const others = present.filter((path) => !listed.has(path)).map((path) => basename(path));
    if (others.length)
      this.problems.push(index.at(0).warning(`Not listed here, and so not imported: ${others.join(", ")}.`));
    return [...listed].flatMap((path) => this.read(path) ?? []);
  }

  circleFiles(folder: string): Source[] {
    const sorted = CIRCLE_KINDS.flatMap((kind) => this.filesIn(entryIn(folder, kind), "index", [kind]));
    const hasLoose = namesIn(folder).some((name) => CIRCLE_KINDS.includes(kindOf(name)));
    if (!sorted.length) return hasLoose ? this.filesIn(folder, "index", [...CIRCLE_KINDS, "hlp"]) : [];
    const beside = basename(folder).toLowerCase() === "world" ? ["../text/help"] : [];
    const help = ["help", "text/help", ...beside].map((name) => join(folder, name)).find(isFolder);
    const socials = beside.length
      ? SOCIAL_FILES.map((name) => join(folder, "../misc", name)).find(existsSync)
      : undefined;
    return [
      ...sorted,
      ...(help ? this.filesIn(help, "index", ["hlp"]) : []),
      ...(socials ? [socials] : []).flatMap((path) => this.read(path) ?? []),
    ];
  }

  /** The world can do without these, so one that is not text is only a warning. */
  libFiles(folder: string): LibSources {
    const finder = new Finder(this.root, this.encoding);
    const paths = basename(folder).toLowerCase() === "world" ? Object.entries(LIB_FILES) : [];
    const sources = paths
      .filter(([, path]) => statSync(join(folder, path), { throwIfNoEntry: false })?.isFile())
      .map(([name, path]) => [name, finder.read(join(folder, path))]);
    for (const problem of finder.problems) this.problems.push({ ...problem, severity: "warning" });
    return Object.fromEntries(sources);
  }

  /** One zone's files: those of the same name beside this one, or in the folders beside its folder. */
  zoneFiles(path: string): Source[] {
    const folder = dirname(path);
    const stem = basename(path, extname(path));
    const isSorted = basename(folder).toLowerCase() === kindOf(path);
    return CIRCLE_KINDS.map((kind) =>
      kind === kindOf(path)
        ? path
        : entryIn(isSorted ? entryIn(dirname(folder), kind) : folder, `${stem}.${kind}`),
    ).flatMap((file) => (existsSync(file) ? (this.read(file) ?? []) : []));
  }
}

function fromFile(path: string, encoding?: string): Found | undefined {
  const finder = new Finder(dirname(path), encoding);
  const found = (family: Found["family"], sources: Source[]): Found => ({
    family,
    sources,
    problems: finder.problems,
  });
  if (/^index\.\w+$/i.test(basename(path))) return fromFolder(dirname(path), encoding);
  if (CIRCLE_KINDS.includes(kindOf(path))) return found("circle", finder.zoneFiles(path));
  if (basename(path).toLowerCase() === "area.lst") return fromFolder(dirname(path), encoding);
  const source = finder.read(path);
  if (!source) return found("merc", []);
  if (kindOf(path) === "are" || AREA_START.test(source.text)) return found("merc", [source]);
  return kindOf(path) === "hlp" ? found("circle", [source]) : undefined;
}

function fromFolder(root: string, encoding?: string): Found | undefined {
  for (const name of WORLD_FOLDERS) {
    const finder = new Finder(root, encoding);
    const { problems } = finder;
    const folder = join(root, name);
    const circle = finder.circleFiles(folder);
    if (circle.length || problems.length)
      return { family: "circle", sources: circle, lib: finder.libFiles(folder), problems };
    const merc = finder.filesIn(folder, "area.lst", ["are"]);
    if (merc.length || problems.length) return { family: "merc", sources: merc, problems };
  }
  return undefined;
}

/** The files of the world at `path`, named relative to it. */
export function findSources(path: string, encoding?: string): Found {
  if (encoding !== undefined) checkEncoding(encoding);
  if (!existsSync(path)) throw new UserError(`There is no file or folder at ${path}.`);
  const found = isFolder(path) ? fromFolder(resolve(path), encoding) : fromFile(resolve(path), encoding);
  if (found) return found;
  throw new UserError(
    `${path} holds no world that can be imported. Name a CircleMUD or tbaMUD world folder (with wld, obj, mob and zon in it), a folder of Merc or ROM .are files, or one such file.`,
  );
}
