import { type AreaFiles, isSame } from "../../areas/files.js";
import { type FileChange, reversed } from "../../areas/unfinished-edit.js";
import { atOnce, type Sliced } from "../../world/slices.js";
import type { World } from "../../world/world.js";
import { Disk } from "./disk.js";
import { settleEdit } from "./edit/settle.js";
import { replaceFiles } from "./edit/write.js";

export interface FolderState {
  /** The files as the running world has them. Unknown until it first takes some from here. */
  readonly taken?: AreaFiles;
  /** The warnings about those files, which builders need not be told again. */
  readonly warned?: ReadonlySet<string>;
  /** In a scratch world, each edited file, and what the disk held when it was first edited. */
  readonly unsaved: ReadonlyMap<
    string,
    { readonly bytes: Buffer | undefined; readonly disk: Buffer | string | undefined }
  >;
}

/**
 * The bytes of a running world's area files: those on disk, those that the world has taken, and a scratch world's
 * unsaved edits. Each change to them is undone with its turn.
 */
export class AreaFolder {
  #state: FolderState = { unsaved: new Map() };
  readonly #disk: Disk;

  constructor(
    private readonly world: World,
    readonly dir: string,
    readonly isScratch: boolean,
  ) {
    this.#disk = new Disk(dir, world);
  }

  get state(): FolderState {
    return this.#state;
  }

  /** The files as the running world has them, or failing that as they now are. */
  get files(): AreaFiles {
    return this.#state.taken ?? this.withUnsaved(atOnce(this.readDisk())).files;
  }

  /** Finishes or takes back any edit that was cut short. */
  settle(): void {
    try {
      if (!this.isScratch) settleEdit(this.dir, this.world);
    } catch {
      // The files are read as if it had been settled.
    }
  }

  readDisk(): Sliced<AreaFiles> {
    return this.#disk.read();
  }

  /** The folder, with each unsaved edit laid over its file unless that has since changed on disk. */
  withUnsaved(disk: AreaFiles): { files: AreaFiles; unsaved: FolderState["unsaved"] } {
    const files = new Map(disk);
    const unsaved = new Map(
      [...this.#state.unsaved].filter(([file, edited]) => isSame(edited.disk, disk.get(file))),
    );
    for (const [file, { bytes }] of unsaved) {
      if (bytes) files.set(file, bytes);
      else files.delete(file);
    }
    return { files, unsaved };
  }

  save(changes: readonly FileChange[], disk: AreaFiles): void {
    const { dir } = this;
    if (this.isScratch) {
      const unsaved = new Map(this.#state.unsaved);
      for (const { file, after } of changes) unsaved.set(file, { bytes: after, disk: disk.get(file) });
      this.update({ unsaved });
      return;
    }
    replaceFiles(dir, changes);
    this.world.journal.log(undefined, () => {
      try {
        replaceFiles(dir, changes.map(reversed));
      } catch {
        // Undoing must not fail. The files are then ahead of the world, as after any edit that awaits a reload.
      }
    });
  }

  update(changes: Partial<FolderState>): void {
    const before = this.#state;
    this.world.journal.log(undefined, () => {
      this.#state = before;
    });
    this.#state = { ...before, ...changes };
  }
}
