// The files of a world's folder that anyone may download: only pictures, fonts and stylesheets, and only from within it.
import { realpathSync, statSync } from "node:fs";
import { extname, join, posix, relative, sep } from "node:path";

const MAX_MB = 8;

export const PICTURES = {
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".ico": "image/x-icon",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
  ".avif": "image/avif",
};
export const FONTS = { ".woff2": "font/woff2", ".woff": "font/woff", ".ttf": "font/ttf", ".otf": "font/otf" };
export const STYLESHEETS = { ".css": "text/css" };
const TYPES: Readonly<Record<string, string>> = { ...PICTURES, ...FONTS, ...STYLESHEETS };

export const isOneOf = (kinds: object, name: string): boolean =>
  Object.hasOwn(kinds, extname(name).toLowerCase());

export interface PublicFile {
  /** With every link followed. */
  readonly path: string;
  readonly type: string;
  /** Changes whenever the file is written. */
  readonly stamp: string;
}

/** The file of this name in the world's folder, or why it cannot be served. A link is judged by where it leads. */
export function publicFile(dir: string, name: string): PublicFile | string {
  try {
    const path = realpathSync(join(dir, name));
    const root = realpathSync(dir);
    const steps = [...name.split("/"), ...relative(root, path).split(sep)];
    if (!path.startsWith(join(root, sep)) || steps.includes("..")) return "is outside the world's folder";
    if (steps.some((step) => /^\../.test(step))) return "is hidden, as a name that starts with a dot is";
    const type = TYPES[extname(path).toLowerCase()];
    const stats = statSync(path);
    if (!type || !stats.isFile()) return "is not a picture, a font or a stylesheet";
    if (stats.size > MAX_MB * 2 ** 20) return `is larger than ${MAX_MB} MB`;
    return { path, type, stamp: `${stats.size} ${stats.mtimeMs}` };
  } catch {
    return "is not in the world's folder";
  }
}

const REFERENCE = /(?:url\(\s*["']?|@import\s*["'])([^"')]+)/gi;

/** What the stylesheet `name` refers to, by names within the world's folder. An address elsewhere stays as written. */
export const referredToBy = (name: string, css: string): string[] =>
  Array.from(css.replace(/\/\*.*?\*\//gs, "").matchAll(REFERENCE), ([, url = ""]) =>
    url
      .replace(/[?#].*/, "")
      .replaceAll("%20", " ")
      .trim(),
  )
    .filter(Boolean)
    .map((url) => (isElsewhere(url) ? url : posix.join(posix.dirname(name), url)));

export const isElsewhere = (url: string): boolean => /^(?:[a-z]+:|\/)/i.test(url);
