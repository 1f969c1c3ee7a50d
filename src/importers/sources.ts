// Finds the files of a world, and which family of formats they are in.
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, extname, join, relative, resolve, sep } from "node:path";
import type { Problem } from "../areas/problems.js";
import { decode } from "../areas/yaml/encoding.js";
import { Source } from "../areas/yaml/source.js";
import { UserError } from "../user-error.js";

export interface Found {
  readonly family: "circle" | "merc";
  readonly sources: readonly Source[];
  readonly problems: readonly Problem[];
}

const MAX_BYTES = 64 * 2 ** 20;
const CIRCLE_KINDS = ["zon", "wld", "obj", "mob", "shp", "trg", "qst"];
const AREA_START = /^#(?:AREA|AREADATA|HELPS|MOBILES|OBJECTS|ROOMS|SOCIALS)\b/m;
/** A comment, the first word of a line, or a later word, which may be a remark rather than a file. */
const INDEX_WORD = /[*#].*|^[ \t]*([^\s*#]\S*)|([^\s*#]\S*)/gm;
/** Where a world lies within a whole distribution. */
const WORLD_FOLDERS = [".", "world", "lib/world", "area", "areas"];

const isFolder = (path: string): boolean => existsSync(path) && statSync(path).isDirectory();
const kindOf = (name: string): string => extname(name).slice(1).toLowerCase();

/** An index may list a file of any name, which is then of the kind of its folder. */
export function circleKindOf(file: string): string {
  const folder = basename(dirname(file)).toLowerCase();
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

  constructor(private readonly root: string) {}

  read(path: string): Source {
    const stats = statSync(path);
    if (!stats.isFile()) throw new UserError(`${path} is not an ordinary file.`);
    if (stats.size > MAX_BYTES)
      throw new UserError(`${path} is too large: the limit is ${MAX_BYTES / 2 ** 20} MB.`);
    const bytes = readFileSync(path);
    // Merc ends its lines with LF CR, which would otherwise count as two line ends.
    const tidy = bytes.includes("\n\r")
      ? Buffer.from(bytes.toString("latin1").replaceAll("\r", ""), "latin1")
      : bytes;
    return new Source(relative(this.root, path).split(sep).join("/"), decode(tidy).text.normalize());
  }

  /** The files that a folder's index lists or, if it has none, all those of these kinds. */
  filesIn(folder: string, indexName: string, kinds: readonly string[]): Source[] {
    const present = namesIn(folder)
      .filter((name) => kinds.includes(kindOf(name)))
      .map((name) => join(folder, name));
    const indexPath = entryIn(folder, indexName);
    if (!existsSync(indexPath)) return present.map((path) => this.read(path));
    const index = this.read(indexPath);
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
    return [...listed].map((path) => this.read(path));
  }

  circleFiles(folder: string): Source[] {
    const sorted = CIRCLE_KINDS.flatMap((kind) => this.filesIn(entryIn(folder, kind), "index", [kind]));
    const hasLoose = namesIn(folder).some((name) => CIRCLE_KINDS.includes(kindOf(name)));
    if (!sorted.length) return hasLoose ? this.filesIn(folder, "index", [...CIRCLE_KINDS, "hlp"]) : [];
    const beside = basename(folder).toLowerCase() === "world" ? ["../text/help"] : [];
    const help = ["help", "text/help", ...beside].map((name) => join(folder, name)).find(isFolder);
    return help ? [...sorted, ...this.filesIn(help, "index", ["hlp"])] : sorted;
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
    ).flatMap((file) => (existsSync(file) ? this.read(file) : []));
  }
}

function fromFile(path: string): Found | undefined {
  const finder = new Finder(dirname(path));
  const found = (family: Found["family"], sources: Source[]): Found => ({ family, sources, problems: [] });
  if (CIRCLE_KINDS.includes(kindOf(path))) return found("circle", finder.zoneFiles(path));
  if (basename(path).toLowerCase() === "area.lst") return fromFolder(dirname(path));
  const source = finder.read(path);
  if (kindOf(path) === "are" || AREA_START.test(source.text)) return found("merc", [source]);
  return kindOf(path) === "hlp" ? found("circle", [source]) : undefined;
}

function fromFolder(root: string): Found | undefined {
  for (const name of WORLD_FOLDERS) {
    const finder = new Finder(root);
    const { problems } = finder;
    const folder = join(root, name);
    const circle = finder.circleFiles(folder);
    if (circle.length || problems.length) return { family: "circle", sources: circle, problems };
    const merc = finder.filesIn(folder, "area.lst", ["are"]);
    if (merc.length || problems.length) return { family: "merc", sources: merc, problems };
  }
  return undefined;
}

/** The files of the world at `path`, named relative to it. */
export function findSources(path: string): Found {
  if (!existsSync(path)) throw new UserError(`There is no file or folder at ${path}.`);
  const found = isFolder(path) ? fromFolder(resolve(path)) : fromFile(resolve(path));
  if (found) return found;
  throw new UserError(
    `${path} holds no world that can be imported. Name a CircleMUD or tbaMUD world folder (with wld, obj, mob and zon in it), a folder of Merc or ROM .are files, or one such file.`,
  );
}
