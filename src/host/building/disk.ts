import { join } from "node:path";
import type { Extensions } from "../../areas/component.js";
import { type AreaFiles, isSame, listAreaFiles, readAreaFile, stampOf, statOf } from "../../areas/files.js";
import { isSoundIn } from "../../areas/load.js";
import { asSettled } from "../../areas/unfinished-edit.js";
import type { Sliced } from "../../world/slices.js";

/** The coarsest clocks of file systems tick every two seconds. */
const CLOCK_TICK_MS = 3000;

interface Copy {
  readonly bytes: Buffer | string;
  readonly stamp: string;
  /** Read so soon after it was written that another write could leave the same stamp. */
  readonly isDoubtful: boolean;
}

/** The area files as the disk has them. Only those whose size or times have changed are read again. */
export class Disk {
  readonly #copies = new Map<string, Copy>();
  #files: AreaFiles = new Map();

  constructor(
    private readonly dir: string,
    private readonly extensions: Extensions,
  ) {}

  /** With no edit half done. It is the same object for as long as the files are the same. */
  *read(): Sliced<AreaFiles> {
    const { dir } = this;
    const found = new Map<string, Buffer | string>();
    for (const file of listAreaFiles(dir)) {
      found.set(file, this.#bytesOf(file));
      yield;
    }
    for (const file of this.#copies.keys()) if (!found.has(file)) this.#copies.delete(file);
    const files = asSettled(dir, found, isSoundIn(dir, this.extensions));
    const known = this.#files;
    if (files.size !== known.size || [...files].some(([file, bytes]) => !isSame(bytes, known.get(file))))
      this.#files = files;
    return this.#files;
  }

  #bytesOf(file: string): Buffer | string {
    const stats = statOf(join(this.dir, file));
    const stamp = stampOf(stats);
    const known = this.#copies.get(file);
    if (known?.stamp === stamp && !known.isDoubtful) return known.bytes;
    const isRecent = !stats || Date.now() - Math.max(stats.mtimeMs, stats.ctimeMs) < CLOCK_TICK_MS;
    const read = readAreaFile(this.dir, file);
    const bytes = known && isSame(known.bytes, read) ? known.bytes : read;
    this.#copies.set(file, { bytes, stamp, isDoubtful: isRecent || typeof bytes === "string" });
    return bytes;
  }
}
