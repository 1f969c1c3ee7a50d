// Replaces a user's file so that a full disk, a crash or a power cut leaves either the old one or the new.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";

/** Where a file really is, or will be, once links are followed. */
export function realPlace(path: string): string {
  return fs.existsSync(path) ? fs.realpathSync(path) : join(realPlace(dirname(path)), basename(path));
}

export function withOpen<T>(path: string, flags: string, work: (descriptor: number) => T): T {
  const descriptor = fs.openSync(path, flags);
  try {
    return work(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

export const flushFile = (path: string): void => withOpen(path, "r+", fs.fsyncSync);

/** Makes a rename last. Windows and some network drives cannot, and the rename stands all the same. */
export function flushFolder(path: string): void {
  try {
    withOpen(path, "r", fs.fsyncSync);
  } catch {}
}

function makeFolder(path: string): void {
  if (fs.existsSync(path)) return;
  makeFolder(dirname(path));
  fs.mkdirSync(path, { recursive: true });
  flushFolder(dirname(path));
}

function copyAccess(descriptor: number, { mode, uid, gid }: fs.Stats): void {
  try {
    // Only root may give a file away, but anyone may keep a group that they are in.
    fs.fchownSync(descriptor, process.getuid?.() === 0 ? uid : -1, gid);
  } catch {}
  fs.fchmodSync(descriptor, mode);
}

export const isDraft = (name: string): boolean =>
  /^\.[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}\.tmp$/.test(name);

/** Removes the drafts that a crash left in a folder. No one may be writing there. */
export function sweepDrafts(folder: string): void {
  for (const name of fs.readdirSync(folder).filter(isDraft)) fs.rmSync(join(folder, name), { force: true });
}

/** All that a file is to hold, or the pieces of that. */
type Contents = Uint8Array | string | readonly Uint8Array[];

/** New bytes for a file, which wait on its disk until `swapIn`. Always `discard` it afterwards. */
export class FileDraft {
  readonly #path: string;
  readonly #draft: string;

  constructor(file: string, bytes: Contents) {
    this.#path = realPlace(file);
    this.#draft = join(dirname(this.#path), `.${randomUUID()}.tmp`);
    makeFolder(dirname(this.#path));
    const old = fs.statSync(this.#path, { throwIfNoEntry: false });
    // A rename would pass over the file's own permissions, and `access` lets root write anything.
    if (old && !(old.mode & 0o222))
      throw Object.assign(new Error(`${file} is read-only`), { code: "EACCES", syscall: "access" });
    if (old) fs.accessSync(this.#path, fs.constants.W_OK);
    try {
      withOpen(this.#draft, "wx", (descriptor) => {
        if (old) copyAccess(descriptor, old);
        for (const piece of [bytes].flat()) fs.writeFileSync(descriptor, piece);
        fs.fsyncSync(descriptor);
      });
    } catch (error) {
      this.discard();
      throw error;
    }
  }

  /** For a caller that must be able to make the swap in a later process. */
  get paths(): { path: string; draft: string } {
    return { path: this.#path, draft: this.#draft };
  }

  /** A caller that swaps many drafts may flush each of their folders once, afterwards. */
  swapIn(flush = flushFolder): void {
    fs.renameSync(this.#draft, this.#path);
    flush(dirname(this.#path));
  }

  discard(): void {
    if (fs.existsSync(this.#draft)) fs.rmSync(this.#draft);
  }
}

export function writeWhole(file: string, bytes: Contents): void {
  const draft = new FileDraft(file, bytes);
  try {
    draft.swapIn();
  } finally {
    draft.discard();
  }
}
