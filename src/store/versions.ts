// Blueprints are most of a saved world, and most are never looked at. They are kept as the bytes that were read, and
// parsed one by one when they are needed. The outline is what lets a start skip parsing them.

import { createHash } from "node:crypto";
import type { Blueprint } from "../world/blueprint.js";
import type { StoredBlueprint } from "../world/groups.js";
import { hashOf } from "./encoder.js";
import { packed } from "./pages.js";
import type { Database } from "./sqlite.js";

const NEWLINE = 10;
const SPACE = 32;

/** What is known of the first rows of `versions`, which were found sound when it was written. */
interface Outline {
  /** Of those rows. An outline that does not match them is not used. */
  readonly digest: string;
  /** Each list of keys that some blueprint has. */
  readonly shapes: readonly (readonly string[])[];
  /** For each row, its place in `shapes`. */
  readonly rows: readonly number[];
}

/** One row of `versions`. */
export class Version implements StoredBlueprint {
  keys: readonly string[] = [];
  /** Where the area files define it, if they do. */
  path: string | undefined = undefined;
  isUsed = false;
  /** The bytes that it was read with, which are freed once every row among them is parsed. */
  #page: Buffer | undefined;
  #blueprint: Blueprint | undefined;

  /** From `start` to `end`, the page has its hash, a space and its JSON. `hashes` learns the hash once it is parsed. */
  constructor(
    page: Buffer,
    private readonly start: number,
    private readonly end: number,
    private readonly hashes: WeakMap<Blueprint, string>,
  ) {
    this.#page = page;
  }

  get blueprint(): Blueprint {
    if (!this.#blueprint) {
      const [hash, body] = this.#parts();
      this.#blueprint = JSON.parse(body.toString()) as Blueprint;
      this.hashes.set(this.#blueprint, hash);
      this.#page = undefined;
    }
    return this.#blueprint;
  }

  /** Whether its content is what its hash says. If so, it learns its keys. */
  verify(): boolean {
    const [hash, body] = this.#parts();
    if (hashOf(body) !== hash) return false;
    this.keys = Object.keys(JSON.parse(body.toString()));
    return true;
  }

  #parts(): [hash: string, body: Buffer] {
    const page = this.#page as Buffer;
    const gap = page.indexOf(SPACE, this.start);
    return [page.toString("utf8", this.start, gap), page.subarray(gap + 1, this.end)];
  }
}

/** Each body is JSON on one line, so it needs no escaping to be packed. The digest is of the first `count` rows. */
function readRows(
  database: Database,
  count: number,
  hashes: WeakMap<Blueprint, string>,
): { versions: Map<string, Version>; digest: string } {
  const versions = new Map<string, Version>();
  const digest = createHash("sha256");
  for (const page of packed(database, "versions", "group_concat(hash || ' ' || body || char(10), '')")) {
    let digested = 0;
    for (let start = 0; start < page.length; ) {
      const end = page.indexOf(NEWLINE, start);
      versions.set(
        page.toString("utf8", start, page.indexOf(SPACE, start)),
        new Version(page, start, end, hashes),
      );
      start = end + 1;
      if (versions.size <= count) digested = start;
    }
    digest.update(page.subarray(0, digested));
  }
  return { versions, digest: digest.digest("base64url") };
}

/** The text of the outline, which ends with a hash of itself. There is none while any row is damaged. */
export function outlineOf(database: Database): string | null {
  const { versions, digest } = readRows(database, Infinity, new WeakMap());
  const shapes = new Map<string, number>();
  const rows: number[] = [];
  for (const version of versions.values()) {
    if (!version.verify()) return null;
    const shape = JSON.stringify(version.keys.toSorted());
    rows.push(shapes.get(shape) ?? shapes.set(shape, shapes.size).size - 1);
  }
  const outline: Outline = { digest, shapes: Array.from(shapes.keys(), (shape) => JSON.parse(shape)), rows };
  const json = JSON.stringify(outline);
  return `${json}\n${hashOf(json)}`;
}

function parseOutline(text = ""): Outline | undefined {
  const [json = "", hash] = text.split("\n");
  return hashOf(json) === hash ? JSON.parse(json) : undefined;
}

/** By hash, without any that has been altered. Those that the outline does not vouch for are checked one by one. */
export function readVersions(
  database: Database,
  outlineText: string | undefined,
  hashes: WeakMap<Blueprint, string>,
): { versions: Map<string, Version>; altered: string[] } {
  const outline = parseOutline(outlineText);
  const { versions, digest } = readRows(database, outline?.rows.length ?? 0, hashes);
  const vouched = outline?.digest === digest ? outline : undefined;
  const altered: string[] = [];
  let at = 0;
  versions.forEach((version, hash) => {
    const keys = vouched?.shapes[vouched.rows[at++] ?? -1];
    if (keys) version.keys = keys;
    else if (!version.verify()) altered.push(hash);
  });
  for (const hash of altered) versions.delete(hash);
  return { versions, altered };
}
