// Tells the files that an import wrote from those that someone has worked on since.
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";

/** Lists a hash of each file as it was last imported, in the form that `sha256sum` writes. */
const RECORD = ".imported";
/** It holds an owner's own numbers, so it is written only once. */
const RULESET = "ruleset.yaml";

export interface ImportPlan {
  readonly writes: ReadonlyMap<string, string>;
  /** The files that are left alone. `fresh` is written beside one whose source has changed too. */
  readonly kept: readonly { readonly file: string; readonly fresh?: string }[];
}

const hashOf = (content: string | Buffer): string => createHash("sha256").update(content).digest("hex");

const bytesAt = (path: string): Buffer | undefined =>
  statSync(path, { throwIfNoEntry: false })?.isFile() ? readFileSync(path) : undefined;

/** What to write in `out`. A file is replaced only if it is known to be as an import left it. */
export function planImport(out: string, files: ReadonlyMap<string, string>): ImportPlan {
  const recorded = String(bytesAt(join(out, RECORD)) ?? "").matchAll(/^(\w{64}) {2}(.+)$/gm);
  const hashes = new Map([...recorded].map(([, hash, file]) => [file, hash]));
  const writes = new Map<string, string>();
  const kept: ImportPlan["kept"][number][] = [];
  for (const [file, text] of files) {
    const bytes = bytesAt(join(out, file));
    if (bytes && file === RULESET) continue;
    const [before, next] = [hashes.get(file), hashOf(text)];
    if (!bytes || [before, next].includes(hashOf(bytes))) {
      writes.set(file, text);
      hashes.set(file, next);
    } else if (before === next) kept.push({ file });
    else {
      writes.set(`${file}.new`, text);
      kept.push({ file, fresh: `${file}.new` });
    }
  }
  writes.set(RECORD, [...hashes].map(([file, hash]) => `${hash}  ${file}\n`).join(""));
  return { writes, kept };
}
